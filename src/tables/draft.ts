// One table of a page, as a draft for the GM to look over.

import type { LanguageCode } from '../messages/languages/index.ts';
import { m, quoted } from '../messages/text.ts';
import { languageOf, rangeInEnglish } from '../messages/typed.ts';
import type { ColumnRole, Mark, TableDraft } from '../rules/core/dice/table-draft.ts';
import { LIMITS } from '../rules/core/model/limits.ts';
import { refuse } from '../rules/core/model/refusal.ts';
import type { InjuryTable } from '../rules/core/model/table.ts';
import { fold } from '../rules/core/model/text.ts';
import type { Block } from './blocks.ts';
import type { Line } from './cells.ts';
import { rolesOf, wordsOf } from './columns.ts';
import { meaningOf, unitIn } from './meanings.ts';
import { isDate, type Range, rangeIn } from './ranges.ts';
import { rowOf } from './rows.ts';
import { diceFromRows, reachOf, statedDice } from './table-dice.ts';

/** The lines by which a download says these of itself. */
export const FLAGS = { modifier: 'Takes a modifier', perInjury: 'Adds one for each injury carried' };
const MOST_LEFT_OUT = 10;

const textOf = ({ cells }: Line): string => cells.filter(Boolean).join(', ');

/** A result that cannot be read follows on from the row before, so that the rest can be looked at. */
function rangesOf({ body, column }: Block, paired: boolean): { range: Range; fault?: Mark }[] {
  let reached = 0;
  const read = body.map(({ number, cells }) => {
    const cell = paired && cells[column + 1] ? `${cells[column]} to ${cells[column + 1]}` : (cells[column] ?? '');
    const range = isDate(cell) ? undefined : rangeIn(cell);
    reached = range?.to ?? range?.from ?? reached + 1;
    if (range) return { range };
    const text = isDate(cell)
      ? m('tables.rowDateSpreadsheet', { number, typed: quoted(cell) })
      : m('tables.rowTypedNothing', { number, hasCell: !!cell, typed: quoted(cell) });
    return { range: { from: reached, to: reached }, fault: { text, fault: true as const } };
  });
  // A d10 shows its 10 as a 0.
  if (read.at(-1)?.range.to === 0 && read.at(-2)?.range.to === 9) read.splice(-1, 1, { range: { from: 10, to: 10 } });
  return read;
}

/** The nearest line above that is no sentence. */
function titleIn({ above, own }: Block): Line | undefined {
  const lines = above.filter((line) => !own || !line.cells[1]);
  const brief = lines.filter(
    (line) => textOf(line).length <= LIMITS.rowName && /\p{L}/u.test(textOf(line)) && !reachOf(textOf(line)),
  );
  return own
    ? lines[0]
    : (brief.findLast((line) => !/[.:!]$/.test(textOf(line))) ?? (above.length === 1 ? brief[0] : undefined));
}

