/** Short waits in memory, for work that may be lost with it. What must happen goes by the alarm. */
export class Background {
  #stopped: boolean = false;

  later(ms: number, work: () => void): void {
    setTimeout(() => this.run(work), ms);
  }

  run(work: () => void): void {
    if (!this.#stopped) work();
  }

  /** Gives a function that has `work` done soon, once, however often it is called meanwhile, and `gapMs` apart at least. */
  batched(ms: number, work: () => void, gapMs: number = 0): () => void {
    let due = false;
    let doneAt = 0;
    return () => {
      if (due) return;
      due = true;
      this.later(Math.max(ms, doneAt + gapMs - Date.now()), () => {
        due = false;
        doneAt = Date.now();
        work();
      });
    };
  }

  /** The stream is being deleted, and nothing that is pending may write to it again. */
  stop(): void {
    this.#stopped = true;
  }
}
