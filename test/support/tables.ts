import { checkTable } from '../../src/rules/core/dice/injury-table.ts';

const row = (from, to, name, more) => ({ from, to, name, ...more });
/** A library with a row of every kind. */
export const TABLES = [
  {
    title: 'Fire',
    dice: 'd6',
    modifier: true,
    rows: [
      row(1, 2, 'Singed', { outcome: 'nothing' }),
      row(3, 4, 'Burn', { restDays: 3 }),
      row(5, 5, 'Blister', { restDice: '1d4 weeks' }),
      row(6, 6, 'Thrown', { outcome: 'nothing', next: 'Falling' }),
      row(7, 8, 'Ablaze', { outcome: 'dying' }),
      row(9, 9, 'Ash', { outcome: 'dead' }),
    ],
  },
  {
    title: 'Falling',
    dice: 'd4',
    perInjury: true,
    rows: [row(1, 2, 'Bruise'), row(3, 3, 'Break'), row(4, 5, 'Further', { next: 'Falling' })],
  },
].map(checkTable);

export function libraryOf(tables) {
  return { titles: tables.map(({ title }, id) => ({ id: String(id), title })), table: (id) => tables[id] };
}

export async function addTables(stream, tables = TABLES) {
  for (const table of tables) {
    const { status, reply } = await stream.gm('POST', '/tables', { table });
    if (status !== 201) throw new Error(reply);
  }
}

/** As large as a table can be, in three-byte letters. */
export const largestTable = (title) => ({
  title,
  dice: 'd200',
  rows: Array.from({ length: 200 }, (_, i) => ({ from: i + 1, name: '傷'.repeat(80), effect: '痛'.repeat(600) })),
});
