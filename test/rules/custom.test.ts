import { expect, test } from 'vitest';
import { HEADS, MINUTE, story, TAILS } from '../support/story.ts';

const ROWS = [
  { from: 2, name: 'Slain', outcome: 'dead' },
  { from: 3, to: 4, name: 'Gutted', outcome: 'dying' },
  { from: 5, to: 7, name: 'Limp', effect: 'Half speed', restDays: 5 },
  { from: 8, to: 9, name: 'Lost ear' },
  { from: 10, to: 12, name: 'A miss', outcome: 'nothing' },
];
const lay = (t, rows, dice = '2d6') => t.send('options', { changes: { table: { dice, rows } } });

function table(...lines) {
  const t = story('custom', 'add Ana');
  lay(t, ROWS);
  for (const line of lines) t.play(line);
  return t;
}

test.each([
  ['1 1', { status: 'dead' }],
  ['2 2', { status: 'dying', remainingMs: 10 * MINUTE }],
  ['3 4', { status: 'active', injuries: [{ kind: 'Limp', effect: 'Half speed', restDaysLeft: 5 }] }],
  ['4 4', { injuries: [{ kind: 'Lost ear', restDaysLeft: null }] }],
  ['6 6', { status: 'active', injuries: [] }],
])('C1 dice of %s give their row', (faces, card) => {
  expect(table(`Ana rolled ${faces}`).card('Ana')).toMatchObject(card);
});

test.each([
  [ROWS.toSpliced(2, 1), 'gap before row 3 (“Lost ear”): nothing covers 5–7'],
  [ROWS.slice(1), 'gap before row 1 (“Gutted”): nothing covers 2'],
  [ROWS.slice(0, 4), 'gap after row 4 (“Lost ear”): 2d6 can give 10–12'],
  [[...ROWS, { from: 7, name: 'Twice' }], 'row 3 (“Limp”) and row 6 (“Twice”) both cover 7'],
  [[...ROWS, { from: 13, name: 'Beyond' }], '2d6 gives 2 to 12, but row 6 (“Beyond”) is for 13'],
  [ROWS.with(3, { from: 9, to: 8, name: 'Back' }), 'Row 4 runs backwards'],
])('C2 a table that does not cover each result once is refused: %#', (rows, reply) => {
  expect(lay(table(), rows)).toMatchObject({ ok: false, reply: expect.stringContaining(reply) });
});

test('limits: 200 rows', () => {
  const rows = (length) => Array.from({ length }, (_, i) => ({ from: i + 1, name: 'Ouch' }));
  expect(lay(table(), rows(200), 'd200').ok).toBe(true);
  expect(lay(table(), rows(201), 'd201').reply).toContain('200 rows');
});

test('C3 the coin and the rest work without the mark', () => {
  const t = table('Ana rolled 1 2');
  t.wait(10 * MINUTE, [HEADS]);
  expect(t.card('Ana')).toMatchObject({ status: 'resting', badges: [], remainingMs: 60 * MINUTE });
  t.play('Ana', [1, 2]);
  t.wait(10 * MINUTE, [TAILS]);
  expect(t.card('Ana').status).toBe('dead');
});

test('C3 days of rest add up, and the GM can heal what they never would', () => {
  const t = table('Ana rolled 3 3', 'Ana rolled 4 4', 'rest 4d');
  expect(t.refused('heal Ana l')).toContain('Limp or Lost ear');
  t.play('rest 1d');
  expect(t.kinds('Ana')).toEqual(['Lost ear']);
  t.play('heal Ana lost');
  expect(t.kinds('Ana')).toEqual([]);
});

test('C4 editing the table changes no injury already taken, and no log entry', () => {
  const t = table();
  const { entry } = t.play('Ana', [3, 3]);
  const logged = structuredClone(entry);
  lay(t, ROWS.with(2, { from: 5, to: 7, name: 'Sprain', restDays: 1 }));
  expect(t.card('Ana').injuries).toMatchObject([{ kind: 'Limp', effect: 'Half speed', restDaysLeft: 5 }]);
  expect(entry).toEqual(logged);
});

test('what a table typed is not said twice, or given a second full stop', () => {
  const t = story('custom', 'add Ana, Hal');
  lay(
    t,
    [
      { from: 1, name: 'Dead', outcome: 'dead' },
      { from: 2, name: 'Limp', effect: 'Needs a stick' },
    ],
    'd2',
  );
  expect(t.play('Hal rolled 1').reply).toBe('Hal rolls 1: Dead. Hal is dead. (Table dice.)');
  for (const line of ['Ana rolled 2', 'note Ana a bad knee.']) t.play(line);
  expect(t.card('Ana').badges[0].detail).toBe('a bad knee. Needs a stick');
});
