// Reads an injury table as people have one: cells from a spreadsheet, CSV, Markdown or a numbered list.
import { LIMITS } from '../rules/core/limits.ts';
import { attempt, type Refusal, refuse } from '../rules/core/refusal.ts';
import { fold, lengthOf, tidy } from '../rules/core/text.ts';
import { listed, quoted } from '../rules/core/words.ts';
import { checkTable, type InjuryTable, ROW_OUTCOMES, type Row } from '../rules/mechanics/injury-table.ts';
import { parseNotation, rangeOf } from '../rules/mechanics/notation.ts';
import { type Line, linesIn } from './cells.ts';
import { type Columns, columnsOf, DAYS_HEADING, daysIn, outcomeIn } from './columns.ts';
import { isDate, type Range, rangeIn } from './ranges.ts';

export interface Reading {
  ok: true;
  table: InjuryTable;
  /** What was guessed or passed over, for the preview. */
  notes: string[];
}

const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_COLUMNS = 30;
const MOST_LINES = 5000;
const DICE = /(?<![a-z\d])\d*d(?:\d+|%)(?:k[hl]\d*)?(?: ?[+-] ?\d+(?:d\d+)?)*(?![a-z\d])/;

function fault(line: Line, what: string): never {
  return refuse('bad_argument', `Row ${line.number} ${what}`);
}

function checkText(text: string): void {
  if (/^(PK|%PDF|\{\\rtf)/.test(text) || text.includes('\0'))
    refuse('bad_argument', 'That is not a text file. Copy the table’s cells and paste them, or save it as CSV UTF-8.');
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > MOST_LINES)
    refuse('over_limit', `The limit is ${LIMITS.tableRows} rows in a table, and that has ${lines.length} lines.`);
  const garbled = lines.findIndex((line) => line.includes('\ufffd'));
  if (garbled >= 0) {
    refuse(
      'bad_argument',
      `Row ${garbled + 1} has a character that cannot be read, as the file is saved in an older encoding. Save it as “CSV UTF-8”, or copy the cells and paste them.`,
    );
  }
}

/** "Broken arm: it cannot be used" as a name and an effect. */
function divided(text: string): [string, string] {
  const at = /: | [-–—] |\. |\n/.exec(text);
  const parts: [string, string] = at
    ? [text.slice(0, at.index), tidy(text.slice(at.index + at[0].length))]
    : [text.replace(/\.$/, ''), ''];
  return lengthOf(parts[0]) <= LIMITS.rowName
    ? parts
    : [`${[...parts[0]].slice(0, LIMITS.name).join('').trim()}…`, tidy(text)];
}

function wordsOf(line: Line, header: string[], { name, outcome, days, effects }: Columns): Omit<Row, 'from' | 'to'> {
  const cell = (column: number | undefined): string => (column === undefined ? '' : (line.cells[column] ?? ''));
  const labelled = (column: number, i: number): string =>
    i > 0 && header[column] && cell(column) ? `${header[column]}: ${cell(column)}` : cell(column);
  const whole =
    effects.length > 0 || (fold(header[name ?? -1] ?? '') === 'name' && lengthOf(cell(name)) <= LIMITS.rowName);
  const [title, effect] = whole ? [cell(name), effects.map(labelled).filter(Boolean).join(' · ')] : divided(cell(name));
  // With no column for them, a row called Dead kills, and an effect of only "10 days" is its rest.
  const resting = days === undefined && /\d ?[dw]/i.test(effect) ? daysIn(effect, '') : undefined;
  const restDays = resting ?? daysIn(cell(days), header[days ?? -1] ?? '');
  if (restDays === undefined)
    fault(line, `gives ${quoted(cell(days))} for its days of rest. Use a number of days, or leave it empty.`);
  return {
    name: title,
    effect: resting ? '' : effect,
    outcome:
      (outcome === undefined ? (outcomeIn(title) ?? 'injury') : outcomeIn(cell(outcome))) ??
      fault(line, `has the outcome ${quoted(cell(outcome))}. Use ${listed(ROW_OUTCOMES, 'or')}.`),
    restDays,
  };
}

function diceFromRows(ranges: Range[]): string {
  const ends = ranges.flatMap(({ from, to }) => [from, to]).filter((end) => end !== null);
  const lowest = ranges.some(({ from }) => from === null) ? 1 : Math.min(...ends);
  const highest = Math.max(...ends);
  const open = ranges.some(({ to }) => to === null);
  const count = Math.max(1, lowest);
  const sides = USUAL_SIDES.find((sides) => (open ? count * sides >= highest : count * sides === highest));
  if (lowest === 0 && !open) return `d${highest + 1}-1`;
  if (lowest === 1) return `d${sides ?? highest}`;
  if (sides && lowest > 1) return `${count}d${sides}`;
  return refuse(
    'bad_argument',
    `The rows run from ${lowest} to ${highest}, which fits no usual dice. Put the dice above the first column, as in 2d6+1.`,
  );
}

