import { m } from '../../src/messages/text.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import { RateLimiter } from './rate-limiter.ts';

/** A minute's allowance for each kind of keyless request: for one address, and for all of them together. */
const A_MINUTE = {
  read: { each: 300, all: 3000 },
  // No limit on all of them, or a crowd could take the portraits and sounds off the overlay, which fetches them with no key.
  file: { each: 600, all: Number.POSITIVE_INFINITY },
};

/** What callers with no key may ask. Nothing that holds a key shares these allowances. */
export class Strangers {
  readonly #limiter: RateLimiter = new RateLimiter();

  admit(kind: keyof typeof A_MINUTE, address: string, now: number): void {
    const { each, all } = A_MINUTE[kind];
    // One address that is over its own allowance spends nobody else's.
    if ((!address || this.#limiter.take(each, now, `${kind} ${address}`)) && this.#limiter.take(all, now, kind)) return;
    throw new Problem(429, 'slow_down', m('server.tooManyPeople'));
  }
}
