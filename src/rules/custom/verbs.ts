import type { Badge, RollMoment, Throw } from '../core/display.ts';
import { LIMITS } from '../core/limits.ts';
import { character, characters, offChat, optional, text } from '../core/params.ts';
import { deathOf, kill } from '../core/party-verbs.ts';
import { refuse, refuseIf } from '../core/refusal.ts';
import { answerCall, rollersOf } from '../core/rollers.ts';
import { type Verb, verbsFor } from '../core/rule-set.ts';
import { nameKey } from '../core/text.ts';
import type { Turn } from '../core/turn.ts';
import { listed, namesOf, sentences, stopped } from '../core/words.ts';
import { daysLeft, noteVerb, restVerb } from '../mechanics/days-of-rest.ts';
import { startDying } from '../mechanics/dying.ts';
import { type InjuryTable, type Row, type RowOutcome, spanText } from '../mechanics/injury-table.ts';
import { parseNotation, rollNotation } from '../mechanics/notation.ts';
import type { Custom, Hero, Injury } from './model.ts';

const verb = verbsFor<Custom>();

/** A longer table does not fit beside the dice. */
const MOST_ROWS_ON_STAGE = 8;

const LOOKS: Record<RowOutcome, Pick<Badge, 'icon' | 'tone'>> = {
  injury: { icon: 'wound', tone: 'hurt' },
  nothing: { icon: 'check', tone: 'good' },
  dying: { icon: 'pulse', tone: 'deadly' },
  dead: { icon: 'skull', tone: 'deadly' },
};

export function stakesOf({ title, rows }: InjuryTable): Pick<RollMoment, 'title' | 'outcomes'> {
  const outcomes = rows.map((row) => ({ ...LOOKS[row.outcome], faces: spanText(row), label: row.name }));
  return { title: title || 'Injuries', ...(rows.length <= MOST_ROWS_ON_STAGE && { outcomes }) };
}

export function throwOn(
  table: InjuryTable,
  roll: (sides: number) => number,
): { row: Row; thrown: Omit<Throw, 'name'> } {
  const { dice, total } = rollNotation(parseNotation(table.dice), roll);
  const outcome = table.rows.findIndex(({ from, to }) => from <= total && total <= to);
  const row = table.rows[outcome];
  if (!row) throw new Error(`No row covers ${total}`);
  const detail = [total === dice[0]?.face ? '' : `Total ${total}`, row.effect].filter(Boolean).join(' · ');
  return {
    row,
    thrown: { dice, total, outcome, verdict: { ...LOOKS[row.outcome], label: row.name, ...(detail && { detail }) } },
  };
}

function suffer(
  turn: Turn<Custom>,
  hero: Hero,
  { name: kind, effect, outcome, restDays }: Row,
  total: number | undefined,
): void {
  const { id: who, name } = hero;
  const injury: Injury = { id: turn.newId(), kind, effect, restDaysLeft: restDays, note: '' };
  const healing = outcome === 'injury' && restDays !== null ? ` (${daysLeft(injury)})` : '';
  answerCall(turn, hero);
  turn.say(stopped(sentences([`${name} rolls ${total}: ${kind}${healing}`, effect])));
  if (outcome === 'injury') turn.emit({ type: 'injured', who, injury });
  if (outcome === 'nothing') turn.emit({ type: 'unharmed', who });
  if (outcome === 'dying') startDying(turn, hero);
  if (outcome === 'dead') kill(turn, hero, kind, deathOf(name, kind));
}

function mend(turn: Turn<Custom>, { id: who, name }: Hero, injury: Injury): void {
  turn.emit({ type: 'mended', who, injury: injury.id });
  turn.say(stopped(`Healed for ${name}: ${injury.kind}`));
}

export const tableVerbs: Verb<Custom>[] = [
  verb({
    name: 'injure',
    words: [''],
    example: 'Ana Bo',
    open: 'called',
    params: { who: characters() },
    decide(turn, { who }) {
      const { table } = turn.table.options;
      const rolls = rollersOf(turn, who).map((hero) => ({
        hero,
        ...throwOn(table, (sides) => turn.roll(sides, hero.name)),
      }));
      turn.show({
        kind: 'roll',
        motif: 'roll',
        ...stakesOf(table),
        throws: rolls.map(({ hero, thrown }) => ({ character: hero.id, name: hero.name, ...thrown })),
      });
      turn.label = `The roll for ${namesOf(rolls.map(({ hero }) => hero))}`;
      for (const { hero, row, thrown } of rolls) suffer(turn, hero, row, thrown.total);
    },
  }),
  verb({
    name: 'heal',
    example: 'heal Ana broken arm',
    params: {
      who: character(),
      kind: optional(text('Which injury', LIMITS.rowName)),
      injury: offChat(optional(text('The injury’s id'))),
    },
    decide(turn, { who, kind = '', injury: id }) {
      const hero = turn.living(who);
      const { injuries } = hero.sheet;
      refuseIf(injuries.length === 0 && `${hero.name} has no injury. Use status to see who does.`);
      const begun = injuries.filter((one) => (id ?? one.id) === one.id && nameKey(one.kind).startsWith(nameKey(kind)));
      const [injury] = [
        ...begun.filter((one) => nameKey(one.kind) === nameKey(kind)),
        ...(new Set(begun.map(({ kind }) => kind)).size === 1 ? begun : []),
      ];
      if (!injury)
        refuse(
          'not_now',
          `Say which of ${hero.name}’s injuries you mean: ${listed([...new Set(injuries.map(({ kind }) => kind))], 'or')}.`,
        );
      mend(turn, hero, injury);
    },
  }),
  restVerb<Custom>(mend),
  noteVerb<Custom>(({ kind }) => kind),
];
