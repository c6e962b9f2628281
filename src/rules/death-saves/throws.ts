// D2, D10 and D11: what a death save is thrown with, its odds, and how it reads.

import { headed, joined, m, type Text } from '../../messages/text.ts';
import { type Bonus, chanceOf, parseBonus, together } from '../core/dice/bonus.ts';
import { spanText } from '../core/dice/injury-table.ts';
import { sum } from '../core/model/dice.ts';
import type { Badge, Outcome, ShownDie, Throw } from '../core/model/display.ts';
import { added } from '../core/model/text.ts';
import { NEEDED, type Options, type Save, type Sheet } from './model.ts';

export interface Terms {
  /** 1 for advantage, −1 for disadvantage. */
  edge: number;
  bonus: Bonus;
  dc: number;
}

/** What is given for one save. */
export interface Once {
  adv?: boolean;
  dis?: boolean;
  bonus?: string | undefined;
}

const RESULTS = {
  fumble: { icon: 'skull', label: m('deathSaves.twoFailures'), tone: 'deadly' },
  failure: { icon: 'cross', label: m('deathSaves.failure'), tone: 'hurt' },
  either: { icon: 'scales', label: m('deathSaves.bonusDecides'), tone: 'plain' },
  success: { icon: 'check', label: m('deathSaves.success'), tone: 'good' },
  up: { icon: 'heart', label: m('deathSaves.backUp'), tone: 'gold' },
} as const satisfies Record<string, Badge>;
type Result = keyof typeof RESULTS;

const FAILURES: Partial<Record<Result, number>> = { fumble: 2, failure: 1 };
const FACES = Array.from({ length: 20 }, (_, i) => i + 1);

export function termsOf({ edge, bonus, exhaustion }: Sheet, options: Options, once: Once = {}): Terms {
  const adv = !!once.adv || edge === 'advantage';
  const dis = !!once.dis || edge === 'disadvantage' || (options.exhaustion2014 && exhaustion >= 3);
  const tired = { flat: options.exhaustion2014 ? 0 : -2 * exhaustion, dice: [] };
  return {
    edge: Number(adv) - Number(dis),
    bonus: together(parseBonus(bonus), parseBonus(once.bonus ?? ''), tired),
    dc: options.saveDc,
  };
}

function chanceWith(face: number, { bonus, dc }: Terms): number {
  return face === 1 ? 0 : face === 20 ? 1 : chanceOf(bonus, dc - face);
}

/** The chance of a success or a 20. */
export function oddsOf(terms: Terms): number {
  const waysTo = (face: number): number => [41 - 2 * face, 20, 2 * face - 1][terms.edge + 1] ?? 0;
  return sum(FACES.map((face) => waysTo(face) * chanceWith(face, terms))) / 400;
}

function prospectOf(face: number, terms: Terms): Result {
  const chance = chanceWith(face, terms);
  return face === 1 ? 'fumble' : face === 20 ? 'up' : chance === 0 ? 'failure' : chance === 1 ? 'success' : 'either';
}

/** The rows that the d20 is thrown against. Where the rollers' differ, the middle ones go by the total. */
export function outcomesOf(all: Terms[]): Outcome[] {
  const [rows = [], ...others] = all.map((terms) => {
    const prospects = FACES.map((face) => prospectOf(face, terms));
    return [...new Set(prospects)].map((result) => ({
      faces: spanText({ from: prospects.indexOf(result) + 1, to: prospects.lastIndexOf(result) + 1 }),
      ...RESULTS[result],
    }));
  });
  if (others.every((other) => JSON.stringify(other) === JSON.stringify(rows))) return rows;
  const dc = all[0]?.dc;
  return [
    { faces: '1', ...RESULTS.fumble },
    { faces: `<${dc}`, ...RESULTS.failure },
    { faces: `${dc}+`, ...RESULTS.success },
    { faces: '20', ...RESULTS.up },
  ];
}

/** The d20s are drawn first, and then the bonus dice. */
export function throwSave(terms: Terms, roll: (sides: number) => number): Omit<Save, 'tableDice'> {
  const { edge, bonus, dc } = terms;
  const d20s = edge ? [roll(20), roll(20)] : [roll(20)];
  const face = edge < 0 ? Math.min(...d20s) : Math.max(...d20s);
  const extras = bonus.dice.map((sides) => ({ sides: Math.abs(sides), face: roll(Math.abs(sides)) }));
  return {
    dice: [
      ...d20s.map((one, i): ShownDie => ({ sides: 20, face: one, ...(i !== d20s.indexOf(face) && { dropped: true }) })),
      ...extras,
    ],
    face,
    added: [...extras.map((die, i) => die.face * Math.sign(bonus.dice[i] ?? 1)), ...(bonus.flat ? [bonus.flat] : [])],
    dc,
    odds: Number((1 - oddsOf(terms)).toFixed(6)),
  };
}

type Thrown = Pick<Save, 'dice' | 'face' | 'added' | 'dc'>;

export function totalOf({ face, added }: Thrown): number {
  return face + sum(added);
}

export function resultOf(save: Thrown): Result {
  return save.face === 1 ? 'fumble' : save.face === 20 ? 'up' : totalOf(save) >= save.dc ? 'success' : 'failure';
}

export function failuresIn(save: Thrown): number {
  return FAILURES[resultOf(save)] ?? 0;
}

/** "12 + 3 − 2 = 13". A 1 and a 20 go by the die alone, so they have none. */
function sumOf(save: Thrown): string {
  const { face } = save;
  return save.added.length === 0 || face === 1 || face === 20
    ? ''
    : `${[face, ...save.added.map(added)].join(' ')} = ${totalOf(save)}`.replace('-', '−');
}

/** The dice as a sentence gives them: "(4), 12 + 3 = 15". */
export function workingOf(save: Thrown): string {
  const dropped = save.dice.filter(({ dropped }) => dropped).map(({ face }) => `(${face}) `);
  return dropped.join('') + (sumOf(save) || save.face);
}

/** Where each thrower has only a label, the total is in it. */
export function verdictOf(save: Thrown, after: Text, alone: boolean): Badge {
  const verdict = RESULTS[resultOf(save)];
  const detail = joined([sumOf(save), after], ' · ');
  const label = sumOf(save) && !alone ? headed(String(totalOf(save)), verdict.label) : verdict.label;
  return { ...verdict, label, ...(detail && { detail }) };
}

/** Where it fell among the `outcomes`, and what would have killed someone with that many `failures`. */
export function placed(
  save: Thrown,
  terms: Terms,
  outcomes: Outcome[],
  failures: number,
): Omit<Throw, 'name' | 'verdict'> {
  const rowOf = (result: Result): number => outcomes.findIndex(({ label }) => label === RESULTS[result].label);
  const kills = (result: Result): boolean => failures + (FAILURES[result] ?? 0) >= NEEDED;
  const faces = FACES.filter((face) => kills(prospectOf(face, terms)));
  const row = rowOf(prospectOf(save.face, terms));
  const d20s = terms.edge ? 2 : 1;
  return {
    dice: save.dice.map((die, i) => (i < d20s && faces.length > 0 ? { ...die, deadly: faces } : die)),
    ...(sumOf(save) && { total: totalOf(save) }),
    outcome: row < 0 ? rowOf(resultOf(save)) : row,
    deadly: (['fumble', 'failure'] as const).filter((result) => kills(result) && rowOf(result) >= 0).map(rowOf),
  };
}
