// The one way into the game, for every source's commands and for the clock.
import { teaserFor } from '../../src/chat/answers.ts';
import type { Staged } from '../../src/protocol/wire.ts';
import { nextDeadlineAt } from '../../src/rules/core/clock.ts';
import type { Command, Decision } from '../../src/rules/core/decide.ts';
import { HOUR } from '../../src/rules/core/limits.ts';
import type { Actor } from '../../src/rules/core/rule-set.ts';
import { earliest, type Scheduled } from '../alarm.ts';
import type { Receipt } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import type { Timeline } from '../timeline/spoiler-delay.ts';
import type { Change, Ledger } from './ledger.ts';
import type { Receipts } from './receipts.ts';

export interface Order {
  command: Command;
  actor: Actor;
  /** The same id again gets the first answer. */
  id?: string | undefined;
}

/** A change that has been stored, and its place on the timeline. */
export interface Committed extends Change {
  /** From when chat may hear of it. */
  airsAt: number;
}

export interface Executed extends Receipt {
  /** From when chat may hear the answer. */
  airsAt: number;
  /** The log entry that it made. */
  entry?: number;
  /** The overlay shows it. */
  staged?: boolean;
}

interface Parts {
  store: Pick<Store, 'transaction'>;
  ledger: Ledger;
  receipts: Receipts;
  timeline: Timeline;
  /** What the stage plays for a change. */
  momentsOf(change: Change): Staged[];
  committed(committed: Committed, now: number): void;
}

const THE_SILENCE: Actor = { name: 'Four hours without a command', gm: true, plays: [] };
/** A show that nobody ended must not listen to chat, or run a clock, for ever. */
const LONGEST_SILENCE_MS = 4 * HOUR;

export class Executor implements Scheduled {
  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    const { table, clock } = this.parts.ledger.game;
    return earliest([nextDeadlineAt(table, clock), this.#lapseAt]);
  }

  /** Decides a command, stores it with its id, and only then tells anyone. */
  execute({ command, actor, id }: Order, now: number): Executed {
    const { ledger, receipts, timeline } = this.parts;
    const known = receipts.recall(id);
    if (known) return { ...known, airsAt: now };
    const decision = ledger.decide(command, actor, now);
    if (!decision.ok) {
      // "Ana is in a crisis" would give away a die that is still rolling.
      const airsAt = decision.code === 'not_now' ? Math.max(now, timeline.diceAiredAt) : now;
      const receipt: Receipt = {
        answer: decision,
        teaser: airsAt > now ? 'That was not done. Wait for the dice to land, and look again.' : undefined,
      };
      receipts.remember(id, receipt, true);
      return { ...receipt, airsAt };
    }
    const receipt: Receipt = { answer: { ok: true, reply: decision.entry.text }, teaser: teaserFor(decision.moments) };
    const { airsAt, entry } = this.#commit(decision, now, () => receipts.remember(id, receipt, true));
    return { ...receipt, airsAt, entry: entry.n, staged: decision.moments.length > 0 };
  }

  /** G3: takes each deadline that has passed at its own moment. */
  settle(now: number): void {
    const { ledger } = this.parts;
    const lapse = this.#lapseAt ?? Number.POSITIVE_INFINITY;
    const until = Math.min(now, lapse);
    for (let due = ledger.nextDue(until); due; due = ledger.nextDue(until)) this.#commit(due, now);
    if (lapse <= now) this.execute({ command: { verb: 'end', args: {} }, actor: THE_SILENCE }, lapse);
  }

  get #lapseAt(): number | null {
    const { game, commandedAt } = this.parts.ledger;
    return game.show === 'off' ? null : commandedAt + LONGEST_SILENCE_MS;
  }

  #commit(decision: Decision, now: number, alongside?: () => void): Committed {
    const { store, ledger, timeline, momentsOf } = this.parts;
    const change = store.transaction(() => {
      alongside?.();
      return ledger.commit(decision);
    });
    const staged = { ...change, moments: momentsOf(change) };
    const committed = { ...staged, airsAt: timeline.add(staged, now) };
    this.parts.committed(committed, now);
    return committed;
  }
}
