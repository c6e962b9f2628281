import { m, spoken } from '../../src/messages/text.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import type { Actor } from '../../src/rules/core/model/command.ts';
import { type Refusal, refusal } from '../../src/rules/core/model/refusal.ts';
import type { Document } from '../storage/document.ts';
import { RateLimiter } from './rate-limiter.ts';

const COMMANDS_A_MINUTE = 60;
/** Undo reaches back 50 changes, and the players must not push the GM's out of it in a hurry. */
const CHANGES = { each: { atOnce: 20, everyMs: 15_000 }, all: { atOnce: 40, everyMs: 5000 } };

const REPORTS_A_MINUTE = 300;

/** How fast a player or a tool may act, by whatever route. Each method refuses, or counts one more. */
export class PlayerPace {
  readonly #commands: RateLimiter = new RateLimiter();

  /** `paidUpAt` holds, for each player and for them all, when their latest changes will have stopped counting. */
  constructor(private readonly paidUpAt: Document<Record<string, number>>) {}

  command({ gm, plays: [player = ''] }: Actor, now: number): Refusal | undefined {
    if (gm || this.#commands.take(COMMANDS_A_MINUTE, now, player)) return undefined;
    return refusal('slow_down', m('server.limitCommandsMinute', { commandsAMinute: COMMANDS_A_MINUTE }));
  }

  report(key: string, now: number): void {
    if (!this.#commands.take(REPORTS_A_MINUTE, now, key))
      throw new Problem(429, 'slow_down', m('server.limitReports', { most: REPORTS_A_MINUTE }));
  }

  change({ gm, plays: [player = ''] }: Actor, now: number): Refusal | undefined {
    if (gm) return undefined;
    const owing = Object.fromEntries(Object.entries(this.paidUpAt.value).filter(([, at]) => at > now));
    for (const [who, { atOnce, everyMs }] of [
      [player, CHANGES.each],
      ['all', CHANGES.all],
    ] as const) {
      const paidUpAt = (owing[who] ?? now) + everyMs;
      if (paidUpAt - now > atOnce * everyMs)
        return refusal('slow_down', m('server.limitChangesTime', { atOnce, time: spoken(everyMs) }));
      owing[who] = paidUpAt;
    }
    this.paidUpAt.set(owing);
    return undefined;
  }
}
