// C1, C2, C6 and C7: an injury table, and what makes one playable.

import { gameWord, listed, m, quoted, type Text } from '../../../messages/text.ts';
import { inEnglish } from '../../../messages/typed.ts';
import { LIMITS } from '../model/limits.ts';
import { attempt, type RefusalCode, refuse } from '../model/refusal.ts';
import { type InjuryTable, ROW_OUTCOMES, type Row } from '../model/table.ts';
import { fold } from '../model/text.ts';
import { checkNumber, checkText, isRecord } from '../model/values.ts';
import { diceIn, type Notation, parseNotation } from './notation.ts';
import { rangeOf, type Span, totalsOf } from './rolling.ts';

export interface Fault {
  /** The row's place, from 0, unless the fault is the whole table's. */
  row: number | null;
  text: Text;
  code: RefusalCode;
}

const FURTHEST = 2_000_000;
const DAYS_IN: [RegExp, number][] = [
  [/^(h|hrs?|hours?)$/, 1 / 24],
  [/^(d|days?|)$/, 1],
  [/^(w|wks?|weeks?)$/, 7],
  [/^(mo|months?)$/, 30],
  [/^(y|yrs?|years?)$/, 365],
];

export function spanText({ from, to }: Span): string {
  return from === to ? String(from) : `${from}–${to}`;
}

function daysPer(unit: string): number | undefined {
  return DAYS_IN.find(([names]) => names.test(unit))?.[1];
}

/** Rest comes by the day, so any part of one is one. */
export function wholeDays(days: number): number {
  return Math.min(LIMITS.days, Math.max(1, Math.ceil(days - 1e-9)));
}

/** Of a length such as "2 weeks". A bare number is in the `usual` unit. */
export function daysIn(text: string, usual: string = 'days'): number | undefined {
  const [, count, unit = usual] = /^(\d{1,5}(?:[.,]\d{1,2})?) ?([a-z]+)?$/.exec(inEnglish(text)) ?? [];
  const days = daysPer(unit);
  return count && days ? Number(count.replace(',', '.')) * days : undefined;
}

export function restDiceOf(text: string): { notation: Notation; days: number } {
  const [, dice = '', unit = ''] = /^(.*?)(?: ([a-z]+))?$/.exec(inEnglish(fold(text))) ?? [];
  const days = daysPer(unit) ?? refuse('bad_argument', m('dice.restCountedHours', { typed: quoted(unit) }));
  if (!/d[\d%]/.test(dice)) refuse('bad_argument', m('dice.noLengthRest', { typed: quoted(text) }));
  return { notation: parseNotation(dice), days };
}

/** N3: a table whose rows start where a 66-sided die does was stored before d66 meant two d6, and keeps that die. */
export function notationOf({ dice, rows, modifier, perInjury }: InjuryTable): Notation {
  const old = dice.includes('66') && !modifier && !perInjury && attempt(() => parseNotation(dice, true));
  const lowest = Math.min(...rows.map(({ from }) => from));
  return old && !('ok' in old) && rangeOf(old).lowest === lowest ? old : parseNotation(dice);
}

function checkRow(given: unknown, place: number): Row {
  const { from, to = from, name, effect, outcome = 'injury', restDays, restDice, next } = isRecord(given) ? given : {};
  const row = m('dice.row', { place });
  const rest = fold(checkText(m('dice.rowRest', { row }), restDice ?? '', LIMITS.name));
  // An editor has one field for both, so "2 weeks" may come where dice would.
  const fixed = daysIn(rest);
  const dice = fixed === undefined ? rest : '';
  const onward = checkText(m('dice.rowNext', { row }), next ?? '', LIMITS.rowName);
  const checked: Row = {
    from: checkNumber(m('dice.rowLowest', { row }), from, -FURTHEST, FURTHEST),
    to: checkNumber(m('dice.rowHighest', { row }), to, -FURTHEST, FURTHEST),
    name: checkText(m('dice.rowName', { row }), name ?? '', LIMITS.rowName),
    effect: checkText(m('dice.rowEffect', { row }), effect ?? '', LIMITS.rowEffect),
    outcome:
      ROW_OUTCOMES.find((known) => known === outcome) ??
      refuse(
        'bad_argument',
        m('dice.outcome', {
          row,
          list: listed(
            ROW_OUTCOMES.map((one) => gameWord(one)),
            'or',
          ),
        }),
      ),
    restDays:
      fixed !== undefined
        ? wholeDays(fixed)
        : rest || restDays === undefined || restDays === null
          ? null
          : checkNumber(m('dice.daysRest', { row }), restDays, 1, LIMITS.days),
    ...(dice && restDiceOf(dice) && { restDice: dice }),
    ...(onward && { next: onward }),
  };
  if (checked.name === '') refuse('bad_argument', m('dice.noName', { row }));
  if (checked.to < checked.from)
    refuse('bad_argument', m('dice.runsBackwardsFrom', { row, from: checked.from, to: checked.to }));
  return checked;
}

