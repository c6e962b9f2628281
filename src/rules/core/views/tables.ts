// C5 and C6: how a table and a throw on it are shown.

import { joined, m } from '../../../messages/text.ts';
import { notationOf, spanText } from '../dice/injury-table.ts';
import { type Roller, rollNotation } from '../dice/rolling.ts';
import type { Badge, Move, Outcome, RollMoment, Throw } from '../model/display.ts';
import type { Param } from '../model/params.ts';
import type { Character } from '../model/state.ts';
import type { InjuryTable, Library, Row, RowOutcome } from '../model/table.ts';
import { added } from '../model/text.ts';

/** A longer table does not fit beside the dice, and plays as a reel. */
export const MOST_ROWS_ON_STAGE = 8;

const ROWS_ON_REEL = 24;

const LOOKS: Record<RowOutcome, Pick<Badge, 'icon' | 'tone'>> = {
  injury: { icon: 'wound', tone: 'hurt' },
  nothing: { icon: 'check', tone: 'good' },
  dying: { icon: 'pulse', tone: 'deadly' },
  dead: { icon: 'skull', tone: 'deadly' },
};

function lookOf({ outcome, next }: Row): Pick<Badge, 'icon' | 'tone'> {
  return next && outcome === 'nothing' ? { icon: 'reroll', tone: 'plain' } : LOOKS[outcome];
}

function outcomeOf(row: Row): Outcome {
  return { ...lookOf(row), faces: spanText(row), label: row.name };
}

export function stakesOf({ title, rows }: InjuryTable): Pick<RollMoment, 'title' | 'outcomes'> {
  return {
    title: title || m('core.injuries'),
    ...(rows.length <= MOST_ROWS_ON_STAGE && { outcomes: rows.map(outcomeOf) }),
  };
}

/** C6: a total that no row covers takes the nearest. */
export function throwOn(
  table: InjuryTable,
  roll: Roller,
  bonus: number = 0,
  given?: number,
): { row: Row; working: string; thrown: Omit<Throw, 'name'> } {
  const { dice, total: rolled } =
    given === undefined ? rollNotation(notationOf(table), roll) : { dice: [], total: given };
  const total = rolled + bonus;
  const distance = ({ from, to }: Row): number => Math.max(0, from - total, total - to);
  const row = table.rows.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  const working = bonus === 0 ? String(total) : `${rolled} ${added(bonus)} = ${total}`;
  const sum = bonus !== 0 ? working : total === (given ?? dice[0]?.face) ? '' : m('core.total', { total });
  const detail = joined([sum, row.effect], ' · ');
  const verdict = { ...lookOf(row), label: row.name, ...(detail && { detail }) };
  return { row, working, thrown: { dice, total, outcome: table.rows.indexOf(row), verdict } };
}

export function reelTo({ rows }: InjuryTable, outcome: number): Outcome[] {
  const at = (i: number): number => (outcome + 2 - ROWS_ON_REEL + i + rows.length * ROWS_ON_REEL) % rows.length;
  return Array.from({ length: ROWS_ON_REEL }, (_, i) => rows[at(i)] ?? [])
    .flat()
    .map(outcomeOf);
}

export function tableChoice(titles: Library['titles']): Param {
  return {
    kind: 'choice',
    label: m('core.table'),
    choices: titles.map(({ id, title }) => ({ value: id, label: title })),
  };
}

export function tableMoves({ status }: Character, titles: Library['titles']): Move[] {
  if (status === 'dead' || titles.length === 0) return [];
  const args = { table: '', ...(titles.length === 1 && { id: titles[0]?.id }) };
  const choices = { id: tableChoice(titles) };
  return [{ verb: 'on', args, inputs: ['id', 'modifier'], choices, label: m('core.rollTable'), icon: 'book' }];
}
