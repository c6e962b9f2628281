import { Recent } from '../platform/recent.ts';

const MOST_NAMES = 10_000;

/** So many a minute for each name, refilled evenly. It lives in memory: an object idle enough to forget it was not being flooded. */
export class RateLimiter {
  readonly #spent: Recent<{ count: number; at: number }> = new Recent(MOST_NAMES);

  take(perMinute: number, now: number, name: string = ''): boolean {
    if (perMinute === Number.POSITIVE_INFINITY) return true;
    const { count, at } = this.#spent.get(name) ?? { count: 0, at: 0 };
    const owing = Math.max(0, count - ((now - at) * perMinute) / 60_000);
    const allowed = owing + 1 <= perMinute;
    this.#spent.set(name, { count: owing + Number(allowed), at: now });
    return allowed;
  }
}
