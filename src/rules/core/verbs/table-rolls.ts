// C5 to C7: sending characters to a table, in any rule set.

import { aside, headed, listed, m, namesOf, quoted, sentences, stopped, type Text } from '../../../messages/text.ts';
import { restDiceOf, wholeDays } from '../dice/injury-table.ts';
import { type Roller, rollNotation } from '../dice/rolling.ts';
import type { Throw } from '../model/display.ts';
import { LIMITS } from '../model/limits.ts';
import { COMMAS } from '../model/names.ts';
import { after, characters, modifier, offChat, optional, type Param, sparingNames, text } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../model/rule-set.ts';
import { type Character, type Injury, present, type RuleTypes } from '../model/state.ts';
import type { InjuryTable, Library, Row } from '../model/table.ts';
import { nameKey } from '../model/text.ts';
import { daysLeft } from '../views/injuries.ts';
import { MOST_ROWS_ON_STAGE, reelTo, stakesOf, throwOn } from '../views/tables.ts';
import { deathOf, kill } from './party.ts';

const DEEPEST = 3;

/** By its whole title, or else by its start. */
export function titled({ titles }: Pick<Library, 'titles'>, typed: string): Library['titles'] {
  const keyOf = (title: string): string => nameKey(title.split(COMMAS).join(' '));
  const begun = titles.filter(({ title }) => keyOf(title).startsWith(keyOf(typed)));
  const whole = begun.find(({ title }) => keyOf(title) === keyOf(typed));
  return whole ? [whole] : begun;
}

export function oneOf(tables: Library['titles']): Text {
  const titles = tables.map(({ title }) => title);
  return listed(titles, 'or');
}

interface Step {
  hero: Character;
  table: InjuryTable;
  depth: number;
  row: Row;
  /** The total, with any modifier spelt out. */
  working: string;
  thrown: Throw;
  /** The throw for its days of rest, whose total is the days. */
  rest?: Throw;
  /** Why the row leads no further. */
  halt?: Text;
}

/** All of one character's dice are drawn together, so that table dice come in the order that they were thrown. */
function stepsFor(
  turn: Turn,
  hero: Character,
  table: InjuryTable,
  bonus: number,
  total?: number,
  depth: number = 1,
): Step[] {
  const { id: character, name } = hero;
  const roller =
    (what: Text): Roller =>
    (sides, fate) =>
      turn.roll(sides, what ? aside(name, what) : name, fate);
  const carried = table.perInjury ? hero.injuries.length : 0;
  const { row, working, thrown } = throwOn(table, roller(depth > 1 ? table.title : ''), bonus + carried, total);
  const step: Step = { hero, table, depth, row, working, thrown: { character, name, ...thrown } };
  if (row.restDice && row.outcome === 'injury') {
    const { notation, days } = restDiceOf(row.restDice);
    const { dice, total: count } = rollNotation(notation, roller(m('core.rest')));
    const total = wholeDays(count * days);
    step.rest = {
      character,
      name,
      dice,
      total,
      verdict: { icon: 'moon', label: m('core.days', { count: total }), tone: 'plain', detail: row.name },
    };
  }
  if (!row.next || row.outcome === 'dead') return [step];
  const [found, another] = titled(turn.library, row.next);
  const next = found && !another && turn.library.table(found.id);
  if (!next) return [{ ...step, halt: m('core.nextTableMissing', { typed: quoted(row.next) }) }];
  if (depth === DEEPEST) return [{ ...step, halt: m('core.rollGoesMost', { deepest: DEEPEST }) }];
  return [step, ...stepsFor(turn, hero, next, 0, undefined, depth + 1)];
}

