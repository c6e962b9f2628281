// The one way into the game, for every source's commands and for the clock: rights, pace, rules, commit.

import { teaserFor } from '../../src/chat/answers.ts';
import { render, rendered } from '../../src/messages/render.ts';
import { joined, m, type Text } from '../../src/messages/text.ts';
import { answerOf, done } from '../../src/protocol/answers.ts';
import { whyStale } from '../../src/protocol/seen.ts';
import type { Seen, Settings, Staged } from '../../src/protocol/wire.ts';
import { type Decision, whyBarred } from '../../src/rules/core/engine/decide.ts';
import { nextDeadlineAt } from '../../src/rules/core/model/clock.ts';
import type { Actor, Command } from '../../src/rules/core/model/command.ts';
import { HOUR } from '../../src/rules/core/model/limits.ts';
import type { Refusal } from '../../src/rules/core/model/refusal.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { PlayerPace } from '../access/player-pace.ts';
import type { Episodes } from '../history/episodes.ts';
import { earliest, type Scheduled } from '../platform/alarm.ts';
import { Signal } from '../platform/signal.ts';
import type { Current } from '../storage/document.ts';
import type { Change, Receipt, Seeded } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { leadOf } from '../timeline/disclosure.ts';
import type { Placement, Timeline } from '../timeline/timeline.ts';
import type { Ledger, Staging } from './ledger.ts';
import type { Receipts } from './receipts.ts';

export interface Order {
  command: Command;
  actor: Actor;
  /** The same id again gets the first answer. */
  id?: string | undefined;
  /** What the GM's page was showing. */
  seen?: Seen | undefined;
  /** What the stage plays before the command's own moments. */
  opening?: Seeded[];
}

/** A change that has been stored, and its place on the timeline. `moments` are all that the stage plays for it. */
export interface Committed extends Change, Placement {}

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
  episodes: Pick<Episodes, 'whyNotReopen' | 'adviceOn' | 'endsEmpty'>;
  receipts: Receipts;
  pace: PlayerPace;
  settings: Current<Settings>;
  timeline: Pick<Timeline, 'add' | 'pending'>;
  /** What the stage plays for a change. */
  momentsOf(change: Change): Staged[];
}

const THE_SILENCE: Actor = { name: m('server.fourHoursWithout'), gm: true, plays: [] };
const THE_BROADCAST: Actor = { name: m('server.theBroadcast'), gm: true, plays: [] };
const PAUSE: Command = { verb: 'pause', args: {} };
const PERIL: Actor = { name: 'Peril', gm: true, plays: [] };
/** A show that nobody ended must not listen to chat, or run a clock, for ever. */
const LONGEST_SILENCE_MS = 4 * HOUR;
const NOT_KEPT = m('server.nothingPlayedNot');
const STUCK = m('server.stuckAtZero');

