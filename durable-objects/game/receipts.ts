import { Recent } from '../platform/recent.ts';
import type { Receipt } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';

const MOST_REMEMBERED = 10_000;

/** The answer that each command id was given, so that the same id again does nothing. */
export class Receipts {
  readonly #unstored: Recent<Receipt> = new Recent(MOST_REMEMBERED);
  /** A chat line's id is looked up before the line is read, and again as it is executed. */
  #unknown: string | undefined;

  constructor(private readonly table: Store['answers']) {}

  recall(id: string | undefined): Receipt | undefined {
    if (id === undefined || id === this.#unknown) return undefined;
    const receipt = this.#unstored.get(id) ?? this.table.get(id);
    if (!receipt) this.#unknown = id;
    return receipt;
  }

  /** An answer that changed nothing need not be worth a stored row. */
  remember(id: string | undefined, { answer, teaser, unshown, spoils }: Receipt, durably: boolean): void {
    this.#unknown = undefined;
    if (id !== undefined && durably) this.table.put(id, { answer, teaser, unshown, spoils });
    else if (id !== undefined) this.#unstored.set(id, { answer, teaser, unshown, spoils });
  }
}
