/** So many a minute, refilled evenly. It lives in memory: an object idle enough to forget it was not being flooded. */
export class RateLimiter {
  #spent: number = 0;
  #at: number = 0;

  take(perMinute: number, now: number): boolean {
    this.#spent = Math.max(0, this.#spent - ((now - this.#at) * perMinute) / 60_000);
    this.#at = now;
    if (this.#spent + 1 > perMinute) return false;
    this.#spent += 1;
    return true;
  }
}

/** A map that forgets its oldest entries, so that no flood can fill the memory. */
export class Recent<Value> extends Map<string, Value> {
  constructor(private readonly most: number) {
    super();
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    if (this.size >= this.most) this.delete(this.keys().next().value ?? '');
    return super.set(key, value);
  }
}
