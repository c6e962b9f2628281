// From pasted text to lines of cells, whichever way it was laid out.

import Papa from 'papaparse';
import type { Text } from '../messages/text.ts';
import { tidy } from '../rules/core/model/text.ts';
import { listLines, unmarked } from './lists.ts';
import { markdownLines } from './markdown.ts';
import { isDate, isResult } from './ranges.ts';

export interface Line {
  /** As a spreadsheet or an editor numbers it. */
  number: number;
  cells: string[];
  /** What was guessed in making it. */
  guess?: Text | undefined;
}

/** What a spreadsheet would obey, or turn into a number or a date, and what starts with the guard itself. */
function needsGuard(text: string): boolean {
  return /^([=+\-@']|sep=)|^[\d\s.,:/%-]+$/i.test(text) || isDate(text) || isDate(text.replace(' ', '-'));
}

/** Where a spreadsheet divides cells at a semicolon, what follows one starts a cell. */
export function guarded(text: string): string {
  return (needsGuard(text) ? `'${text}` : text).replace(/;(?=[=+\-@'"])/g, ";'");
}

/** What a download has after its dice. */
export const OWN_HEADINGS = ['Name', 'Effect', 'Outcome', 'Days of rest'];
const OWN_HEADER = new RegExp(`^\\ufeff?[^,\\n]+,${OWN_HEADINGS}`, 'm');

/** Enough to see that a line has too many for a table. */
const MOST_CELLS = 64;

function unguarded(cell: string): string {
  const text = cell.replace(/;'(?=[=+\-@'"])/g, ';');
  return text.startsWith("'") && needsGuard(text.slice(1)) ? text.slice(1) : text;
}

function delimited(text: string, delimiter: string): string[][] {
  const quoted = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // A cell that only starts with a quotation, as a paste can have, would swallow the rows after it.
  const { data } =
    quoted.errors.length > 0 ? Papa.parse<string[]>(text, { delimiter, newline: '\n', quoteChar: '\0' }) : quoted;
  return data.map((cells) => cells.slice(0, MOST_CELLS).map((cell) => unguarded(tidy(cell))));
}

/** How many lines have a result in a cell of its own, with words beside it. */
function likelihood(lines: Omit<Line, 'number'>[]): number {
  return lines.filter(({ cells }) => cells.filter(Boolean).length > 1 && cells.some(isResult)).length;
}

export function linesIn(pasted: string): Line[] {
  // A pattern's ^ matches after these two, so many of them would make each line many lines long.
  const text = pasted
    .replace(/[\u2028\u2029]/g, ' ')
    .replace(/\r\n?/g, '\n')
    .replace(/^\ufeff?sep=.$/im, '');
  const own = OWN_HEADER.test(text);
  const grids = own
    ? [delimited(text, ',')]
    : [
        delimited(text, '\t'),
        markdownLines(text, MOST_CELLS),
        delimited(text, ';'),
        delimited(text, ','),
        delimited(text, '|').map((cells) => cells.map(unmarked)),
      ];
  const { lines } = [...grids.map((grid) => grid.map((cells) => ({ cells }))), ...(own ? [] : [listLines(text)])]
    .map((lines) => ({ lines, score: likelihood(lines) }))
    .reduce((best, layout) => (layout.score > best.score ? layout : best));
  return lines.map((line, i) => ({ number: i + 1, ...line })).filter(({ cells }) => cells.some(Boolean));
}
