// No spoilers: chat is ahead of the video, so results wait until the audience has seen them.

import type { Settings } from '../../src/protocol/settings.ts';
import { lastRevealMs, momentMs, paceFor } from '../../src/protocol/timing.ts';
import type { Position } from '../../src/protocol/views.ts';
import { SECOND } from '../../src/rules/core/limits.ts';
import type { Change, Ledger } from '../game/ledger.ts';
import type { Current } from '../storage/store.ts';

/** Past this the overlay is playing at its fastest, and holding back longer would only leave the audience stale. */
const LONGEST_BACKLOG_MS = 30_000;

const MOST_QUEUED = 30;

/** Works out when each change's last result shows on the overlay. */
class StageClock {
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
class Holdback {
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

interface Parts {
  ledger: Pick<Ledger, 'position'>;
  settings: Current<Settings>;
  hasOverlay(): boolean;
  shown(): void;
  released(): void;
}

/** What the players and the audience have seen. */
export class Timeline {
  /** When the audience will have seen every die so far land. */
  diceAiredAt: number = 0;
  /** What was shown last. */
  latest: string = '';
  #airedAt: number = 0;
  readonly #stage: StageClock = new StageClock();
  readonly #public: Holdback = new Holdback(() => this.parts.released());
  readonly #players: Holdback = new Holdback(({ entry }) => {
    this.latest = entry.text;
    this.parts.shown();
  });

  constructor(private readonly parts: Parts) {}

  get released(): Position {
    return this.#public.position ?? this.parts.ledger.position;
  }

  get shown(): Position {
    return this.#players.position ?? this.parts.ledger.position;
  }

  get rolling(): boolean {
    return !!this.#players.position;
  }

  get delayMs(): number {
    const { ledger, settings } = this.parts;
    return ledger.position.game.show === 'on' ? settings.value.streamDelaySeconds * SECOND : 0;
  }

  /** Gives the time from which chat may hear of the change. */
  add(change: Change, now: number): number {
    const lands = this.#stage.landing(change, now, this.parts.hasOverlay());
    this.#players.add(change, lands, now);
    const onAir = change.before.game.show === 'on';
    this.#airedAt = Math.max(this.#airedAt, lands + (onAir ? this.delayMs : 0));
    if (change.entry.roll !== null) this.diceAiredAt = this.#airedAt;
    this.#public.add(change, onAir ? this.#airedAt : now, now);
    return this.#airedAt;
  }
}
