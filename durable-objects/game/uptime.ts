// G13: during a show, time in which Peril was not running does not count.
import { nextDeadlineAt, nextDue } from '../../src/rules/core/clock.ts';
import { MINUTE, SECOND } from '../../src/rules/core/limits.ts';
import { spoken } from '../../src/rules/core/words.ts';
import type { Scheduled } from '../alarm.ts';
import type { Documents } from '../storage/records.ts';
import type { Document } from '../storage/store.ts';
import type { Executor } from './executor.ts';
import type { Ledger } from './ledger.ts';

const LATEST_WAKE_MS = 20 * SECOND;
/** Each beat is a billed request and two rows, so the quick one is kept for a life that hangs on the clock. */
const BEAT_MS = { dying: 5 * SECOND, resting: 30 * SECOND };

interface Parts {
  ledger: Pick<Ledger, 'game' | 'commandedAt'>;
  executor: Pick<Executor, 'stopClock'>;
  lastBeat: Document<Documents['lastBeat']>;
  hasOverlay(): boolean;
}

/** Nothing tells an object that it was stopped, so while a countdown runs it notes now and then that it is running. */
export class Uptime implements Scheduled {
  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    const { show, clock, table } = this.parts.ledger.game;
    if (show === 'off' || clock.paused || !nextDue(table)) return null;
    return this.#runningAt + BEAT_MS[table.party.some(({ status }) => status === 'dying') ? 'dying' : 'resting'];
  }

  /** An overlay was open just now. After a quick restart it is on its way back, and a coin must be there for it. */
  expectsOverlay(now: number): boolean {
    const { at, overlaid } = this.parts.lastBeat.value;
    return overlaid && now - at <= BEAT_MS.dying + LATEST_WAKE_MS;
  }

  /** This must run before the deadlines are settled. */
  settle(now: number): void {
    const { wakeAt } = this;
    if (wakeAt === null) return;
    const { table, clock } = this.parts.ledger.game;
    // A deadline can fall between two beats.
    if (now - Math.min(wakeAt, nextDeadlineAt(table, clock) ?? wakeAt) > LATEST_WAKE_MS) {
      const gap = now - this.#runningAt;
      const unit = gap < 2 * MINUTE ? 5 * SECOND : MINUTE;
      const why = `Peril was not running for about ${spoken(Math.round(gap / unit) * unit)}, so the clock has gone back and is paused.`;
      this.parts.executor.stopClock(why, this.#runningAt, now);
    } else if (now >= wakeAt) {
      const { lastBeat, hasOverlay } = this.parts;
      // A beat that is late follows a restart, which the overlay cannot have come back from yet.
      lastBeat.set({ at: now, overlaid: hasOverlay() || (now - wakeAt > SECOND && lastBeat.value.overlaid) });
    }
  }

  get #runningAt(): number {
    return Math.max(this.parts.lastBeat.value.at, this.parts.ledger.commandedAt);
  }
}
