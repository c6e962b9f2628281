import { expect, test } from 'vitest';
import { readTable } from '../../src/tables/read.ts';
import { writeTable } from '../../src/tables/write.ts';
import { rendered } from '../support/render.ts';

const row = (from, to, name, effect = '', outcome = 'injury', restDays = null) => ({
  from,
  to,
  name,
  effect,
  outcome,
  restDays,
});
const WOUNDS = [
  row(1, 3, 'Broken arm', 'Useless, for now'),
  row(4, 5, 'Épée cut', 'Bleeds; a lot'),
  row(6, 6, 'Scratch', 'Stings'),
];

test.each([
  [
    'spreadsheet cells',
    'd6\tInjury\tEffect\r\n1-3\tBroken arm\tUseless, for now\r\n4-5\tÉpée cut\tBleeds; a lot\r\n6\tScratch\tStings\r\n',
  ],
  [
    'cells with an empty first column',
    '\t\t\n\t1–3\tBroken arm\tUseless, for now\n\t4—5\tÉpée cut\tBleeds; a lot\n\t6\tScratch\tStings',
  ],
  [
    'CSV with a BOM, a title and blank rows',
    '\ufeffWounds,,\n,,\nRoll,Name,Effect\n1-3,Broken arm,"Useless,\nfor now"\n\n4 - 5,Épée cut,Bleeds; a lot\n6+,Scratch,Stings\n',
  ],
  [
    'CSV with semicolons',
    'sep=;\r1D6;Description;Name\r1 to 3;Useless, for now;Broken arm\r4,5;"Bleeds; a lot";Épée cut\r6;Stings;Scratch',
  ],
  [
    'from and to columns',
    'Min,Max,Name,Effect\n1,3,Broken arm,"Useless, for now"\n4,5,Épée cut,Bleeds; a lot\n6,,Scratch,Stings',
  ],
  [
    'Markdown',
    '## Wounds\n\n| d6 | Injury | Effect |\n|:--:|---|---|\n| 1-3 | **Broken arm** | Useless, for now |\n| 4-5 | Épée cut | Bleeds; a lot |\n| 6 | Scratch | Stings |',
  ],
  [
    'Markdown with one text column',
    'd6 | Injury\n--|--\n1-3 | **Broken arm.** Useless, for now\n4-5 | **Épée cut.** Bleeds; a lot\n6 | **Scratch.** Stings',
  ],
  [
    'a numbered list',
    'Wounds (d6)\n1-3. Broken arm: Useless,\n   for now\n4-5) Épée cut – Bleeds; a lot\n\n6 Scratch - Stings',
  ],
])('C1 reads %s', (_, text) => {
  expect(rendered(readTable(text))).toMatchObject({
    ok: true,
    table: { dice: expect.stringMatching(/^1?d6$/), rows: WOUNDS },
  });
});

test.each([
  [
    '01-05,A\n06-95,B\n96-00,C',
    'd100',
    [
      [1, 5],
      [6, 95],
      [96, 100],
    ],
  ],
  [
    'd%,Name\n01-99,A\n00,B',
    'd%',
    [
      [1, 99],
      [100, 100],
    ],
  ],
  [
    '2-6,A\n7-11,B\n12+,C',
    '2d6',
    [
      [2, 6],
      [7, 11],
      [12, 12],
    ],
  ],
  [
    '1-11,A\n12+,B',
    'd12',
    [
      [1, 11],
      [12, 12],
    ],
  ],
  [
    'd20,Name\n11 or less,A\n12+,B',
    'd20',
    [
      [1, 11],
      [12, 20],
    ],
  ],
  [
    '1-8,A\n9-0,B',
    'd10',
    [
      [1, 8],
      [9, 10],
    ],
  ],
  [
    '1-9,A\n0,B',
    'd10',
    [
      [1, 9],
      [10, 10],
    ],
  ],
  ['2d6+1,Name\n3-13,A', '2d6+1', [[3, 13]]],
])('works out the dice and ranges of %j', (text, dice, ranges) => {
  const { table } = rendered(readTable(text));
  expect([table.dice, table.rows.map(({ from, to }) => [from, to])]).toEqual([dice, ranges]);
});

