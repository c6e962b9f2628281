/** Lets a part tell of something without knowing who listens. Listeners run at once, in the order that they were added. */
export class Signal<Args extends unknown[] = []> {
  readonly #listeners: ((...args: Args) => void)[] = [];

  on(listener: (...args: Args) => void): void {
    this.#listeners.push(listener);
  }

  emit(...args: Args): void {
    for (const listener of this.#listeners) listener(...args);
  }
}
