import type { StoredTale, TaleLine } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';

/** G12: what stands, as the log stood at the entry `upTo`. */
export class Standing {
  constructor(
    private readonly store: Pick<Store, 'undone' | 'tales'>,
    private readonly upTo: number,
  ) {}

  entry(n: number): boolean {
    return n <= this.upTo && (this.store.undone.get(n) ?? Number.POSITIVE_INFINITY) > this.upTo;
  }

  any(entries: number[] = []): boolean {
    return entries.some((n) => this.entry(n));
  }

  linesOf({ n, lines }: StoredTale): TaleLine[] {
    return this.entry(n) ? lines.filter(({ deniedBy }) => !this.any(deniedBy)) : [];
  }

  /** The entry stands, and no correction has taken back what it did to that character: their mark, or else their fate. */
  befell(n: number, who: string, mark: boolean = false): boolean {
    const [tale] = this.store.tales.of(who, n + 1, this.upTo, 1);
    const lines =
      tale?.n === n ? tale.lines.filter(({ begins = '' }) => (mark ? /^marked/ : /^(dead|dying)/).test(begins)) : [];
    return this.entry(n) && !lines.some(({ deniedBy }) => this.any(deniedBy));
  }

  /** Their latest tale that was not undone. */
  latestOf(who: string): StoredTale | undefined {
    return this.store.tales.of(who, this.upTo + 1, this.upTo, 1)[0];
  }
}
