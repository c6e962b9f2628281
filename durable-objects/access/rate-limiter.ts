import { Recent } from '../platform/recent.ts';

const MOST_NAMES = 10_000;

/** So many a minute, refilled evenly. It lives in memory: an object idle enough to forget it was not being flooded. */
export class RateLimiter {
  #spent: number = 0;
  #at: number = 0;

  take(perMinute: number, now: number): boolean {
    if (perMinute === Number.POSITIVE_INFINITY) return true;
    this.#spent = Math.max(0, this.#spent - ((now - this.#at) * perMinute) / 60_000);
    this.#at = now;
    if (this.#spent + 1 > perMinute) return false;
    this.#spent += 1;
    return true;
  }
}

/** A limiter for each name. */
export class RateLimiters {
  readonly #limiters: Recent<RateLimiter> = new Recent(MOST_NAMES);

  take(name: string, perMinute: number, now: number): boolean {
    const limiter = this.#limiters.get(name) ?? new RateLimiter();
    this.#limiters.set(name, limiter);
    return limiter.take(perMinute, now);
  }
}