/** C2. `rows` are in order, each with its place as it was given. Unless they are the `whole` table, a gap may be an unread row. */
function coverageFaults(
  table: InjuryTable,
  notation: Notation,
  rows: (Row & { at: number })[],
  whole: boolean,
): Fault[] {
  const { lowest, highest } = rangeOf(notation);
  const totals = totalsOf(notation.term);
  const open = table.modifier || table.perInjury || diceIn(notation.term).some(({ explodes }) => explodes);
  const named = ({ at, name }: (typeof rows)[number]): Text => m('dice.rowAt', { at: at + 1, typed: quoted(name) });
  const uncovered = (from: number, to: number): string | undefined => {
    const [first] = totals.filter((span) => span.to >= from && span.from <= to && from <= to);
    return first && spanText({ from: Math.max(from, first.from), to: Math.min(to, first.to) });
  };
  return rows.flatMap((row, i) => {
    const before = rows
      .slice(0, i)
      .reduce<(typeof rows)[number] | undefined>((a, b) => (a && a.to > b.to ? a : b), undefined);
    const gap = uncovered((before?.to ?? lowest - 1) + 1, row.from - 1);
    const after = i === rows.length - 1 && uncovered(Math.max(row.to, before?.to ?? row.to) + 1, highest);
    return [
      !open &&
        (row.from < lowest || row.to > highest) &&
        m('dice.rowOutOfReach', { text: notation.text, lowest, highest, row: named(row), span: spanText(row) }),
      before &&
        row.from <= before.to &&
        m('dice.overlapBoth', {
          row: named(before),
          other: named(row),
          span: spanText({ from: row.from, to: Math.min(row.to, before.to) }),
        }),
      whole && gap && m('dice.gapBefore', { row: named(row), gap }),
      whole && after && m('dice.gapAfter', { row: named(row), text: notation.text, after }),
    ].flatMap((text): Fault[] => (text ? [{ row: row.at, text, code: 'bad_argument' }] : []));
  });
}

/** Every fault at once. With none, `table` can be played. */
export function examineTable(given: unknown): { table: InjuryTable; faults: Fault[] } {
  const fields = isRecord(given) ? given : {};
  const faults: Fault[] = [];
  const noting = <T extends object>(row: number | null, work: () => T): T | undefined => {
    const result = attempt(work);
    if (!('ok' in result)) return result;
    faults.push({ row, text: result.reply, code: result.code });
    return undefined;
  };
  const all = noting(null, (): unknown[] => {
    if (!Array.isArray(fields.rows) || fields.rows.length === 0) refuse('bad_argument', m('dice.tableNeedsDice'));
    if (fields.rows.length > LIMITS.tableRows)
      refuse('over_limit', m('dice.limitRowsTable', { most: LIMITS.tableRows, count: fields.rows.length }));
    return fields.rows;
  });
  const placed = (all ?? []).flatMap((row, at) => noting(at, () => ({ ...checkRow(row, at + 1), at })) ?? []);
  placed.sort((a, b) => a.from - b.from);
  const table: InjuryTable = {
    title: noting(null, () => [checkText(m('dice.tableTitle'), fields.title ?? '', LIMITS.rowName)])?.[0] ?? '',
    dice: '',
    rows: placed.map(({ at, ...row }) => row),
    ...(fields.modifier === true && { modifier: true }),
    ...(fields.perInjury === true && { perInjury: true }),
  };
  const notation = noting(null, () =>
    notationOf({ ...table, dice: checkText(m('dice.tableDice'), fields.dice, LIMITS.name) }),
  );
  if (notation) faults.push(...coverageFaults(table, notation, placed, placed.length === all?.length));
  return { table: { ...table, dice: notation?.text ?? '' }, faults };
}

export function checkTable(given: unknown): InjuryTable {
  const { table, faults } = examineTable(given);
  return faults[0] ? refuse(faults[0].code, faults[0].text) : table;
}
