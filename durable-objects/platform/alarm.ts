/** A part with work that comes due. */
export interface Scheduled {
  /** When it next has something to do. */
  readonly wakeAt: number | null;
  /** Does whatever has come due. */
  settle(now: number): void;
}

/** The object's one alarm. Setting it is a billed write, so it is set only when its time changes. */
export class Alarm {
  /** What is due could not be stored, as the disk is full. */
  stuck: boolean = false;
  /** Undefined when the platform holds no alarm that can be relied on. */
  #armed: number | null | undefined;
  #stopped: boolean = false;

  constructor(
    private readonly storage: Pick<DurableObjectStorage, 'setAlarm' | 'deleteAlarm'>,
    private readonly parts: readonly Scheduled[],
  ) {
    // It was aimed at the same stored times before the object slept.
    this.#armed = this.#earliest;
  }

  /** G3: this also runs before each command and read, so a late or repeated alarm is harmless. */
  settle(now: number): void {
    this.stuck = false;
    for (const part of this.parts) part.settle(now);
  }

  /** It has rung, or what the platform holds was never aimed by this code: after an import, an upgrade or damage. */
  restart(now: number): void {
    this.#armed = undefined;
    this.settle(now);
  }

  /** Called after each request, and after any work in the background. */
  aim(): void {
    const at = this.#earliest;
    if (at === this.#armed || this.#stopped) return;
    this.#armed = at;
    // Storage orders and gates these writes by itself, so nothing need wait for them.
    void (at === null ? this.storage.deleteAlarm() : this.storage.setAlarm(at));
  }

  stop(): void {
    this.#stopped = true;
  }

  get #earliest(): number | null {
    return earliest(this.parts.map(({ wakeAt }) => wakeAt));
  }
}

export function earliest(times: readonly (number | null)[]): number | null {
  const due = times.filter((time) => time !== null);
  return due.length > 0 ? Math.ceil(Math.min(...due)) : null;
}
