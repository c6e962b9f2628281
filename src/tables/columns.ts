// What each column of a table holds, going by its heading and by what is in it.

import { fold } from '../rules/core/text.ts';
import type { RowOutcome } from '../rules/mechanics/injury-table.ts';

const OUTCOME_WORDS: [RegExp, RowOutcome][] = [
  [/^(|injury|injured|wound)$/, 'injury'],
  [/^(nothing|none|no effect|unharmed|safe)$/, 'nothing'],
  [/^dying$/, 'dying'],
  [/^(dead|death|dies|killed)$/, 'dead'],
];

export const DAYS_HEADING = /^(rest )?(days|weeks)( of rest| to heal)?$/;

export function outcomeIn(cell: string): RowOutcome | undefined {
  return OUTCOME_WORDS.find(([words]) => words.test(fold(cell).replace(/\.$/, '')))?.[1];
}

/** Null for an injury that rest does not heal. */
export function daysIn(cell: string, heading: string): number | null | undefined {
  const text = fold(cell);
  if (/^(|-|0|never|permanent|none|n\/a)$/.test(text)) return null;
  const [, count, unit = fold(heading)] = /^(\d+)(?:[.,]0+)? ?(d|days?|w|wks?|weeks?)?$/.exec(text) ?? [];
  return count === undefined ? undefined : Number(count) * (/^(w|wks?)$|week/.test(unit) ? 7 : 1);
}

export interface Columns {
  name: number | undefined;
  outcome: number | undefined;
  days: number | undefined;
  /** Everything else goes into the effect, so that nothing is lost. */
  effects: number[];
}

export function columnsOf(header: string[], rows: string[][], taken: number[]): Columns {
  const width = Math.max(...rows.map(({ length }) => length));
  const filled = (column: number): string[] => rows.map((cells) => cells[column] ?? '').filter(Boolean);
  let free = Array.from({ length: width }, (_, column) => column).filter(
    (column) => !taken.includes(column) && filled(column).length > 0,
  );
  const claim = (fits: (heading: string, cells: string[]) => boolean): number | undefined => {
    const found = free.find((column) => fits(fold(header[column] ?? ''), filled(column)));
    free = free.filter((column) => column !== found);
    return found;
  };
  const named = claim((heading) => /^(name|injury|wound|title)$/.test(heading));
  const mostly = (cells: string[], reads: (cell: string) => unknown): boolean =>
    cells.filter((cell) => reads(cell) !== undefined).length * 2 > cells.length;
  const days =
    claim((heading) => DAYS_HEADING.test(heading)) ??
    claim(
      (heading, cells) =>
        /^$|day|week|rest|heal|recover/.test(heading) && mostly(cells, (cell) => daysIn(cell, heading)),
    );
  const outcome = named !== undefined || free.length > 1 ? claim((_, cells) => mostly(cells, outcomeIn)) : undefined;
  const name = named ?? claim((heading) => !/effect|descr|detail|note/.test(heading)) ?? claim(() => true);
  return { name, outcome, days, effects: free };
}
