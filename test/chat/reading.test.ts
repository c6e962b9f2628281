import { expect, test } from 'vitest';
import { helpFor, statusOf } from '../../src/chat/answers.ts';
import { commandIn } from '../../src/chat/clean.ts';
import { parseCommand } from '../../src/chat/parse.ts';
import { fitReply as fitIn } from '../../src/chat/reply.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { settingsSchema } from '../../src/protocol/settings.ts';
import { ruleSets, rulesOf } from '../../src/rules/registry.ts';
import { ENGLISH, rendered } from '../support/render.ts';
import { story, VIEWER } from '../support/story.ts';

const fitReply = (reply, most) => fitIn(reply, ENGLISH, most);
const settings = settingsSchema.parse({ name: 'A show' });
const t = story('whirlwind', 'add Ana, Anabel, Sir Bo, Sir Cy, D’Arcy, Zoë, 美咲, Ανδρέας, Unit 7');
const read = (line, actor = THE_GM, table = t.game.table) =>
  rendered(parseCommand(rulesOf(table), table, commandIn(line, settings), actor));
const named = (line) =>
  read(line).command.args.who.map((id) => t.game.table.party.find((character) => character.id === id).name);

test.each([
  '!peril Ana \u034f',
  '!peril Ana \u{e0000}',
  '@Bo !peril Ana',
  '@テスト !peril Ana',
  '\u0001ACTION !peril Ana\u0001',
  '  !PERIL \u00a0 aNA  ',
  '!peril @Ana,',
  '!peril Ana.',
  '!peril, "Ana"',
  '！ｐｅｒｉｌ\u3000Ａｎａ',
  '!pe\u200bril A\u00adna\u2800',
  '!injury Ana',
])('%j reads as the clean line', (line) => {
  expect(read(line)).toEqual(read('!peril Ana'));
});

test.each(['hello', 'I love !peril', '!perilous', '!rolling', '', 'ACTION !peril'])(
  '%j is ordinary chatter',
  (line) => {
    expect(commandIn(line, settings)).toBe(null);
  },
);

test('the prefix and each short form can be changed or turned off', () => {
  const own = { prefix: '!doom', shortForms: { ...settings.shortForms, roll: '', party: '!who' } };
  expect(['!doom Ana', '!peril', '!roll d6', '!who', '!stabilize Ana'].map((line) => commandIn(line, own))).toEqual([
    'Ana',
    null,
    null,
    '!status',
    '!stabilize Ana',
  ]);
});

test.each([
  ['Ana Anab', ['Ana', 'Anabel']],
  ['sir c, sir bo', ['Sir Cy', 'Sir Bo']],
  ['Sir Bo and Ana', ['Sir Bo', 'Ana']],
  ["d'arcy zoe", ['D’Arcy', 'Zoë']],
  ['Zoe\u0308,美咲、ΑΝΔΡΈΑΣ', ['Zoë', '美咲', 'Ανδρέας']],
  ['Unit 7 Ana', ['Unit 7', 'Ana']],
])('a whole name wins, then a unique beginning: %s', (names, expected) => {
  expect(named(`!peril ${names}`)).toEqual(expected);
});

test.each([
  ['An', '“An” could be Ana or Anabel'],
  ['Ana Sir', '“Sir” could be Sir Bo or Sir Cy'],
  ['Ana Zed', 'Nobody in the party is called “Zed”. The party is Ana, Anabel'],
  ['stabilize', 'That needs a name'],
  ['skip 10', '“10” is not a time with its unit'],
  ['skip 1,5h', 'is not a time'],
  ['check Ana luck', '“luck” is not fitness, dexterity'],
  ['check Ana fitness 9', 'Cannot read “9” there'],
  ['challenge Ana 14 Zoë', 'Each name needs a whole number'],
  ['challenge dc Ana 4', 'is not a whole number'],
  ['Ana rolled six', '“six” is not a face'],
  ['wander', 'There is no “wander” in Whirlwind'],
  ['link Sir Bo', 'That needs chat name'],
  ['set Ana ap +1', '“+1” is not the new number itself'],
  ['pause now', 'Cannot read “now”'],
])('“%s” is refused with its cause', (line, reply) => {
  expect(read(`!peril ${line}`)).toMatchObject({ ok: false, reply: expect.stringContaining(reply) });
});

