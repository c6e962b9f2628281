// Tables in the shapes that groups have them.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTable } from '../../src/tables/read.ts';
import { writeTable } from '../../src/tables/write.ts';
import { rendered } from '../support/render.ts';

const sample = (name) => readFileSync(`test/tables/samples/${name}`, 'utf8');
const lineOf = ({ from, to, name, effect, outcome, restDays, restDice, next }) =>
  [`${from}-${to} ${name}`, effect, outcome !== 'injury' && outcome, restDice ?? restDays, next]
    .filter(Boolean)
    .join(' | ');

function told(text, roles) {
  const { ok, reply, tables } = rendered(readTable(text, roles));
  expect(ok, reply).toBe(true);
  return tables.flatMap(({ title, dice, modifier, rows }) => [
    `# ${title} ${dice}${modifier ? ' +' : ''}`,
    ...rows.map(lineOf),
  ]);
}
const marksOf = (text) =>
  rendered(readTable(text)).drafts[0].marks.map((marks) => marks.map(({ text }) => text).join(' '));

test.each(
  Object.entries({
    'two-tables.md': [
      '# Fire d4',
      '1-1 Seared eyes | Cannot see past arm’s length.',
      '2-4 Singed | Smells of smoke.',
      '# Falling d6',
      '1-2 Split heel | Half speed.',
      '3-6 Winded | Loses a turn.',
    ],
    'd66.csv': [
      '#  d66',
      '11-26 Split lip | None. | 1',
      '31-46 Torn shoulder | One hand only. | 6',
      '51-63 Lost ear | Hard of hearing.',
      '64-65 Opened artery | Bleeds out unless bound. | dying | 12',
      '66-66 Cleft skull | Dies at once. | dead',
    ],
    'foundry.json': ['# Knocks 1d6', '1-3 Chipped tooth | Whistles when speaking.', '4-6 Wrenched knee | Cannot run.'],
    'list-with-modifier.txt': [
      '# The last blow 1d6 +',
      '1-2 Shaken | Drops whatever is held and spends a turn finding it.',
      '3-4 Gashed | Bleeds until bound.',
      '5-7 Maimed | see the limb table',
      '8-8 Killed outright | dead',
      '9-9 Instant death | nothing is left to bury | dead',
    ],
    'effects-below.md': [
      '#  d4',
      '1-1 Jaw | Cannot speak clearly.',
      '2-2 Hip | Walks with a stick.',
      '3-4 Bruise | Only to be seen.',
    ],
    'quote-and-months.tsv': [
      '#  d4',
      '1-1 Dead | The end | dead',
      '2-2 Ribs | "Not again!" No running | 60',
      '3-3 Arm | No shield | 30',
      '4-4 Winded | Only a moment | 1',
    ],
    'two-halves.tsv': ['#  d6', '1-1 Nick', '2-2 Cut', '3-3 Sprain', '4-4 Fracture', '5-5 Rupture', '6-6 Dead | dead'],
    'dc-and-dice.csv': ['#  d4', '1-1 Fever | Healing DC: 20 | 1d4 weeks', '2-4 Chill | Healing DC: 10 | 2'],
    'pdf-gaps.txt': [
      '# WHAT THE FALL DID d6',
      '1-1 crushed chest | (ribs, lungs and whatever else was in the way) die in 1d4 rounds. | dying',
      '2-3 shattered knee | so that you cannot stand without a crutch until it has been set.',
      '4-5 wrenched shoulder | and you drop what you were holding.',
      '6-6 no effect | nothing',
    ],
    'paragraphs.txt': [
      '#  d3',
      '1-1 Split lip | You cannot whistle, and hot soup is a trial.',
      '2-2 Twisted ankle | Your speed is halved on rough ground.',
      '3-3 No lasting injury | It looked worse than it was. | nothing',
    ],
    'no-headings.tsv': [
      '#  d4',
      '1-1 Run through | Death | dead',
      '2-2 Cut arm | No shield',
      '3-3 No injury | None | nothing',
      '4-4 Nothing happens | None | nothing',
    ],
    'by-column.md': [
      ...['# Fire d4', '1-1 Charred hand', '2-3 Blisters', '4-4 Singed hair'],
      ...['# Cold d4', '1-1 Frostbite', '2-3 Numb fingers', '4-4 Shivers'],
      ...['# Falling d4', '1-1 Broken hip', '2-3 Sprain', '4-4 Bruises'],
    ],
    'long-sentence.txt': [
      '#  d2',
      `1-1 Every night for the rest of the season… | ${sample('long-sentence.txt').split('\n')[0].slice(3)}`,
      '2-2 Black eye',
    ],
    'foundry-markup.json': [
      '# Flash 1d2',
      '1-1 Dazzled | Blinded for 1d4 rounds.',
      '2-2 Reeling | Constitution save, DC 15 or drop something.',
    ],
  }),
)('%s is read rightly', (name, reading) => {
  expect(told(sample(name))).toEqual(reading);
});

