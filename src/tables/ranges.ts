// The results that a row covers, as tables print them.

import { rangeInEnglish } from '../messages/typed.ts';
import { fold } from '../rules/core/model/text.ts';

/** An open end, as in `12+` or `3 or less`, is null. */
export interface Range {
  from: number | null;
  to: number | null;
}

const NUMBER = '(-?\\d{1,7})(?:\\.0+)?';
const BETWEEN = new RegExp(`^${NUMBER} ?(?:-{1,2}|~|\\.{2,3}|to) ?${NUMBER}$`);
const SINGLE = new RegExp(`^${NUMBER}$`);
/** Each way of leaving an end open, and the range that its number gives. */
const OPEN_ENDS: [RegExp, (number: number) => Range][] = [
  [new RegExp(`^${NUMBER} ?(?:\\+|(?:or|and) (?:more|higher|greater|above|over|up))$`), (from) => ({ from, to: null })],
  [new RegExp(`^(?:≥|>=|at least) ?${NUMBER}$`), (from) => ({ from, to: null })],
  [new RegExp(`^(?:>|above|over|(?:more|greater) than) ?${NUMBER}$`), (below) => ({ from: below + 1, to: null })],
  [new RegExp(`^${NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under))$`), (to) => ({ from: null, to })],
  [new RegExp(`^(?:≤|<=|up to) ?${NUMBER}$`), (to) => ({ from: null, to })],
  [new RegExp(`^(?:<|below|under|less than) ?${NUMBER}$`), (above) => ({ from: null, to: above - 1 })],
];

const DATES = [
  /^\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}\.?( .*)?$/,
  /^\d{1,2}\/\d{1,2}$/,
  /^\d{1,2}[-./] ?\p{L}{3,5}\.?([- ]\d{2,4})?$/u,
  /^\p{L}{3,5}\.?[- ]\d{1,2}$/u,
  /^\d{1,2}月\d{1,2}日$/,
  // The count of days since 1900 that a date shows once its format is cleared.
  /^4\d{4}$/,
];
const MONTH =
  /jan|feb|f[eé]v|mar|mär|mrz|apr|avr|abr|ma[yi]|jun|jul|jui|aug|ao[uû]|ago|sep|o[ck]t|nov|d[eé][cz]|dic|ene/;

/** A spreadsheet takes `1-3` for the first of March, or the third of January: which one cannot be told afterwards. */
export function isDate(cell: string): boolean {
  const text = fold(cell);
  return DATES.some((date) => date.test(text)) && (!/[a-z]/.test(text) || MONTH.test(text));
}

export function rangeIn(cell: string): Range | undefined {
  const text = rangeInEnglish(fold(cell))
    .replace(/^(?:'|=")|"$/g, '')
    .replace(/(?<=\d)[.):]$/, '');
  // On a percentile table 00 ends the last row, and on a d10 so does 0.
  const top = (digits: string = ''): number => (/^0+$/.test(digits) ? 10 ** digits.length : Number(digits));
  const between = BETWEEN.exec(text);
  if (between) return { from: Number(between[1]), to: Number(between[1]) > 0 ? top(between[2]) : Number(between[2]) };
  for (const [form, rangeOf] of OPEN_ENDS) {
    const number = form.exec(text)?.[1];
    if (number) return rangeOf(Number(number));
  }
  const single = SINGLE.exec(text)?.[1];
  if (single) return single === '00' ? { from: 100, to: 100 } : { from: Number(single), to: Number(single) };
  const listed = text
    .split(/ ?(?:,|&| or | and ) ?/)
    .map((part) => (/^\d{1,7}$/.test(part) ? Number(part) : Number.NaN));
  const [first = Number.NaN] = listed;
  return listed.every((number, i) => number === first + i) ? { from: first, to: first + listed.length - 1 } : undefined;
}

/** It is meant for a row's results, whether or not it can still be read. */
export function isResult(cell: string = ''): boolean {
  return cell.length < 30 && /\d/.test(fold(cell)) && (!!rangeIn(cell) || isDate(cell));
}
