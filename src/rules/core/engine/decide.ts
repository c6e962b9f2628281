import { joined, m, quoted, unstopped } from '../../../messages/text.ts';
import { nextDeadlineAt, nextDue, readClock } from '../model/clock.ts';
import type { Actor, Command } from '../model/command.ts';
import type { Dice, Die } from '../model/dice.ts';
import type { Moment } from '../model/display.ts';
import { type Known, plightsOf, type Revision, revisionOf } from '../model/facts.ts';
import type { Entry, Game } from '../model/game.ts';
import { attempt, type Refusal, refuse } from '../model/refusal.ts';
import { whyNotCalled, whyNotTheirs } from '../model/rights.ts';
import type { Rulebook, Rules, Verb } from '../model/rule-set.ts';
import type { GameState } from '../model/state.ts';
import { findCharacter } from '../model/state.ts';
import type { Library } from '../model/table.ts';
import { checkArguments } from '../verbs/arguments.ts';
import { offerChance } from '../verbs/chances.ts';
import { settleDue } from '../verbs/clock.ts';
import { closeEntry } from './apply.ts';
import { OpenTurn } from './turn.ts';

export interface Decision {
  ok: true;
  entry: Entry;
  game: Game;
  moments: Moment[];
  dice: Die[];
  tableDice: boolean;
  /** What Peril rolled beside table dice. */
  alsoRolled: Die[];
}

const OUT_OF_SIGHT = m('core.outOfSight');
const THE_CLOCK: Actor = { name: m('core.theClock'), gm: true, plays: [] };

/** Decides one command. Settle what is due first: this takes the game as it is given. */
export function decide(
  book: Rulebook,
  game: Game,
  command: Command,
  actor: Actor,
  at: number,
  dice: Dice,
  library?: Library,
): Decision | Refusal {
  return attempt(() => {
    const verb = verbFor(book.rulesOf(game.table), game.table, command, actor);
    const uncalled = whyNotCalled(verb, command.args, actor, game.table);
    if (uncalled) refuse('not_allowed', uncalled);
    const now = readClock(game.clock, at);
    const turn = new OpenTurn({ book, game, actor, at, now, dice, rolled: command.rolled, library });
    verb.decide(turn, checkArguments(verb.params, command.args, game.table));
    const cause = verb.corrects ? 'correction' : 'command';
    return conclude(game, turn, { at, reading: now, cause, undoable: !verb.outsideUndo });
  });
}

/** G3: settles the earliest deadline that has passed, at its own moment. Call it until it gives nothing. */
export function settleNext(
  book: Rulebook,
  game: Game,
  at: number,
  dice: Dice,
  gmThrows: boolean = false,
): Decision | Refusal | undefined {
  const due = nextDue(game.table);
  const dueAt = nextDeadlineAt(game.table, game.clock);
  if (!due || dueAt === null || dueAt > at) return undefined;
  const turn = new OpenTurn({ book, game, actor: THE_CLOCK, at, now: due.deadline, dice, gmThrows });
  return attempt(() => {
    settleDue(turn, nextDue(turn.state) ?? due);
    return conclude(game, turn, { at, reading: due.deadline, cause: 'clock', undoable: true });
  });
}

/** Refuses a command that is never this actor's to give, however the game stands. */
export function whyBarred(rules: Rules, state: GameState, command: Command, actor: Actor): Refusal | undefined {
  const verb = attempt(() => verbFor(rules, state, command, actor));
  return 'ok' in verb ? verb : undefined;
}

function verbFor(rules: Rules, state: GameState, command: Command, actor: Actor): Verb {
  const verb = rules.verbs.find(({ name }) => name === command.verb);
  if (!verb) refuse('unknown_command', m('core.notInTheseRules', { typed: quoted(command.verb) }));
  if (command.rolled && !actor.gm && !verb.takesOwnDice) refuse('not_allowed', m('core.onlyGmEntersDice'));
  const notTheirs = whyNotTheirs(verb, command.args, actor, state);
  return notTheirs ? refuse('not_allowed', notTheirs) : verb;
}

function conclude(game: Game, turn: OpenTurn, about: Pick<Entry, 'at' | 'reading' | 'cause' | 'undoable'>): Decision {
  if (about.undoable) {
    turn.rules.upkeep?.afterChange(turn);
    for (const stake of turn.stakes.values()) offerChance(turn, stake);
    // Somebody who is put back to wait for a second chance may bring a condition that a skip has since outlasted.
    for (let due = nextDue(turn.state); due?.condition && due.deadline < turn.now; due = nextDue(turn.state))
      settleDue(turn, due);
    for (const character of turn.state.party) {
      if (character.asked && turn.rules.roll.whyNot(character, turn.state)) {
        turn.emit({ type: 'asked', who: character.id, asked: false });
      }
    }
  }
  turn.checkAllDiceUsed();
  const changed = turn.events.length > 0;
  const tableDice = turn.tableDice && turn.drawn.length > 0;
  const [first = turn.whispers.length > 0 ? OUT_OF_SIGHT : '', ...rest] = turn.sentences;
  const source = turn.actor.tool ? m('core.rolledElsewhere') : m('core.tableDice');
  const entry: Entry = {
    ...about,
    n: game.entries + 1,
    seq: game.seq + (changed ? 1 : 0),
    by: turn.actor.name,
    label: turn.label ?? unstopped(first),
    said: joined([first, ...rest, tableDice ? source : '']),
    ...(turn.whispers.length > 0 && { whisper: joined(turn.whispers) }),
    events: turn.events,
    undoable: about.undoable && changed,
    // V5: one whom a reroll, or the wait for one, leaves out of danger has not fallen.
    facts: turn.facts.filter(({ kind, who }) => kind !== 'fell' || !isPutBack(turn, who)),
    // An undo withdraws a whole entry, so it has nothing to revise.
    revisions: turn.events.some(({ type }) => type === 'undone') ? [] : revisionsOf(turn, game.table, about.cause),
    ...(turn.risks.length > 0 && { risks: turn.risks }),
  };
  return {
    ok: true,
    entry,
    game: closeEntry(game, turn.draft, entry),
    moments: turn.moments,
    dice: turn.drawn,
    alsoRolled: turn.alsoRolled,
    tableDice,
  };
}

function isPutBack({ state, withdrawn }: OpenTurn, who: string): boolean {
  const { chance, status } = findCharacter(state, who) ?? {};
  return (!!chance?.fate || withdrawn.has(who)) && status !== 'dying' && status !== 'dead';
}

/** Worked out from the party on either side, so that no rule can end something and leave history behind. */
function revisionsOf(
  { book, state: after, withdrawn }: OpenTurn,
  before: GameState,
  cause: Entry['cause'],
): Revision[] {
  const knownIn = (state: GameState): Known[] =>
    state.party.map((one) => ({ ...one, plights: plightsOf(one, !!book.rulesOf(state).sheet.isMarked?.(one.sheet)) }));
  const now = new Map(knownIn(after).map((one) => [one.id, one]));
  return knownIn(before).flatMap(
    (was) => revisionOf(was, now.get(was.id), cause === 'correction', withdrawn.get(was.id)) ?? [],
  );
}