function stage(turn: Turn, steps: Step[]): void {
  for (let depth = 1; depth <= DEEPEST; depth++) {
    const level = steps.filter((step) => step.depth === depth);
    for (const table of new Set(level.map(({ table }) => table))) {
      const throws = level.filter((step) => step.table === table).map(({ thrown }) => thrown);
      const [only] = throws;
      if (only && throws.length === 1 && table.rows.length > MOST_ROWS_ON_STAGE)
        only.reel = reelTo(table, only.outcome ?? 0);
      if (only?.dice.length === 0) turn.showBanner('news', { id: only.character, name: only.name }, only.verdict);
      else turn.show({ kind: 'roll', motif: 'roll', ...stakesOf(table), throws });
    }
    const throws = level.flatMap(({ rest }) => rest ?? []);
    turn.showRoll(m('core.howLongHeal'), throws);
  }
}

/** With a `total`, that row is taken and no die is thrown for it. */
export function sendTo(turn: Turn, heroes: Character[], table: InjuryTable, bonus: number = 0, total?: number): void {
  const steps = heroes.flatMap((hero) => stepsFor(turn, hero, table, bonus, total));
  stage(turn, steps);
  turn.label = m('core.theRollFor', { names: namesOf(heroes) });
  for (const { hero, row, working, thrown, rest, halt } of steps) {
    const { name: kind, effect, outcome } = row;
    const injury: Injury = { id: turn.newId(), kind, effect, restDaysLeft: rest?.total ?? row.restDays, note: '' };
    const result = outcome === 'injury' && injury.restDaysLeft !== null ? aside(kind, daysLeft(injury)) : kind;
    const said = stopped(
      sentences([
        thrown.dice.length > 0
          ? m('core.rollsOnTable', { name: hero.name, working, result })
          : headed(hero.name, result),
        effect,
        halt ?? '',
      ]),
    );
    turn.say(said);
    if (outcome === 'injury') {
      const full = hero.injuries.length >= LIMITS.injuries;
      refuseIf(full && m('core.noRoomForInjury', { most: LIMITS.injuries, name: hero.name }));
      turn.emit({ type: 'injured', who: hero.id, injury });
      turn.record('hurt', hero, said, injury.id);
    }
    turn.emit({ type: 'rolledOnTable', who: hero.id });
    if (outcome === 'dying' && hero.status !== 'dying') turn.rules.dying.fall(turn, hero);
    if (outcome === 'dead') kill(turn, hero, kind, deathOf(hero.name, kind));
  }
}

/** The same, for a table of the library. */
export function rollOn(turn: Turn, heroes: Character[], id: string, bonus: number = 0): void {
  const table = turn.library.table(id) ?? refuse('not_now', m('core.tableGone'));
  for (const hero of heroes) turn.stake(hero, { table: id, given: { bonus } });
  sendTo(turn, heroes, table, bonus);
}

const TITLE: Param<string> = { kind: 'text', label: m('core.table'), max: LIMITS.rowName, phrase: true };

export const onVerb: Verb = verbsFor<RuleTypes>()({
  name: 'on',
  words: [''],
  example: 'Ana on fire +3',
  params: {
    who: characters(),
    table: sparingNames(after('on', TITLE)),
    id: offChat(optional(text(m('core.tableId')))),
    modifier: optional(modifier(m('core.modifier'), 999)),
  },
  decide(turn, { who, table: typed, modifier: bonus = 0, id }) {
    const { library } = turn;
    const [found, ...others] = id ? library.titles.filter((one) => one.id === id) : titled(library, typed);
    if (library.titles.length === 0) refuse('not_now', m('core.noTables'));
    if (found && others.length > 0)
      refuse('ambiguous_name', m('core.ambiguousTable', { typed: quoted(typed), list: oneOf([found, ...others]) }));
    if (!found) refuse('unknown_name', m('core.noTableCalled', { typed: quoted(typed), list: oneOf(library.titles) }));
    const heroes = who === 'all' ? present(turn.state) : who.map((one) => turn.living(one));
    refuseIf(heroes.length === 0 && m('core.nobodyRoll'));
    rollOn(turn, heroes, found.id, bonus);
  },
});
