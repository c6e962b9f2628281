// Finding the tables among a page's lines.
import { m, type Text } from '../messages/text.ts';
import { refuse } from '../rules/core/model/refusal.ts';
import { fold } from '../rules/core/model/text.ts';
import { type Line, OWN_HEADINGS } from './cells.ts';
import { isRestHeading } from './columns.ts';
import { meaningOf } from './meanings.ts';
import { isResult, rangeIn } from './ranges.ts';

export interface Block {
  /** The column of results. */
  column: number;
  header: string[];
  body: Line[];
  /** The lines before it, where its title and its dice may be. */
  above: Line[];
  /** The lines among and after its rows that are none. */
  loose: Line[];
  /** Peril wrote it, so nothing in it is to be guessed at. */
  own: boolean;
  guess?: Text;
}

const MOST_COLUMNS = 30;

const isAlone = ({ cells }: Line): boolean => cells.filter(Boolean).length === 1;
const isOwnHeader = ({ cells }: Line): boolean => OWN_HEADINGS.every((heading, i) => cells[i + 1] === heading);

/** It has a number where results go, which is neither dice nor the range that a heading may give. */
function isMeantAsRow(line: Line, column: number): boolean {
  const cell = meaningOf(line.cells[column] ?? '');
  return !isAlone(line) && /\d/.test(cell) && !/(\b|\d)[dw] ?[\d%f]|roll|result|table/.test(cell);
}

/** Days of rest, and a DC, are numbers too. */
function resultColumn(lines: Line[]): number {
  const width = Math.max(0, ...lines.map(({ cells }) => Math.min(MOST_COLUMNS, cells.length)));
  const counts = Array.from({ length: width }, (_, column) =>
    lines
      .slice(0, 5)
      .some(
        (line) =>
          !isAlone(line) &&
          !isResult(line.cells[0]) &&
          isRestHeading(line.cells[column] ?? '') &&
          (line.cells[column]?.length ?? 0) < 20,
      )
      ? 0
      : lines.filter(({ cells }) => isResult(cells[column])).length,
  );
  const likely = counts.flatMap((count, column) => (count * 2 > Math.max(...counts) ? column : []));
  const headed = (column: number): boolean =>
    lines
      .slice(0, 5)
      .some(({ cells }) => !cells.some(isResult) && /^(\d*d[\d%]+|roll)$/.test(meaningOf(cells[column] ?? '')));
  return likely.find(headed) ?? likely[0] ?? -1;
}

/** A table printed in two halves, side by side, as one. */
function unfolded(block: Block): Block {
  const { column, header, body } = block;
  const last = rangeIn(body.at(-1)?.cells[column] ?? '')?.to ?? Number.NaN;
  const seam =
    body[0]?.cells.findIndex(
      (cell, i) =>
        i > column + 1 && (header[column] ? header[i] === header[column] : true) && rangeIn(cell)?.from === last + 1,
    ) ?? -1;
  const right = body.map(({ number, cells }) => ({ number, cells: cells.slice(seam - column) }));
  if (seam < 0 || !right.every(({ cells }) => !cells.some(Boolean) || (isResult(cells[column]) && cells[column + 1])))
    return block;
  const rest = unfolded({
    ...block,
    header: header.slice(seam - column),
    body: right.filter(({ cells }) => cells[column]),
  });
  const left = body.map(({ number, cells }) => ({ number, cells: cells.slice(0, seam - column) }));
  return { ...block, header: header.slice(0, seam - column), body: [...left, ...rest.body] };
}

const HARMS =
  /^(acid|bludgeoning|blunt|burning|cold|crushing|cutting|falling|falls?|fire|force|frost|impact|lightning|magic(al)?|melee|necrotic|piercing|poison|psychic|radiant|ranged|slashing|thunder)\b/;

/** Columns that are headed by kinds of harm are a table each, on the same dice. */
function byColumn(block: Block): Block[] {
  const { column, header, body, above, loose } = block;
  const others = header.flatMap((heading, at) => (heading && at !== column ? { heading, at } : []));
  const harms = others.filter(({ heading }) => HARMS.test(fold(heading)));
  // In an ordinary table the injury's name comes first, whatever follows it.
  if (harms.length < 2 || harms.length * 2 <= others.length || harms[0] !== others[0]) return [block];
  return others.map(({ heading, at }, i) => ({
    ...block,
    column: 0,
    header: [header[column] ?? '', ''],
    body: body.map((line) => ({ ...line, cells: [line.cells[column] ?? '', line.cells[at] ?? ''] })),
    above: [...above, { number: 0, cells: [heading] }],
    loose: i === 0 ? loose : [],
    guess: m('tables.eachColumnTaken'),
  }));
}

export function blocksIn(lines: Line[]): Block[] {
  const wide = lines.find(({ cells }) => cells.slice(MOST_COLUMNS).some(Boolean) && cells.some(isResult));
  if (wide) refuse('bad_argument', m('tables.rowMoreThan', { number: wide.number, most: MOST_COLUMNS }));
  const ownAt = lines.findIndex(isOwnHeader);
  const column = ownAt >= 0 ? 0 : resultColumn(lines);
  const blocks: Block[] = [];
  let between: Line[] = [];
  let reached = Number.NEGATIVE_INFINITY;
  /** Words beside no result are a row all the same, unless they are the heading again, as on a new page. */
  const settle = (block: Block | undefined, lines: Line[]): void => {
    for (const line of lines) {
      const isRow = !isAlone(line) && fold(line.cells.join()) !== fold(block?.header.join() ?? '');
      block?.[isRow ? 'body' : 'loose'].push(line);
    }
  };
  for (const [i, line] of lines.entries()) {
    const cell = line.cells[column];
    // A number alone, such as a page's, starts no table.
    if (i <= ownAt || !isResult(cell) || (isAlone(line) && (blocks.length === 0 || between.length > 0))) {
      between.push(line);
      continue;
    }
    const range = rangeIn(cell ?? '');
    const last = blocks.at(-1);
    const again = range && (range.from ?? Number.NEGATIVE_INFINITY) <= reached && range.to !== 0;
    if (!last || (again && between.length > 0)) {
      const body = between.splice(between.findLastIndex((one) => !isMeantAsRow(one, column)) + 1);
      const headerLine = between.filter((one) => !isAlone(one)).at(-1);
      const above = between.filter((one) => one !== headerLine);
      last?.loose.push(...above);
      const header = headerLine?.cells.slice(0, MOST_COLUMNS) ?? [];
      blocks.push({ column, header, body, above, loose: [], own: !!headerLine && isOwnHeader(headerLine) });
    } else {
      settle(last, between);
    }
    between = [];
    blocks.at(-1)?.body.push(line);
    reached = range?.to ?? range?.from ?? reached;
  }
  settle(blocks.at(-1), between);
  return blocks.map(unfolded).flatMap(byColumn);
}
