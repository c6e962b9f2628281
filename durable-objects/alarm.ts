/** The object's one alarm. Setting it is a billed write, so it is set only when its time changes. */
export class Alarm {
  /** Undefined after a wake, when nothing is known. */
  #armed: number | null | undefined;

  constructor(private readonly storage: DurableObjectStorage) {}

  aim(times: readonly (number | null)[]): void {
    const due = times.filter((time) => time !== null);
    const at = due.length > 0 ? Math.ceil(Math.min(...due)) : null;
    if (at === this.#armed) return;
    this.#armed = at;
    // Storage orders and gates these writes by itself, so nothing need wait for them.
    void (at === null ? this.storage.deleteAlarm() : this.storage.setAlarm(at));
  }

  fired(): void {
    this.#armed = null;
  }
}