test.each([
  [
    'a PDF whose lines wrap before a number',
    'Knocks\nd6 Injury\n1 Limp. Speed falls by\n2 paces. Make a DC\n15 Balance check.\n2–6 Graze. It stings.',
    ['# Knocks d6', '1-1 Limp | Speed falls by 2 paces. Make a DC 15 Balance check.', '2-6 Graze | It stings.'],
  ],
  ['a cell on each line', 'd4\n1\nLimp\nHalf speed\n2-4\nGraze', ['#  d4', '1-1 Limp | Half speed', '2-4 Graze']],
  [
    'two lists with no gap, one of which leads to the other',
    'Body\n1 Graze\n2-4 Roll on the Limbs table\nLimbs\n1-2 Arm\n3-4 Leg',
    ['# Body d4', '1-1 Graze', '2-4 Roll on the Limbs table | nothing | Limbs', '# Limbs d4', '1-2 Arm', '3-4 Leg'],
  ],
  [
    'rest that is told in words',
    '1-2 Cracked shin (left or right), 2d4+1 weeks to heal\n3-4 Cut: heals in 3 days',
    ['#  d4', '1-2 Cracked shin | (left or right), 2d4+1 weeks to heal | 2d4+1 weeks', '3-4 Cut | heals in 3 days | 3'],
  ],
  [
    'a recovery column that says more than a length',
    'd4,Injury,Effect,Recovery\n1,Daze,-,Long rest\n2-4,Break,Useless,1d6 weeks or a spell',
    ['#  d4', '1-1 Daze | 1', '2-4 Break | Useless · 1d6 weeks or a spell | 1d6 weeks'],
  ],
  [
    'headings that beat what the cells look like',
    'd4,Name,Effect,Outcome\n1-2,A,Death,injury\n3-4,B,None,injury',
    ['#  d4', '1-2 A | Death', '3-4 B | None'],
  ],
  [
    'a long sentence that ends in brackets',
    `1-4 ${'It aches and aches '.repeat(5)}(for good).`,
    ['#  d4', `1-4 It aches and aches It aches and aches… | ${'It aches and aches '.repeat(5)}(for good).`],
  ],
  [
    'a list with a note after it, which is no row’s',
    '1 Nick\n\n2-4 Cut\n\nUse these with care.',
    ['#  d4', '1-1 Nick', '2-4 Cut'],
  ],
  [
    'other kinds of Foundry’s markup',
    JSON.stringify({
      formula: 'd4',
      results: [
        {
          range: [1, 4],
          name: 'Burn',
          description:
            '@Check[fortitude|dc:18] or @Damage[1d6[fire]], [[/damage 2d4 type=cold average=true]], [[2d6]] and &Reference[condition=prone] by @Item[Torch].',
        },
      ],
    }),
    ['#  d4', '1-4 Burn | fortitude check, DC 18 or 1d6 fire, 2d4 cold, 2d6 and prone by Torch.'],
  ],
])('reads %s', (_, text, reading) => {
  expect(told(text)).toEqual(reading);
});

