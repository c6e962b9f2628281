// No spoilers: chat is ahead of the video, so results wait until the audience has seen them.
import { lastRevealMs, momentMs, paceFor } from '../../src/protocol/timing.ts';
import type { Position } from '../../src/protocol/views.ts';
import type { Change } from '../game/ledger.ts';

/** Past this the overlay is playing at its fastest, and holding back longer would only leave the audience stale. */
const LONGEST_BACKLOG_MS = 30_000;

const MOST_QUEUED = 30;

/** Works out when each change's last result shows on the overlay. */
export class StageClock {
  #endings: number[] = [];

  /** With no overlay there is no queue to wait in. */
  landing({ moments }: Change, now: number, overlaid: boolean): number {
    this.#endings = this.#endings.filter((at) => overlaid && at > now).slice(-MOST_QUEUED);
    const pace = paceFor(this.#endings.length);
    let lands = now;
    for (const moment of moments) {
      const start = Math.min(this.#endings.at(-1) ?? now, now + LONGEST_BACKLOG_MS);
      if (moment.kind !== 'banner' || lands === now) lands = start + lastRevealMs(moment) / pace;
      this.#endings.push(start + momentMs(moment) / pace);
    }
    return Math.ceil(lands);
  }
}

/** Releases changes in order, each at its time. Its timer keeps the object awake, so nothing held is forgotten. */
export class Holdback {
  readonly #queue: { at: number; change: Change }[] = [];

  constructor(private readonly release: (change: Change) => void) {}

  /** The position to show while something is held. */
  get position(): Position | undefined {
    return this.#queue[0]?.change.before;
  }

  add(change: Change, at: number, now: number): void {
    this.#queue.push({ at, change });
    if (this.#queue.length === 1) this.#drain(now);
  }

  #drain(now: number): void {
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      if (next.at > now) {
        setTimeout(() => this.#drain(Date.now()), next.at - now);
        return;
      }
      this.#queue.shift();
      this.release(next.change);
    }
  }
}
