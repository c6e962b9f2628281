// G13: during a show, time in which Peril was not running does not count.

import { m, spoken } from '../../src/messages/text.ts';
import { nextDeadlineAt, nextDue } from '../../src/rules/core/model/clock.ts';
import { MINUTE, SECOND } from '../../src/rules/core/model/limits.ts';
import type { Scheduled } from '../platform/alarm.ts';
import type { Document } from '../storage/document.ts';
import type { Documents } from '../storage/documents.ts';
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
  /** When a local server was last started. */
  startedAt: number;
}

/** An overlay was open just now. After a quick restart it is on its way back, and a coin must be there for it. */
export function expectsOverlay({ at, overlaid }: Documents['lastBeat'], now: number): boolean {
  return overlaid && now - at <= BEAT_MS.dying + LATEST_WAKE_MS;
}

/** Nothing tells an object that it was stopped, so while a countdown runs it notes now and then that it is running. */
export class Uptime implements Scheduled {
  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    const { show, clock, table } = this.parts.ledger.game;
    if (show === 'off' || clock.paused || !nextDue(table)) return null;
    return this.#runningAt + BEAT_MS[table.party.some(({ status }) => status === 'dying') ? 'dying' : 'resting'];
  }

  /** This must run before the deadlines are settled. */
  settle(now: number): void {
    const { wakeAt } = this;
    if (wakeAt === null) return;
    const { ledger, executor, lastBeat, hasOverlay, startedAt } = this.parts;
    // A deadline can fall between two beats.
    const deadlineAt = nextDeadlineAt(ledger.game.table, ledger.game.clock) ?? wakeAt;
    const justStarted = this.#runningAt < startedAt;
    if (now - Math.min(wakeAt, deadlineAt) > LATEST_WAKE_MS || (justStarted && deadlineAt <= now)) {
      const gap = now - this.#runningAt;
      const unit = gap < 2 * MINUTE ? 5 * SECOND : MINUTE;
      const why = m('server.perilNotRunning', { time: spoken(Math.round(gap / unit) * unit || unit) });
      executor.stopClock(why, this.#runningAt, now);
    } else if (now >= wakeAt || justStarted) {
      // After a restart the overlay cannot have come back yet.
      const restarted = justStarted || now - wakeAt > SECOND;
      lastBeat.set({ at: Math.max(now, startedAt), overlaid: hasOverlay() || (restarted && lastBeat.value.overlaid) });
    }
  }

  get #runningAt(): number {
    return Math.max(this.parts.lastBeat.value.at, this.parts.ledger.commandedAt);
  }
}