function read(text: string): Reading {
  checkText(text);
  const lines = linesIn(text);
  const wide = lines.find(({ cells }) => cells.slice(MOST_COLUMNS).some(Boolean));
  if (wide) fault(wide, `has more than ${MOST_COLUMNS} columns. Copy only the table.`);
  const isResult = (cell: string = ''): boolean => cell.length < 30 && (!!rangeIn(cell) || isDate(cell));
  const counts = Array.from(
    { length: MOST_COLUMNS },
    (_, column) => lines.filter(({ cells }) => isResult(cells[column])).length,
  );
  const isDays = (column: number): boolean =>
    lines.slice(0, 5).some(({ cells }) => DAYS_HEADING.test(fold(cells[column] ?? '')));
  // Days of rest are numbers too.
  const likely = counts.map((count, column) => (isDays(column) ? 0 : count));
  const column = likely.findIndex((count) => count * 2 > Math.max(...likely));
  const first = lines.findIndex(({ cells }) => isResult(cells[column]));
  if (first < 0) refuse('bad_argument', 'No rows were found. Each needs its number or range, such as 1-3, and a name.');
  const alone = ({ cells }: Line): boolean => cells.filter(Boolean).length === 1;
  const above = lines.slice(0, first);
  const headerLine = above.filter((line) => !alone(line)).at(-1);
  const header = headerLine?.cells.slice(0, MOST_COLUMNS) ?? [];
  const titleLine = above.find((line) => line !== headerLine);
  const body = lines.slice(first).filter((line) => isResult(line.cells[column]) || !alone(line));
  if (body.length > LIMITS.tableRows)
    refuse('over_limit', `The limit is ${LIMITS.tableRows} rows in a table; that one has ${body.length}.`);
  const paired = /^(to|max|maximum|high)$/.test(fold(header[column + 1] ?? ''));
  const ranges = body.map((line) => {
    const cell =
      paired && line.cells[column + 1]
        ? `${line.cells[column]} to ${line.cells[column + 1]}`
        : (line.cells[column] ?? '');
    if (isDate(cell))
      fault(
        line,
        `has ${quoted(cell)}, a date that a spreadsheet made of a range. Format that column as text, or write the range as “1 to 3”.`,
      );
    return (
      rangeIn(cell) ??
      fault(
        line,
        `has ${cell ? quoted(cell) : 'nothing'} where its number or range should be. Write it as 4, 1-3 or 12+.`,
      )
    );
  });
  // A d10 shows its 10 as a 0.
  if (ranges.at(-1)?.to === 0 && ranges.at(-2)?.to === 9) ranges.splice(-1, 1, { from: 10, to: 10 });
  const title = titleLine?.cells.filter(Boolean).join(', ') ?? '';
  const stated = [header[column] ?? '', ...above.flatMap(({ cells }) => cells)]
    .map((cell) => DICE.exec(fold(cell))?.[0])
    .find(Boolean);
  const dice = stated ?? diceFromRows(ranges);
  const { lowest, highest } = rangeOf(parseNotation(dice));
  const columns = columnsOf(
    header,
    body.map(({ cells }) => cells.slice(0, MOST_COLUMNS)),
    paired ? [column, column + 1] : [column],
  );
  const rows = body.map((line, i): Row => {
    const { from = null, to = null } = ranges[i] ?? {};
    return {
      from: from ?? Math.min(lowest, to ?? lowest),
      to: to ?? Math.max(highest, from ?? highest),
      ...wordsOf(line, header, columns),
    };
  });
  const notes = [
    ...(stated ? [] : [`No dice were named, so ${dice} was worked out from the rows.`]),
    ...lines
      .filter((line) => ![headerLine, titleLine, ...body].includes(line))
      .slice(0, 10)
      .map(({ number, cells }) => `Row ${number} was left out: ${quoted(cells.filter(Boolean).join(', '))}.`),
  ];
  return { ok: true, table: { title: [...title].slice(0, LIMITS.rowName).join(''), dice, rows }, notes };
}

/** A table with a gap or an overlap comes back beside its refusal, so that it can be mended in the editor. */
export function readTable(text: string): Reading | (Refusal & Partial<Omit<Reading, 'ok'>>) {
  const reading = attempt(() => read(text));
  if (!reading.ok) return reading;
  const table = attempt(() => checkTable(reading.table));
  return 'ok' in table ? { ...reading, ...table } : { ...reading, table };
}
