import { expect, test } from 'vitest';
import { parseCommand } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/messages/languages/index.ts';
import { ruleSets, rulesOf } from '../../src/rules/registry.ts';
import { pick, randomLine, seeded } from '../support/random-play.ts';
import { story, VIEWER } from '../support/story.ts';

const OTHERS = LANGUAGE_CODES.filter((code) => code !== 'en');

function read({ game: { table } }, line, language, actor = THE_GM) {
  const { kind, command, dice, words, code } = parseCommand(rulesOf(table), table, line, actor, {
    prefix: '!peril',
    language,
  });
  return { kind, command, dice, code, words: words?.map(({ key }) => key) };
}

test.each([
  ['de', 'Hilfe!', 'help'],
  ['de', 'wurfeln 2W6+1', 'roll 2W6+1'],
  ['de', 'Kopf', 'heads'],
  ['de', 'stimme gezeichnet Ana', 'vote marked Ana'],
  ['es', 'ESTADO Ana', 'status Ana'],
  ['fr', 'etat', 'status'],
  ['pt-BR', 'coroa', 'tails'],
])('in %s, a viewer’s “%s” is “%s”, which in English it is not', (language, typed, english) => {
  const t = story('whirlwind', 'add Ana');
  expect(read(t, typed, language, VIEWER)).toEqual(read(t, english, 'en', VIEWER));
  expect(read(t, typed, 'en', VIEWER).code).toBe('unknown_command');
});

test('a player checks an attribute in their own words', () => {
  const t = story('whirlwind', 'add Ana');
  const player = { name: 'Maya', gm: false, plays: ['1-1'] };
  expect(read(t, 'probe Geschick vorteil', 'de', player).command).toMatchObject({
    verb: 'check',
    args: { attribute: 'dexterity' },
  });
});

test.each(OTHERS)('no alias in %s ever takes a name, or the start of one, away', (language) => {
  const aliases = Object.entries(LANGUAGES[language].chat).flatMap(([english, all]) =>
    all.filter((one) => !ruleSets[0].anyCommands.has(one) && one !== english),
  );
  for (const alias of aliases)
    for (const name of [alias, `${alias}ine`]) {
      const t = story('whirlwind', `add Zed, ${name}`);
      expect(read(t, alias, language).command, name).toMatchObject({ verb: 'peril', args: { who: ['1-2'] } });
      expect(read(t, `check ${alias} fitness`, language), name).toEqual(read(t, `check ${alias} fitness`, 'en'));
    }
});

test('an English line always means what it does in English', () => {
  const random = seeded(27);
  for (const { id } of ruleSets) {
    const t = story(id, 'add Ana, Bo, Cy');
    for (let i = 0; i < 100; i++) {
      const line = randomLine(random, id);
      expect(read(t, line, pick(random, OTHERS)), line).toEqual(read(t, line, 'en'));
    }
  }
});

test('a vote finds its side and its character when a name is also an alias', () => {
  const t = story('whirlwind', 'add Cara, Bo');
  const votes = ['voto Cara marca', 'voto cara Cara', 'voto cara'].map((line) => read(t, line, 'es', VIEWER).words);
  expect(votes).toEqual([['cara', 'marked'], ['heads', 'cara'], ['heads']]);
});

test('a word in the middle of a name does not take an alias away', () => {
  const t = story('whirlwind', 'add Ana de la Ayuda');
  expect(read(t, 'ayuda', 'es')).toEqual(read(t, 'help', 'en'));
});
