import { type Refusal, refusal } from '../../src/rules/core/refusal.ts';
import type { Actor } from '../../src/rules/core/rule-set.ts';
import type { Document } from '../storage/store.ts';
import { RateLimiters } from './rate-limiter.ts';

const COMMANDS_A_MINUTE = 60;
/** Undo reaches back 50 changes, and one player must not push the GM's out of it in a hurry. */
const CHANGES_AT_ONCE = 20;
const MS_A_CHANGE = 15_000;

/** How fast a player may act, by whatever route. Each method gives a refusal, or counts one more. */
export class PlayerPace {
  readonly #commands: RateLimiters = new RateLimiters();

  /** `paidUpAt` holds, for each player, when their latest changes will have stopped counting. */
  constructor(private readonly paidUpAt: Document<Record<string, number>>) {}

  command({ gm, plays: [player = ''] }: Actor, now: number): Refusal | undefined {
    if (gm || this.#commands.take(player, COMMANDS_A_MINUTE, now)) return undefined;
    return refusal('slow_down', `The limit is ${COMMANDS_A_MINUTE} commands a minute. Wait a moment.`);
  }

  change({ gm, plays: [player = ''] }: Actor, now: number): Refusal | undefined {
    if (gm) return undefined;
    const owing = Object.fromEntries(Object.entries(this.paidUpAt.value).filter(([, at]) => at > now));
    const paidUpAt = (owing[player] ?? now) + MS_A_CHANGE;
    if (paidUpAt - now > CHANGES_AT_ONCE * MS_A_CHANGE)
      return refusal('slow_down', `The limit is ${CHANGES_AT_ONCE} changes at a time. Wait 15 seconds.`);
    this.paidUpAt.set({ ...owing, [player]: paidUpAt });
    return undefined;
  }
}
