import { Signal } from './signal.ts';
/** Work that no request waits for. It may be lost with the object’s memory, so what must happen goes by the alarm. */
export class Background {
  readonly ran: Signal = new Signal();
  #stopped: boolean = false;

  later(ms: number, work: () => void): void {
    setTimeout(() => this.run(work), ms);
  }

  run(work: () => void): void {
    if (this.#stopped) return;
    try {
      work();
    } catch (error) {
      console.error('Work in the background failed', error);
    }
    this.ran.emit();
  }

  /** Does not wait, as a slow service must not hold up the next alarm, which may be a coin. */
  after<T>(promise: Promise<T>, then?: (result: T) => void): void {
    void promise.then(
      (result) => this.run(() => then?.(result)),
      (error) => console.error('A call failed', error),
    );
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
