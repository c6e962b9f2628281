/** Keeps memory, and what anyone is told, in step with what is stored. */
export class Transactions {
  #open: { undo: (() => void)[]; afterwards: (() => void)[] } | undefined;

  constructor(private readonly storage: Pick<DurableObjectStorage, 'transactionSync'>) {}

  /** All of `work` is stored, or none of it. */
  transaction<T>(work: () => T): T {
    if (this.#open) return work();
    this.#open = { undo: [], afterwards: [] };
    const { undo, afterwards } = this.#open;
    try {
      return this.storage.transactionSync(work);
    } catch (error) {
      afterwards.length = 0;
      for (const step of undo.reverse()) step();
      throw error;
    } finally {
      this.#open = undefined;
      for (const step of afterwards) this.afterwards(step);
    }
  }

  /** Puts memory back if the open transaction fails. */
  ifRolledBack(step: () => void): void {
    this.#open?.undo.push(step);
  }

  /** Runs once all is stored. By then the change stands, so a step that fails must not stop the others, or the answer. */
  afterwards(step: () => void): void {
    try {
      if (this.#open) this.#open.afterwards.push(step);
      else step();
    } catch (error) {
      console.error('A change was stored, but not everyone was told', error);
    }
  }
}