test('reads outcomes and days, and keeps a column that it does not know', () => {
  const { table } = rendered(
    readTable(
      'd4,Name,Effect,Type,Recovery,Cure\n1,Slain,,Dead,-,\n2-3,Limp,Slow,injury,2 weeks,Splint\n4,Miss,,none,,',
    ),
  );
  expect(table.rows).toEqual([
    row(1, 1, 'Slain', '', 'dead'),
    row(2, 3, 'Limp', 'Slow · Cure: Splint', 'injury', 14),
    row(4, 4, 'Miss', '', 'nothing'),
  ]);
});

test('finds the results wherever their column is, and never takes days for them', () => {
  expect(rendered(readTable('Days of rest,Name,d4\n1,Limp,1-3\n2,Bruise,4')).table.rows).toEqual([
    row(1, 3, 'Limp', '', 'injury', 1),
    row(4, 4, 'Bruise', '', 'injury', 2),
  ]);
  expect(rendered(readTable('d4,Name,Days\n1-4,Limp,1.4E+01')).reply).toContain('Row 2 gives');
});

test('the column that is headed by dice holds the results, though a DC comes before it', () => {
  const { rows } = rendered(readTable('DC,Injury,d4\n20,Fever,1\n10,Chill,2-4')).table;
  expect(rows.map(({ from, to, name }) => [from, to, name])).toEqual([
    [1, 1, 'Fever'],
    [2, 4, 'Chill'],
  ]);
});

test('with no column for them, a row called Dead kills, and “10 days” is its rest', () => {
  expect(rendered(readTable('1-2\tRibs: 10 days\n3\tDead eye\n4\tDead')).table.rows).toEqual([
    row(1, 2, 'Ribs', '', 'injury', 10),
    row(3, 3, 'Dead eye'),
    row(4, 4, 'Dead', '', 'dead'),
  ]);
});

test.each(['3-Jan', 'Jan-03', '03. Mär', '1/3/2026', '2026-01-03', '03.01.2026', '1/3', '46025', '1月3日'])(
  'a range that became %s names its row',
  (date) => {
    expect(rendered(readTable(`d6\tName\n${date}\tArm\n4\tLeg\n5\tRib\n6\tEar`))).toMatchObject({
      ok: false,
      reply: expect.stringMatching(/^Row 2 has .*a date/),
    });
  },
);

test.each([
  ['1,A\n2,B\nthree,C\n4,D', 'Row 3 has “three” where its number'],
  ['d6,Name,Days\n1,A,3\n2,B,4\n3-6,C,ages', 'Row 4 gives “ages” for its rest'],
  ['d6,Name,Outcome\n1,A,dead\n2,B,dying\n3-6,C,maimed', 'Row 4 has the outcome “maimed”'],
  ['1-3,A\n4\ufffd6,B', 'Row 2 has a character that cannot be read'],
  ['1-2,A\n4-6,B', 'gap before row 2 (“B”): nothing covers 3'],
  ['5-9,A\n10-11,B', 'fits no usual dice'],
  ['PK\u0003\u0004', 'not a text file'],
  ['just words', 'No rows were found'],
  ['', 'No rows were found'],
])('%j is refused with its cause', (text, reply) => {
  expect(rendered(readTable(text))).toMatchObject({ ok: false, reply: expect.stringContaining(reply) });
});

test('the preview says what it guessed and what it left out', () => {
  expect(rendered(readTable('1-3,A\n4-6,B\nSee page 12')).notes).toEqual([
    'No dice were named, so d6 was worked out from the rows.',
    'Row 3 was left out: “See page 12”.',
  ]);
});

test('a download stays text in a spreadsheet, and reads back the same', () => {
  const rows = [
    row(1, 3, '=SUM(A1)', '-2 to hit, "badly"', 'injury', 3),
    row(4, 4, '1-3', '@home'),
    row(5, 5, "'Tis: a scratch", '', 'nothing'),
    row(6, 6, '美咲', '+1', 'dead'),
  ];
  const table = { title: '=Title', dice: 'd6', rows };
  const csv = writeTable(table);
  expect(csv.split('\r\n').slice(0, 4)).toEqual([
    "\ufeff'=Title",
    'd6,Name,Effect,Outcome,Days of rest',
    `1 to 3,'=SUM(A1),"'-2 to hit, ""badly""",injury,3`,
    "4,'1-3,'@home,injury,",
  ]);
  expect(rendered(readTable(csv))).toMatchObject({ ok: true, table, notes: [] });
});

const spans = (text) => rendered(readTable(text)).table.rows.map(({ from, to, outcome }) => [from, to, outcome]);

