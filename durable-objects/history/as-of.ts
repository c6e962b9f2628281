import type { FactKind } from '../../src/rules/core/model/facts.ts';
import type { FactRow, StoredFact } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';

/** G12: what had happened, and had not been taken back, as of the entry `upTo`. */
export class AsOf {
  constructor(
    private readonly store: Pick<Store, 'undone' | 'facts'>,
    readonly upTo: number,
  ) {}

  /** Whether any of these entries had been played, and not undone. */
  stands(...entries: number[]): boolean {
    return entries.some((n) => n <= this.upTo && (this.store.undone.get(n) ?? Number.POSITIVE_INFINITY) > this.upTo);
  }

  factsIn({ facts }: FactRow): StoredFact[] {
    return facts.filter(({ withdrawnBy = [] }) => !this.stands(...withdrawnBy));
  }

  /** The entry stands, and no correction has withdrawn a fact of that kind that it gave that character. */
  holds(n: number, who: string, kind: FactKind): boolean {
    const [row] = this.store.facts.of(who, this.upTo, 1, n + 1);
    const given = row?.n === n ? row.facts.filter((fact) => fact.kind === kind) : [];
    return this.stands(n) && !given.some(({ withdrawnBy = [] }) => this.stands(...withdrawnBy));
  }
}
