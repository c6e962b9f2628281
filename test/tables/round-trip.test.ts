import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { checkTable } from '../../src/rules/core/dice/injury-table.ts';
import { readTable } from '../../src/tables/read.ts';
import { writeTable } from '../../src/tables/write.ts';
import { rendered } from '../support/render.ts';
import { runs } from '../support/runs.ts';

const TRICKY = [
  'Death',
  'None',
  'dead',
  '1-3',
  '12',
  '10 days',
  '=1+1',
  "'",
  '"',
  ',',
  ';',
  '|',
  '**',
  '<b>',
  'd6',
  'Name',
  '美咲',
  'جرح',
  ': ',
  '3-Jan',
  'roll again on the table',
  'Takes a modifier',
  'sep=;',
  '-',
  '[',
  '{',
  'PK',
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...TRICKY), fc.string({ maxLength: 4 })), { maxLength: 3 })
  .map((parts) => parts.join(''));
const row = fc.record({
  name: text.map((name) => name.trim() || 'A'),
  effect: text,
  outcome: fc.constantFrom('injury', 'nothing', 'dying', 'dead'),
  restDays: fc.option(fc.integer({ min: 1, max: 3650 })),
  restDice: fc.constantFrom('', '', '1d4 weeks', '2d6', 'd3+1 months'),
  next: fc.oneof(fc.constant(''), text),
});
const DICE = [
  ['d20', 1, 20],
  ['2d6+1', 3, 13],
  ['d%', 1, 100],
  ['d66', 11, 66],
  ['d66', 1, 66],
  ['4df', -4, 4],
  ['d10-1', 0, 9],
  ['2d20kl1', 1, 20],
  ['d6-10', -9, -4],
];
const table = fc
  .tuple(text, fc.constantFrom(...DICE), fc.array(row, { minLength: 1, maxLength: 6 }), fc.boolean(), fc.boolean())
  .map(([title, [dice, lowest, highest], rows, modifier, perInjury]) => {
    const last = highest + (modifier ? 3 : 0);
    const placed = rows.map((one, i) => ({ ...one, from: lowest + i, to: i === rows.length - 1 ? last : lowest + i }));
    return checkTable({ title, dice, rows: placed, modifier, perInjury });
  });

test('any table, downloaded and uploaded, is the same table', () => {
  fc.assert(
    fc.property(table, (given) => {
      expect(rendered(readTable(writeTable(given))).tables).toEqual([given]);
    }),
    { seed: 15, numRuns: runs(600, 20_000) },
  );
});

const CELLS = [
  ['d6', 'Injury', 'Effect', 'Outcome', 'Days of rest'],
  ['1', 'Épée, through the heart', '', 'dead', ''],
  ['2-4', 'Ribs', 'Says "ow"; cannot run', 'injury', '14'],
  ['5-6', '美咲の傷', 'Stings', 'injury', '2'],
];
const SAVINGS = {
  delimiter: fc.constantFrom(',', ';', '\t'),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  quotes: fc.boolean(),
  start: fc.constantFrom('', '\ufeff'),
  changes: fc.subarray([
    (rows) => rows.map((cells) => cells.map((cell) => cell.replace(/^\d+$/, '$&.0'))),
    (rows) => rows.map((cells) => cells.map((cell) => cell.replace(/(\d)-/, '$1–'))),
    (rows) => rows.map((cells) => cells.map((cell) => cell.normalize('NFD'))),
    (rows) => rows.map((cells) => cells.map((cell) => ` ${cell.replaceAll(' ', '\u00a0')} `)),
    ([header, ...rows]) => [header.map((cell) => cell.toUpperCase()), ...rows],
    ([header, ...rows]) => [header, ...[...rows].reverse()],
    (rows) => rows.map(([a, b, c, d, e]) => [e, d, a, b, c]),
    (rows) => rows.map((cells) => ['', ...cells, '', '']),
    (rows) => rows.flatMap((cells) => [cells, cells.map(() => '')]),
    (rows) => [rows[0].map((_, i) => (i ? '' : 'Our wounds')), ...rows],
  ]),
};

test('a table reads the same however a spreadsheet or a person has saved it', () => {
  const { rows } = rendered(readTable(Papa.unparse(CELLS))).table;
  expect(rows.map(({ outcome, restDays }) => `${outcome} ${restDays}`)).toEqual(['dead null', 'injury 14', 'injury 2']);
  fc.assert(
    fc.property(fc.record(SAVINGS), ({ start, changes, ...config }) => {
      const saved =
        start +
        Papa.unparse(
          changes.reduce((cells, change) => change(cells), CELLS),
          config,
        );
      expect(rendered(readTable(saved)), saved).toMatchObject({ ok: true, table: { dice: 'd6', rows } });
    }),
    { seed: 15, numRuns: runs(400, 10_000) },
  );
});