test.each(['<1', '≤0', '<=0', '0-', '0 or less', '0 and below', 'Less than 1', 'Below 1', 'Up to 0'])(
  'C6 a first row of %s is read, in cells and in a list',
  (lowest) => {
    for (const text of [`d6\tResult\n${lowest}\tDead\n1-6\tBreak`, `Roll d6 plus Con.\n${lowest}: Dead\n1-6: Break`])
      expect(spans(text), text).toEqual([
        [0, 0, 'dead'],
        [1, 6, 'injury'],
      ]);
  },
);

test.each(['>6', '≥7', '7+', '7 or above', '7 and up', 'Over 6', 'More than 6'])(
  'C6 a last row of %s is read, in cells and in a list',
  (highest) => {
    for (const text of [`d6\tResult\n1-6\tBreak\n${highest}\tDead`, `Roll d6 plus Con.\n1-6: Break\n${highest}: Dead`])
      expect(spans(text), text).toEqual([
        [1, 6, 'injury'],
        [7, 7, 'dead'],
      ]);
  },
);

test('C6 a list’s rows can be below zero, but a line that wraps at a penalty is no row', () => {
  const { rows } = rendered(readTable('Roll d6 plus Con.\n-2 to 0: Dead\n1-6: Break. You take\n-2 to hit')).table;
  expect(rows).toMatchObject([
    { from: -2, to: 0, outcome: 'dead' },
    { from: 1, to: 6, effect: 'You take -2 to hit' },
  ]);
});

test('a first row whose number cannot be read is a fault, and never the heading', () => {
  expect(rendered(readTable('d6\tResult\nnatural 1\tDead\n2-6\tBreak'))).toMatchObject({
    ok: false,
    reply: expect.stringContaining('Row 2 has “natural 1”'),
    table: { rows: [{ name: 'Dead' }, { name: 'Break' }] },
  });
});

test.each([
  ['Death?', 'No', 'Yes', 'dead'],
  ['Dead', '', 'x', 'dead'],
  ['Dying', 'n', 'y', 'dying'],
  ['Kills', 'No', 'Yes', 'dead'],
])('a column of yes and no headed %s makes a row deadly, and says so', (heading, no, yes, outcome) => {
  const { table, notes } = rendered(readTable(`d4,Injury,${heading}\n1-3,Winded,${no}\n4,Skull split,${yes}`));
  expect(table.rows).toEqual([row(1, 3, 'Winded'), row(4, 4, 'Skull split', '', outcome)]);
  expect(notes).toEqual([expect.stringContaining('Skull split: It is lethal')]);
});

test.each([
  ['Healing time (hrs)', 48, 2, ''],
  ['Recovery (wks)', 2, 14, ''],
  ['Week(s)', 2, 14, ''],
  ['Heal check', 12, null, 'Heal check: 12'],
  ['Healing cost (gp)', 50, null, 'Healing cost (gp): 50'],
  ['Health lost', 3, null, 'Health lost: 3'],
  ['Duration (rounds)', 10, null, 'Duration (rounds): 10'],
  ['Healing time (minutes)', 10, null, 'Healing time (minutes): 10'],
  ['Scar?', 'Yes', null, 'Scar?: Yes'],
])('under the heading %s, %s gives %s days of rest', (heading, cell, days, effect) => {
  expect(rendered(readTable(`d4,Name,${heading}\n1-4,Limp,${cell}`)).table.rows).toEqual([
    row(1, 4, 'Limp', effect, 'injury', days),
  ]);
});

test.each(['Recovery', ''])('numbers with no unit, under the heading %j, are said to be taken for days', (heading) => {
  expect(rendered(readTable(`d4,Name,${heading}\n1-3,Limp,12\n4,Cut,9`)).notes).toEqual([
    expect.stringContaining('days of rest'),
  ]);
});

test.each([
  ['Lose 1 hit die after each long rest.', 'injury', 0],
  ['You narrowly avoid instant death.', 'injury', 1],
  ['You are not killed outright.', 'injury', 1],
  ['You don’t die immediately.', 'injury', 1],
  ['You perish.', 'dead', 1],
  ['You die instantly, and do not rise.', 'dead', 1],
])('the effect “%s” is taken for %s, with %i marks', (effect, outcome, marks) => {
  const { table, notes } = rendered(readTable(`d4\tName\tEffect\n1-4\tBlow\t${effect}`));
  expect([table.rows[0].outcome, notes.length]).toEqual([outcome, marks]);
});
