import { Recent } from '../platform/recent.ts';

const WINDOW_MS = 60_000;
const MOST_WRONG = { each: 20, all: 60 };
const MOST_ADDRESSES = 10_000;

/** Wrong setup keys in the last minute. Past the limit the right key waits too, or a guesser would still see it pass. */
export class SetupGuesses {
  readonly #wrong: Recent<number[]> = new Recent(MOST_ADDRESSES);

  /** Gives whether the guess may be judged at all. Only a `short` key needs all addresses counted together. */
  admit(address: string, right: boolean, short: boolean, now: number): boolean {
    const limits = new Map([[`from ${address}`, address ? MOST_WRONG.each : MOST_WRONG.all]]);
    if (short) limits.set('all', MOST_WRONG.all);
    const recent = (name: string): number[] => this.#wrong.get(name)?.filter((at) => at > now - WINDOW_MS) ?? [];
    if ([...limits].some(([name, most]) => recent(name).length >= most)) return false;
    if (right) return true;
    for (const name of limits.keys()) this.#wrong.set(name, [...recent(name), now]);
    // A pending timer keeps the object from hibernating, which would forget the count.
    setTimeout(() => {}, WINDOW_MS);
    return true;
  }
}
