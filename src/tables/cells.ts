// From pasted text to lines of cells, whichever way it was laid out.
import Papa from 'papaparse';
import { tidy } from '../rules/core/text.ts';
import { listLines, unmarked } from './lists.ts';
import { markdownLines } from './markdown.ts';
import { isDate, isResult } from './ranges.ts';

export interface Line {
  /** As a spreadsheet or an editor numbers it. */
  number: number;
  cells: string[];
}

/** What a spreadsheet would obey, or turn into a number or a date, and what starts with the guard itself. */
export function needsGuard(text: string): boolean {
  return /^([=+\-@']|sep=)|^[\d\s.,:/%-]+$/i.test(text) || isDate(text);
}

/** What a download has after its dice. */
export const OWN_HEADINGS = ['Name', 'Effect', 'Outcome', 'Days of rest'];
const OWN_HEADER = new RegExp(`^\\ufeff?[^,\\n]+,${OWN_HEADINGS}`, 'm');

function unguarded(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell;
}

function delimited(text: string, delimiter: string): string[][] {
  const quoted = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // A cell that only starts with a quotation, as a paste can have, would swallow the rows after it.
  const { data } =
    quoted.errors.length > 0 ? Papa.parse<string[]>(text, { delimiter, newline: '\n', quoteChar: '\0' }) : quoted;
  return data.map((cells) => cells.map((cell) => unguarded(tidy(cell))));
}

/** How many lines have a result in a cell of its own, with words beside it. */
function likelihood(lines: string[][]): number {
  return lines.filter((cells) => cells.filter(Boolean).length > 1 && cells.some(isResult)).length;
}

export function linesIn(pasted: string): Line[] {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/^\ufeff?sep=.$/im, '');
  const layouts = [
    () => delimited(text, '\t'),
    () => markdownLines(text),
    () => delimited(text, ';'),
    () => delimited(text, ','),
    () => delimited(text, '|').map((cells) => cells.map(unmarked)),
    () => listLines(text),
  ];
  const { lines } = (OWN_HEADER.test(text) ? [delimited(text, ',')] : layouts.map((layout) => layout()))
    .map((lines) => ({ lines, score: likelihood(lines) }))
    .reduce((best, layout) => (layout.score > best.score ? layout : best));
  return lines.map((cells, i) => ({ number: i + 1, cells })).filter(({ cells }) => cells.some(Boolean));
}
