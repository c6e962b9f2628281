// A numbered list, or a table that a PDF has reduced to wrapped lines.

import { m, type Text } from '../messages/text.ts';
import { rangeWords } from '../messages/typed.ts';
import { LIMITS } from '../rules/core/model/limits.ts';
import { tidy } from '../rules/core/model/text.ts';
import { meaningOf } from './meanings.ts';
import { isResult, rangeIn } from './ranges.ts';

/** A range's words, in any language: "to", and "or more". */
const [TO, OPEN] = [rangeWords('to'), rangeWords('or more', 'or less')];
const ITEM = new RegExp(
  String.raw`^(?:[-*•] )?(\d+(?: ?(?:[-–—−~]|to|${TO}) ?\d+|(?:, ?\d+(?=[ ,.):]))+)?(?:\+| (?:(?:or|and) (?:more|higher|less|lower|above|below|up|under)|${OPEN})(?!\p{L}))?|[<>≤≥]=?\d+)(?:[.):] ?| [-–—:] | )(\D.*|\d.*\p{L}.*)$`,
  'u',
);
/** Any other result starts a row only if it is set off, as a sentence can wrap just before "-2 to hit". */
const SET_OFF = /^(?:[-*•] )?(.{1,24}?)(?:[:)] ?| [–—] )(.*\p{L}.*)$/u;
const HEADER = /^(\d*d(?:\d+|%)|roll) ((?:injury|result|effect|wound|description|name|outcome)s?(?: \w+){0,2})$/i;
const STOPPED = /[.!?)”"。]$/;
/** How far ahead the next row is looked for. */
const NEAR = 12;

export function unmarked(text: string): string {
  return tidy(
    text
      .replace(/<br ?\/?>/gi, ' ')
      .replace(/(\*{1,3}|__|`)([^*`]{1,200}?)\1/g, '$2')
      .replace(/^#+ /, ''),
  );
}

function headerIn(line: string = ''): string[] | undefined {
  const gap = line.indexOf(' ');
  return line.length < 80 && HEADER.test(meaningOf(line)) ? [line.slice(0, gap), line.slice(gap + 1)] : undefined;
}

function itemIn(line: string = ''): string[] | undefined {
  const [setOff, usual] = [SET_OFF.exec(line)?.slice(1), ITEM.exec(line)?.slice(1)];
  const longer = setOff && (setOff[0]?.length ?? 0) > (usual?.[0]?.length ?? 0) && rangeIn(setOff[0] ?? '');
  return longer ? setOff : usual;
}

function startOf(item: string[] | undefined): number {
  const range = rangeIn(item?.[0] ?? '');
  return range?.from ?? range?.to ?? Number.NaN;
}

/** Where each cell came on a line of its own, a result takes the words below it. */
function gathered(lines: string[]): string[] {
  if (lines.filter((line) => isResult(line)).length <= lines.filter((line) => !isResult(line) && itemIn(line)).length)
    return lines;
  const joined = [...lines];
  for (const [i, line] of lines.entries()) {
    const below = lines[i + 1] ? i + 1 : i + 2;
    if (isResult(line) && lines[below] && !isResult(lines[below]))
      joined.splice(i, below - i + 1, ...Array<string>(below - i).fill(''), `${line}: ${lines[below]}`);
  }
  return joined;
}

/** A sentence can wrap just before a number, as in "reduced by / 5 feet". */
function runsOn(open: string[], last: string, lines: string[], at: number, first: number): boolean {
  const [, number, words = ''] = /^(\d+) (.+)/.exec(lines[at] ?? '') ?? [];
  if (!number || itemIn(lines[at])?.[0] !== number || STOPPED.test(last)) return false;
  if (/^\p{Ll}/u.test(words) && /^\p{Lu}/u.test(open[1] ?? '')) return true;
  const due = (rangeIn(open[0] ?? '')?.to ?? Number.NaN) + 1;
  const follows = (line: string): boolean => startOf(itemIn(line)) === due;
  return Number(number) !== due && Number(number) > first && lines.slice(at + 1, at + NEAR).some(follows);
}

const isProse = (line: string = ''): boolean => STOPPED.test(line) && !itemIn(line);

const SHORTEST_WRAPPED = 30;

/** Most of its items are a heading with a paragraph below. */
function hasParagraphs(lines: string[]): boolean {
  const written = lines.filter(Boolean);
  const followed = written.flatMap((line, i) =>
    itemIn(line) ? isProse(written[i + 1]) && !/^\p{Ll}/u.test(written[i + 1] ?? '') : [],
  );
  return followed.length > 1 && followed.filter(Boolean).length * 2 > followed.length;
}

/** An item may run on over the lines below it. Past a blank one, only the rest of its sentence does, or its paragraphs. */
export function listLines(text: string): { cells: string[]; guess?: Text }[] {
  const lines = gathered(text.split('\n').map(unmarked));
  const first = startOf(itemIn(lines.find((line) => itemIn(line))));
  const lastItemAt = lines.findLastIndex((line) => itemIn(line));
  const paragraphed = hasParagraphs(lines);
  const stopping = lines.slice(0, lastItemAt).some((line) => itemIn(line) && STOPPED.test(line));
  let open: ReturnType<typeof listLines>[number] | undefined;
  /** The line that was last put into it. */
  let last = '';
  return lines.map((line, i) => {
    if (line === '') return { cells: [] };
    const header = headerIn(line);
    const gap = lines[i - 1] === '';
    const item = open && runsOn(open.cells, last, lines, i, first) ? undefined : itemIn(line);
    const below = lines[i + (headerIn(lines[i + 1]) ? 2 : 1)];
    const heads = header || (startOf(itemIn(below)) <= first && !/^\p{Ll}/u.test(line) && !/[.,]$/.test(line));
    // A short name with no stop is whole, and what follows a gap is a footer.
    const whole = STOPPED.test(last) || (gap && !stopping && last.length < SHORTEST_WRAPPED);
    const unfinished = !whole && (/^[\p{Ll}\d(]/u.test(line) || (!paragraphed && last.length > LIMITS.name));
    const paragraph = paragraphed && isProse(line) && (i < lastItemAt || !open?.guess);
    last = line;
    if (open && !item && !heads && (!gap || unfinished || paragraph)) {
      open.cells[1] += `${unfinished ? ' ' : '\n'}${line}`;
      if (gap) open.guess = m('tables.wordsFromBelow', { hasUnfinished: !!unfinished });
      return { cells: [] };
    }
    open = item && { cells: item };
    return open ?? { cells: header ?? [line] };
  });
}
