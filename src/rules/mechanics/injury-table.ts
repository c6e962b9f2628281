// C1 and C2: an injury table, and what makes one playable.

import { LIMITS } from '../core/limits.ts';
import { refuse } from '../core/refusal.ts';
import { checkNumber, checkText, isRecord } from '../core/values.ts';
import { listed, quoted } from '../core/words.ts';
import { parseNotation, rangeOf } from './notation.ts';

export const ROW_OUTCOMES = ['injury', 'nothing', 'dying', 'dead'] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];

export interface Row {
  from: number;
  to: number;
  name: string;
  effect: string;
  outcome: RowOutcome;
  /** Null if rest does not heal it. */
  restDays: number | null;
}

export interface InjuryTable {
  title: string;
  dice: string;
  rows: Row[];
}

const FURTHEST = 2_000_000;

export function spanText({ from, to }: { from: number; to: number }): string {
  return from === to ? String(from) : `${from}–${to}`;
}

function checkRow(given: unknown, place: number): Row {
  const { from, to = from, name, effect, outcome = 'injury', restDays } = isRecord(given) ? given : {};
  const row = `Row ${place}`;
  const checked: Row = {
    from: checkNumber(`${row}’s lowest result`, from, -FURTHEST, FURTHEST),
    to: checkNumber(`${row}’s highest result`, to, -FURTHEST, FURTHEST),
    name: checkText(`${row}’s name`, name ?? '', LIMITS.rowName),
    effect: checkText(`${row}’s effect`, effect ?? '', LIMITS.rowEffect),
    outcome:
      ROW_OUTCOMES.find((known) => known === outcome) ??
      refuse('bad_argument', `${row}’s outcome must be ${listed(ROW_OUTCOMES, 'or')}.`),
    restDays:
      restDays === undefined || restDays === null
        ? null
        : checkNumber(`${row}’s days of rest`, restDays, 1, LIMITS.days),
  };
  if (checked.name === '') refuse('bad_argument', `${row} has no name. Give it one.`);
  if (checked.to < checked.from)
    refuse('bad_argument', `${row} runs backwards, from ${checked.from} to ${checked.to}. Put the lower number first.`);
  return checked;
}

export function checkTable(given: unknown): InjuryTable {
  if (!isRecord(given) || !Array.isArray(given.rows) || given.rows.length === 0)
    refuse('bad_argument', 'A table needs dice and at least one row.');
  if (given.rows.length > LIMITS.tableRows)
    refuse('over_limit', `The limit is ${LIMITS.tableRows} rows in a table; that one has ${given.rows.length}.`);
  const notation = parseNotation(checkText('The table’s dice', given.dice, LIMITS.name));
  const { lowest, highest } = rangeOf(notation);
  const rows = given.rows.map((row, i) => checkRow(row, i + 1));
  const named = (row: Row): string => `row ${rows.indexOf(row) + 1} (${quoted(row.name)})`;
  const sorted = [...rows].sort((a, b) => a.from - b.from);
  let before: Row | undefined;
  for (const row of sorted) {
    const next = (before?.to ?? lowest - 1) + 1;
    if (row.from < lowest || row.to > highest) {
      refuse(
        'bad_argument',
        `${notation.text} gives ${lowest} to ${highest}, but ${named(row)} is for ${spanText(row)}. Change the dice or the row.`,
      );
    }
    if (before && row.from < next) {
      refuse(
        'bad_argument',
        `There is an overlap: ${named(before)} and ${named(row)} both cover ${spanText({ from: row.from, to: Math.min(row.to, before.to) })}.`,
      );
    }
    if (row.from > next)
      refuse(
        'bad_argument',
        `There is a gap before ${named(row)}: nothing covers ${spanText({ from: next, to: row.from - 1 })}.`,
      );
    before = row;
  }
  if (before && before.to < highest) {
    refuse(
      'bad_argument',
      `There is a gap after ${named(before)}: ${notation.text} can give ${spanText({ from: before.to + 1, to: highest })}.`,
    );
  }
  return {
    title: checkText('The table’s title', given.title ?? '', LIMITS.rowName),
    dice: notation.text,
    rows: sorted,
  };
}