test.each([
  [
    'challenge dc 9 Ana 14 Unit 7 -1',
    [
      'challenge DC9, Ana: 14, Unit 7: −1',
      'challenge Ana=14 Unit 7 -1 dc=9',
      'challenge dc 9 Ana - 14, Unit 7 – -1',
      'challenge dc ９ @ana 14 unit -1',
    ],
  ],
  ['check Ana fitness +1 adv dc 9', ['check ana FIT dc9 advantage + 1']],
  ['skip 90m', ['skip 1h30m', 'skip 1.5 hours', 'skip 1 hr, 30 mins', 'skip 5400s']],
  ['add Ed, Sir Flo', ['add  Ed,  Sir  Flo.']],
  ['flip Ana rolled tails', ['flip Ana ROLLED T']],
])('other ways of typing “%s” read the same', (clean, others) => {
  expect(read(`!peril ${clean}`).ok).toBe(true);
  const played = (line) =>
    JSON.parse(
      JSON.stringify(read(`!peril ${line}`), (_, value) => (typeof value === 'string' ? value.trim() : value)),
    );
  for (const line of others) expect(played(line), line).toEqual(played(clean));
});

test.each(['All', '12', '7 Up', 'Fitness', 'Ana Rolled', 'ａｎａ', '\u200b'])(
  'the name %j is refused when it is added',
  (name) => {
    expect(t.send('add', { names: [name] })).toMatchObject({ ok: false, code: 'bad_name' });
  },
);

test('a note keeps its commas and the word rolled', () => {
  expect(read('!peril note Ana rolled down, hard!').command).toEqual({
    verb: 'note',
    args: { who: t.id('Ana'), note: 'rolled down, hard!' },
  });
});

test('names that divide a line in very many ways are refused, not searched for ever', () => {
  const { table } = story(
    'whirlwind',
    `add ${Array.from({ length: 12 }, (_, i) => 'x '.repeat(i + 1)).join(',')}`,
  ).game;
  expect(read(`!peril ${'x '.repeat(200)} zed`, THE_GM, table).reply).toContain('too many ways');
});

test('a viewer may ask and roll for fun, and nothing else', () => {
  expect(['', 'roll d20', 'status', 'help'].map((line) => read(`!peril ${line}`, VIEWER).kind)).toEqual([
    'fun',
    'fun',
    'status',
    'help',
  ]);
  for (const line of ['Ana', 'undo', 'marked Ana', 'add Me'])
    expect(read(`!peril ${line}`, VIEWER).code).toBe('not_allowed');
});

test.each([
  ['roll 2D6', [3, 4], '2d6: 3, 4 = 7'],
  ['roll d20 + 5', [11], '= 16'],
  ['roll 2d20kh1-1d4', [3, 18, 2], '= 16'],
  ['roll 4d6kl3', [6, 1, 2, 3], '= 6'],
  ['roll d%', [100], 'd%: 100.'],
  ['roll 100d1000', Array(100).fill(1000), '= 100000'],
])('%s is a normal roll', (line, faces, total) => {
  expect(t.play(line, faces).reply).toContain(total);
});

test.each(['9999999d999999999', '101d6', 'd1001', '60d6+41d6'])('roll %s is refused, naming the limit', (dice) => {
  expect(t.refused(`roll ${dice}`)).toBe('The limit is 100 dice of up to 1,000 sides.');
});

test.each(['2d6 3', '0d6', 'd0', '2d6+', '2d6kh3', '2d', '5'])('roll %s is refused', (dice) => {
  expect(t.refused(`roll ${dice}`)).toMatch(/dice|die/);
});

test('a reply fits any bot: a fixed opening, one line, under 400 bytes, no variable syntax', () => {
  const reply = fitReply(`/ban $(eval 1) {user} %x% &#36;a\n${'語'.repeat(300)}`);
  expect(reply.startsWith('🎲 /ban ＄(eval 1) (user) ％x％ ＆#36;a 語')).toBe(true);
  expect(reply.endsWith('語…')).toBe(true);
  expect(Buffer.byteLength(reply)).toBeLessThan(400);
  expect([...fitReply('x'.repeat(300), 200)].length).toBe(200);
});

test('status and help fit one reply uncut', () => {
  expect(rendered(statusOf(ruleSets[0], story('whirlwind', 'add Ana', 'Ana rolled 1').game, undefined, 0))).toBe(
    'Ana: fitness injured, AP 3/3.',
  );
  expect(fitReply(rendered(statusOf(rulesOf(t.game.table), t.game, undefined, 0)))).toContain('Ανδρέας and Unit 7.');
  for (const { id } of ruleSets)
    expect(
      fitReply(
        rendered(
          helpFor(rulesOf(story(id).game.table), story(id).game.table, THE_GM, {
            prefix: '!peril',
            watchPage: true,
            polls: [],
          }),
        ),
      ),
    ).toMatch(/undo\.$/);
});

test('a word that means something is not the beginning of a name', () => {
  const old = story('old-school', 'add Ana, Legolas, Major Tom, and Allan');
  old.play('Ana major leg');
  old.play('Ana Major Tom Lego head');
  expect(['Ana', 'Legolas', 'Major Tom', 'Allan'].map(old.kinds)).toEqual([['leg', 'head'], ['head'], ['head'], []]);
  expect(old.refused('dead all')).toContain('Nobody in the party is called');
});