export class Executor implements Scheduled {
  /** Emitted inside the transaction, so that whatever a listener stores is stored with the change. */
  readonly committed: Signal<[committed: Committed, now: number]> = new Signal();

  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    return earliest([this.#deadlineAt, this.#lapseAt]);
  }

  /** Decides a command, stores it with its id, and only then tells anyone. */
  execute({ command, actor, id, seen, opening }: Order, now: number): Executed {
    const { store, ledger, episodes, receipts, pace, timeline } = this.parts;
    const known = receipts.recall(id);
    if (known) return { ...known, airsAt: now };
    // G3: another command may have brought a deadline on since this request began.
    this.settle(now);
    const slowed = pace.command(actor, now);
    const { table, entries } = ledger.game;
    const barred = slowed ? undefined : whyBarred(rulesOf(table), table, command, actor);
    // Whose command it is does not turn on the dice. Any other answer may, even a plain yes or no.
    const lead = leadOf(timeline.pending, barred ? 'cast' : 'live', now);
    const refuse = (refused: Refusal): Executed => {
      const executed = { ...lead, answer: answerOf(refused, this.parts.settings.value) };
      if (refused.code !== 'slow_down') receipts.remember(id, executed, actor.gm || actor.plays.length > 0);
      return executed;
    };
    const stale = seen && whyStale(rulesOf(table), table, seen);
    const unopenable = command.verb === 'reopen' ? episodes.whyNotReopen(entries) : undefined;
    const decision = slowed ?? barred ?? stale ?? unopenable ?? ledger.decide(command, actor, now);
    if (!decision.ok) return refuse(decision);
    return store.transaction(() => {
      const tooMany = decision.entry.undoable && pace.change(actor, now);
      if (tooMany) return refuse(tooMany);
      const { entry, airsAt } = this.#commit(decision, now, { opening });
      const answer = done(joined([entry.messages?.said ?? '', episodes.adviceOn(entry)]), this.parts.settings.value);
      const receipt = { ...lead, answer, teaser: render(teaserFor(decision.moments) ?? '', this.parts.settings.value) };
      receipts.remember(id, receipt, true);
      return { ...receipt, airsAt, entry: entry.n, staged: decision.moments.length > 0 };
    });
  }

  /** G3: takes each deadline that has passed at its own moment. */
  settle(now: number): void {
    const lapse = this.#lapseAt ?? Number.POSITIVE_INFINITY;
    const until = Math.min(now, lapse);
    for (let due = this.#nextDue(until, now); due; due = this.#nextDue(until, now)) this.#commit(due, now);
    if (lapse > now) return;
    const ending = this.parts.ledger.decide({ verb: 'end', args: {} }, THE_SILENCE, lapse);
    if (ending.ok) this.#commit(ending, now);
  }

  /** Pauses the clock as it stood at `at`, with a sentence that the GM's page shows until it runs again. */
  stopClock(why: Text, at: number, now: number): void {
    const pause = this.parts.ledger.decide(PAUSE, PERIL, at);
    if (pause.ok) this.#commit({ ...pause, entry: { ...pause.entry, said: why } }, now, { pausedBecause: why });
  }

  /** G9: nobody dies off the air. `id` names the report, which may come twice. */
  wentOffAir(id: string | undefined, now: number): void {
    if (this.parts.settings.value.pauseOffAir) this.execute({ command: PAUSE, actor: THE_BROADCAST, id }, now);
  }

  get #deadlineAt(): number | null {
    const { table, clock } = this.parts.ledger.game;
    return nextDeadlineAt(table, clock);
  }

  get #lapseAt(): number | null {
    const { game, commandedAt } = this.parts.ledger;
    return game.show === 'off' ? null : commandedAt + LONGEST_SILENCE_MS;
  }

  /** Every request settles first, so a rule that fails here would shut the GM out. It stops the clock instead. */
  #nextDue(until: number, now: number): Decision | undefined {
    let why: Text = STUCK;
    try {
      const due = this.parts.ledger.nextDue(until, this.parts.settings.value.tableDice);
      if (!due || due.ok) return due;
      why = joined([why, due.reply]);
    } catch (error) {
      console.error('A rule failed at a deadline', error);
    }
    this.stopClock(why, this.#deadlineAt ?? until, now);
    return undefined;
  }

  #commit(decision: Decision, now: number, staging: Staging = {}): Committed {
    const { store, ledger, episodes, timeline, momentsOf } = this.parts;
    const { entry } = decision;
    const said = joined([entry.said, episodes.endsEmpty(entry) ? NOT_KEPT : '']);
    return store.transaction(() => {
      const change = ledger.commit({ ...decision, entry: { ...entry, said } }, staging);
      const moments = [...rendered(staging.opening ?? [], this.parts.settings.value), ...momentsOf(change)];
      const committed = { ...change, moments, ...timeline.add(change, moments, now) };
      this.committed.emit(committed, now);
      return committed;
    });
  }
}
