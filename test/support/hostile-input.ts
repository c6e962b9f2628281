// Seeded nonsense for the three readers, shared by the property tests and the benchmark that times them.

import fc from 'fast-check';
import { commandIn } from '../../src/chat/clean.ts';
import { parseCommand } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { settingsSchema } from '../../src/protocol/settings.ts';
import { parseNotation } from '../../src/rules/core/dice/notation.ts';
import { rangeOf, rollNotation } from '../../src/rules/core/dice/rolling.ts';
import { decide } from '../../src/rules/core/engine/decide.ts';
import { newGame } from '../../src/rules/core/model/fresh.ts';
import { attempt } from '../../src/rules/core/model/refusal.ts';
import { ruleSets, rulesOf } from '../../src/rules/registry.ts';
import { readTable } from '../../src/tables/read.ts';
import { rulebook } from './render.ts';

const dice = (sides, index) => (index % sides) + 1;
const settings = settingsSchema.parse({ name: 'A show' });
const games = ruleSets.map(
  (rules) =>
    decide(
      rulebook,
      newGame(rules, 0),
      { verb: 'add', args: { names: ['Ana', 'Ana Bo', 'Bo', '美咲', 'Link'] } },
      THE_GM,
      0,
      dice,
    ).game,
);

const odd = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom('\ud800', '\u034f', '__proto__', 'constructor', '9'.repeat(30), '-0', '1e9', '"', '\\', '*'),
  fc
    .tuple(fc.constantFrom('1', '.', ' ', '-', '*', '"', 'd', 'a ', '1 '), fc.nat(240))
    .map(([piece, times]) => piece.repeat(times)),
);
const joined = (pieces, glue, maxLength) =>
  fc
    .array(fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 9 }, { arbitrary: odd, weight: 1 }), { maxLength })
    .map((parts) => parts.join(glue));

const WORDS = [
  'Ana',
  'Ana',
  'Bo',
  'An',
  'Link',
  '美',
  ',',
  '1',
  '6',
  '-2',
  '+1',
  '10m',
  '3d',
  '2d6',
  'rolled',
  'tails',
  ...new Set(games.flatMap(({ table }) => [...rulesOf(table).keywords])),
];

export const READERS = {
  chat: {
    inputs: fc.tuple(fc.nat(3), fc.constantFrom('', ...ruleSets[0].anyCommands), joined(WORDS, ' ', 6)),
    clean: [0, 'challenge', 'dc 9 Ana 14 Bo 9'],
    read([which, verb, rest]) {
      const game = games[which];
      const intent = parseCommand(
        rulesOf(game.table),
        game.table,
        commandIn(`!peril ${verb} ${rest}`, settings),
        THE_GM,
      );
      return intent.kind === 'command' ? decide(rulebook, game, intent.command, THE_GM, 0, dice) : intent;
    },
  },
  dice: {
    inputs: joined(
      ['d6', '2d20', 'd', 'D', '1', '0', '100', '%', '+', '-', ' ', 'kh', 'kl', '*', '(', ')', 'dl', 'r1', 'd66', 'dF'],
      '',
      7,
    ),
    clean: '4d6kh3+2',
    read: (text) =>
      attempt(() => {
        const notation = parseNotation(text);
        const { lowest, highest } = rangeOf(notation);
        const { total } = rollNotation(notation, (sides) => sides);
        if (!(total >= lowest && total <= highest)) throw new Error(`${text} gave ${total}`);
        return { ok: true };
      }),
  },
  table: {
    inputs: joined(
      [
        '\n1-3,Arm',
        '\n4-6,Leg',
        '\n7+\t',
        '\n',
        '\r\n',
        ',',
        ';',
        '|',
        '\t',
        '1',
        '00',
        '–',
        '. ',
        'd6',
        'Name',
        'days',
        'dead',
        'to',
        '3-Jan',
      ],
      '',
      10,
    ),
    clean: 'd6,Name\n1-3,Arm\n4-6,Leg',
    read: readTable,
  },
};