/** `given` says what the columns are, where the GM has. `next` is the table after it on the page. */
export function draftOf(
  block: Block,
  given: ColumnRole[] | null | undefined,
  next: Block | undefined,
  language: LanguageCode,
): TableDraft {
  const { column, header, body, above, loose, own } = block;
  if (body.length > LIMITS.tableRows)
    refuse('over_limit', m('tables.limitRowsTable', { most: LIMITS.tableRows, count: body.length }));
  const paired = /^(to|max|maximum|high)$/.test(rangeInEnglish(fold(header[column + 1] ?? '')));
  const read = rangesOf(block, paired);
  const ranges = read.map(({ range }) => range);
  const prose = above.map(textOf).reverse();
  const stated = statedDice(header[column] ?? '', prose, ranges);
  const dice = stated ?? diceFromRows(ranges);
  const { lowest = 1, highest = 1 } = reachOf(dice ?? '') ?? {};

  const filled = (at: number): string[] => body.map(({ cells }) => cells[at] ?? '').filter(Boolean);
  const width = Math.max(...body.map(({ cells }) => cells.length));
  const used = Array.from({ length: width }, (_, at) => at).filter(
    (at) => at !== column && !(paired && at === column + 1) && filled(at).length > 0,
  );
  const guessed = rolesOf(
    used.map((at) => header[at] ?? ''),
    used.map(filled),
  );
  const columns = used.map((at, i) => ({
    heading: header[at] ?? '',
    sample: (filled(at)[0] ?? '').slice(0, 60),
    role: given?.[i] ?? guessed[i] ?? 'effect',
  }));

  const titleLine = titleIn(block);
  const spent = new Set([titleLine, ...(next?.above ?? []), ...(own ? above : [])]);
  const glossary = new Map<string, { line: Line; effect: string }>();
  for (const line of loose.toReversed()) {
    const [, name, effect] = /^(.{1,80}?)(?:[:.]| [-–—]) (.+)$/.exec(textOf(line)) ?? [];
    if (name && effect) glossary.set(fold(name), { line, effect });
  }
  const below = (name: string): string => {
    const found = glossary.get(fold(name));
    spent.add(found?.line);
    return found?.effect ?? '';
  };
  const sample = [...header, ...body.flatMap(({ cells }) => cells)].join('\n').slice(0, 5000);
  const languages = { campaign: language, table: languageOf(fold(sample), language) };
  const lines = body.map(({ number, cells, guess }, i) => {
    const { range: { from = null, to = null } = {}, fault } = read[i] ?? {};
    const { row, marks } = rowOf(
      columns.map((one, n) => ({ ...one, text: cells[used[n] ?? -1] ?? '' })),
      number,
      own,
      below,
      languages,
    );
    const span = { from: from ?? Math.min(lowest, to ?? lowest), to: to ?? Math.max(highest, from ?? highest) };
    return {
      row: { ...span, ...row },
      marks: [...(fault ? [fault] : []), ...(guess ? [{ text: guess }] : []), ...marks],
    };
  });

  const said = [header[column] ?? '', ...prose];
  const flagged = (flag: keyof typeof FLAGS, words: RegExp): boolean =>
    own
      ? above.some(({ cells }) => cells[0] === FLAGS[flag] && cells[1] === 'yes')
      : said.some((text) => words.test(meaningOf(text)));
  const perInjury = flagged('perInjury', /(\+ ?1|one) (for|per) (each |every )?(\w+ ){0,2}(injur|wound)/);
  const beyond = lines.some(({ row }) => row.from < lowest || row.to > highest);
  const opens = !own && ranges.some(({ from, to }) => from === null || to === null);
  const modifier = (own || beyond) && (opens || flagged('modifier', /d\d+ ?[+-] ?[a-z]|\b(plus|add|modifier)\b/));
  const table: InjuryTable = {
    // A PDF runs the heading of the dice into the title.
    title: titleLine ? textOf(titleLine).replace(own ? '' : /^\d*d\d+ (?=\p{Lu})/u, '') : '',
    dice: dice ?? '',
    rows: lines.map(({ row }) => row),
    ...(modifier && { modifier }),
    ...(perInjury && { perInjury }),
  };
  const leftOut = [...above, ...loose].filter((line) => !spent.has(line));
  const unitless = columns.find(
    ({ role, heading }, i) =>
      role === 'rest' && !unitIn(wordsOf(heading)) && filled(used[i] ?? -1).some((cell) => /^[\dd+]+$/i.test(cell)),
  );
  const notes = [
    ...(block.guess ? [block.guess] : []),
    ...(stated || !dice ? [] : [m('tables.noDiceWere', { dice })]),
    ...(dice ? [] : [m('tables.rowsRangeFits')]),
    ...(modifier && !own ? [m('tables.someRowsLie', { dice: dice ?? '' })] : []),
    ...(unitless ? [m('tables.columnStartsNames', { typed: quoted(unitless.sample) })] : []),
    ...(perInjury && !own ? [m('tables.takenAddOne')] : []),
    ...leftOut
      .slice(0, MOST_LEFT_OUT)
      .map((line) => m('tables.rowLeftOut', { number: line.number, typed: quoted(textOf(line)) })),
    ...(leftOut.length > MOST_LEFT_OUT ? [m('tables.wereMoreLines', { count: leftOut.length - MOST_LEFT_OUT })] : []),
  ];
  return { table, notes, marks: lines.map(({ marks }) => marks), columns };
}