test('each guess is marked on its own row', () => {
  expect(marksOf(sample('d66.csv'))).toEqual(
    [/next rest/, /^$/, /never heals/, /lethal.*dying/, /lethal.*kill/].map((words) => expect.stringMatching(words)),
  );
  expect([
    marksOf(sample('pdf-gaps.txt'))[1],
    marksOf(sample('paragraphs.txt'))[0],
    marksOf(sample('foundry-markup.json'))[1],
  ]).toEqual(
    [/rest of its sentence/, /its effect/, /only Foundry can name/].map((words) => expect.stringMatching(words)),
  );
  expect(marksOf('1 Fester: if it spreads, you die\n2-4 Roll twice')).toEqual([
    'It speaks of death. If it is deadly, change its outcome.',
    expect.stringContaining('another roll'),
  ]);
});

test('bad cells are all marked at once, and the rest of the table is still read', () => {
  const { ok, drafts } = rendered(
    readTable('d4,Name,Outcome,Days\n1,A,dead,\n2,B,maimed,3\nthree,C,injury,\n4,D,injury,ages'),
  );
  expect(ok).toBe(false);
  expect(drafts[0].table.rows.map(lineOf)).toEqual(['1-1 A | dead', '2-2 B | 3', '3-3 C', '4-4 D']);
  expect(drafts[0].marks.map((marks) => marks.some(({ fault }) => fault))).toEqual([false, true, true, true]);
});

test('the GM can say what a column is', () => {
  expect(told(sample('dc-and-dice.csv'), [['name', 'rest', 'ignored']])).toEqual([
    '#  d4',
    '1-1 Fever | 20',
    '2-4 Chill | 10',
  ]);
});

test.each([
  ['x'.repeat(1024 * 1024 + 1), '1 MB'],
  [Array.from({ length: 201 }, (_, i) => `${i + 1},A`).join('\n'), '200 rows'],
  ['T\n1-3,A\n4-6,B\n\n'.repeat(31), '30 tables'],
])('past a limit, the refusal names it (%#)', (text, limit) => {
  expect(rendered(readTable(text))).toMatchObject({
    ok: false,
    code: 'over_limit',
    reply: expect.stringContaining(limit),
  });
});

test.each([
  ['deep quotations', `| d4 | Name |\n|---|---|\n| 1-4 | Cut |\n\n${'>'.repeat(5000)}`, { ok: true }],
  ['line separators', 'a\u2028'.repeat(39_000), { code: 'over_limit' }],
  [
    'an object for a name',
    '{"name":{"toString":1},"formula":{"toString":1},"results":[{"range":[1,4]}]}',
    { code: 'bad_argument' },
  ],
  [
    'a range nested deep',
    `{"results":[{"name":"Cut","range":${'['.repeat(9000)}${']'.repeat(9000)}}]}`,
    { code: 'bad_argument' },
  ],
  [
    'piled accents',
    `1-4 X${'\u0316\u0301'.repeat(4000)}`,
    { table: { rows: [{ name: expect.stringMatching(/^.{31}$/u) }] } },
  ],
])('a paste with %s is read or refused, and never throws', (_, text, answer) => {
  expect(rendered(readTable(text))).toMatchObject(answer);
});

test('a download guards a date with a space in it and a formula after a semicolon, and uploads the same', () => {
  const table = {
    title: 'T',
    dice: 'd4',
    rows: [{ from: 1, to: 4, name: '1 Jan', effect: "x;=1+1;'", outcome: 'injury', restDays: null }],
  };
  expect([writeTable(table), rendered(readTable(writeTable(table))).table]).toEqual([
    expect.stringContaining(",'1 Jan,x;'=1+1;'',"),
    table,
  ]);
});

test.each([
  [
    'penalties named for kinds of harm',
    '| d2 | Injury | Melee penalty | Ranged penalty |\n|-|-|-|-|\n| 1 | Cut | -2 | none |\n| 2 | Scar | none | -1 |',
  ],
  ['a footer', '1. Cut\n2. Scar\n\nsee page 12 for healing'],
])('an ordinary table with %s keeps its rows', (_, text) => {
  expect(rendered(readTable(text)).table.rows.map(({ name }) => name)).toEqual(['Cut', 'Scar']);
});
