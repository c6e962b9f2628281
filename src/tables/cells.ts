// From pasted text to lines of cells, whichever way it was laid out.
import Papa from 'papaparse';
import { tidy } from '../rules/core/text.ts';
import { isDate, rangeIn } from './ranges.ts';

export interface Line {
  /** As a spreadsheet or an editor numbers it. */
  number: number;
  cells: string[];
}

/** What a spreadsheet would run as a formula, or turn into a number or a date, and what starts with the guard itself. */
export function needsGuard(text: string): boolean {
  return /^[=+\-@']|^[\d\s.,:/%-]+$/.test(text) || isDate(text);
}

const LIST_ITEM =
  /^(?:[-*•] )?(\d+(?: ?(?:[-–—−~]|to) ?\d+)?(?:\+| or (?:more|higher|less|lower))?)(?:[.):] ?| [-–—:] | )(\D.*|\d.*\p{L}.*)$/u;

function unguarded(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell;
}

function unmarked(text: string): string {
  return tidy(
    text
      .replace(/<br ?\/?>/gi, ' ')
      .replace(/(\*{1,3}|__|`)([^*`]{1,200}?)\1/g, '$2')
      .replace(/^#+ /, ''),
  );
}

function delimited(text: string, delimiter: string): string[][] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data.map((cells) =>
    cells.map((cell) => unguarded(tidy(cell))),
  );
}

function markdown(text: string): string[][] {
  return text.split('\n').map((line) => {
    const cells = line
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/);
    return cells.every((cell) => /^:?-+:?$/.test(cell.trim()))
      ? []
      : cells.map((cell) => unmarked(cell.replaceAll('\\|', '|')));
  });
}

/** A list's item may run on over the lines below it, until a blank one. */
function list(text: string): string[][] {
  let open: string[] | undefined;
  return text.split('\n').map((raw) => {
    const line = unmarked(raw);
    const item = LIST_ITEM.exec(line)?.slice(1);
    if (open && !item && line !== '') {
      open[1] += `\n${line}`;
      return [];
    }
    open = item;
    return item ?? [line];
  });
}

/** How many lines have a result in a cell of its own, with words beside it. */
function likelihood(lines: string[][]): number {
  return lines.filter(
    (cells) =>
      cells.filter(Boolean).length > 1 && cells.some((cell) => cell.length < 30 && (rangeIn(cell) || isDate(cell))),
  ).length;
}

export function linesIn(pasted: string): Line[] {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/^\ufeff?sep=.$/im, '');
  const layouts = [delimited(text, '\t'), markdown(text), delimited(text, ';'), delimited(text, ','), list(text)].map(
    (lines) => ({ lines, score: likelihood(lines) }),
  );
  const { lines } = layouts.reduce((best, layout) => (layout.score > best.score ? layout : best));
  return lines.map((cells, i) => ({ number: i + 1, cells })).filter(({ cells }) => cells.some(Boolean));
}
