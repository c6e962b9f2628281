import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandIn } from '../../src/chat/clean.ts';
import { parseCommand } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { settingsSchema } from '../../src/protocol/settings.ts';
import { resolve } from '../../src/rules/core/engine/rulebook.ts';
import { ruleSets, rulesOf } from '../../src/rules/registry.ts';
import { whirlwind } from '../../src/rules/whirlwind/index.ts';
import { rendered } from '../support/render.ts';
import { story, VIEWER } from '../support/story.ts';

/** A line's meaning as "verb: names". */
function meaning(t, line, { actor = THE_GM, rules = rulesOf(t.game.table) } = {}) {
  const { command, kind, reply } = rendered(parseCommand(rules, t.game.table, line, actor));
  const names = [command?.args.who ?? []].flat().map((who) => t.game.table.party.find(({ id }) => id === who).name);
  return command ? `${command.verb}: ${names.join(', ')}` : (kind ?? reply);
}

const party = story('whirlwind', 'add Ana, Grant, Link, Judge Holden, Status, Minor, Wanderer');

test.each([
  ['Grant', 'peril: Grant'],
  ['grant rolled 3', 'peril: Grant'],
  ['Judge Holden', 'peril: Judge Holden'],
  ['Judge Holden Ana', 'peril: Judge Holden, Ana'],
  ['judge', 'judge: '],
  ['Ana Grant Link', 'peril: Ana, Grant, Link'],
  ['Grant, Ana', 'peril: Grant, Ana'],
  ['!grant Ana', 'grant: Ana'],
  ['grant Grant', 'grant: Grant'],
  ['link Link @zelda_fan', 'link: Link'],
  ['stabilize Judge Holden', 'stabilize: Judge Holden'],
  ['status', 'peril: Status'],
  ['Minor', 'peril: Minor'],
  ['wander', 'peril: Wanderer'],
  ['!wander', 'There is no “wander” in Whirlwind. Try help: !peril help'],
])('with names that are command words, “%s” means %s', (line, meant) => {
  expect(meaning(party, line)).toBe(meant);
});

test('a line that could be a command or names is refused with both readings, and each way given says its own', () => {
  const reply = party.refused('grant Ana rolled 1 2');
  expect(reply).toContain('the command grant, or a roll for Grant and Ana');
  expect([...reply.matchAll(/“(.+?)”/g)].map(([, way]) => meaning(party, way))).toEqual([
    'grant: Ana',
    'peril: Grant, Ana',
  ]);
});

test('a name takes no word from those who could not roll for it, nor from a short form', () => {
  const short = commandIn('!party', settingsSchema.parse({ name: 'A show' }));
  const asked = [VIEWER, party.player('Ana')].map((actor) => meaning(party, 'status', { actor }));
  expect([...asked, meaning(party, short)]).toEqual(['status', 'status', 'status']);
});

test('adding a name that is a whole command says how to give the command', () => {
  expect(story('whirlwind').play('add Ana, Go').reply).toContain('For the command, type !go.');
});

test('one who was there before their name became a command keeps their lines', () => {
  const t = story('whirlwind', 'add Ana, Scar, Strain');
  const scar = { ...rulesOf(t.game.table).verbs.find(({ name }) => name === 'grant'), name: 'scar' };
  const [, ...others] = ruleSets;
  const withScar = (rules) => ({ ...rules, verbs: [...rules.verbs, scar] });
  for (const [rules] of [resolve([whirlwind, ...others.map(withScar)]), resolve([withScar(whirlwind)])])
    expect(['Scar', 'Scar Ana'].map((line) => meaning(t, line, { rules }))).toEqual([
      'peril: Scar',
      'peril: Scar, Ana',
    ]);
  t.send('ruleset', { to: 'old-school', confirm: true });
  expect(['Strain Ana', '!strain Ana'].map((line) => meaning(t, line))).toEqual(['injure: Strain, Ana', 'strain: Ana']);
});

test('a rename is a new name, and may be taken back', () => {
  const t = story('whirlwind', 'add Ana, Bo');
  t.correct('Bo', { name: 'Grant' });
  expect(meaning(t, 'grant Ana')).toContain('could be the command');
  t.correct('Grant', { name: 'Bo' });
  expect(meaning(t, 'grant Ana')).toBe('grant: Ana');
});

test('any command word can be a name in any rule set, and then always rolls alone or with table dice', () => {
  const cases = fc.tuple(
    fc.constantFrom(...ruleSets),
    fc.constantFrom(...ruleSets[0].anyCommands),
    fc.constantFrom('', ' Holden'),
    fc.constantFrom('', ' rolled 3'),
  );
  fc.assert(
    fc.property(cases, ([rules, word, surname, dice]) => {
      const name = word.charAt(0).toUpperCase() + word.slice(1) + surname;
      // Old-school has `down` inside a command, and refuses it as a name.
      fc.pre(!rules.keywords.has(name.toLowerCase()));
      const t = story(rules.id, `add Ana, ${name}`);
      expect(meaning(t, name + dice)).toBe(`${rules.verbs.find(({ words }) => words?.includes('')).name}: ${name}`);
    }),
    { seed: 20261226, numRuns: 1000 },
  );
});

test.each([
  ['Ana Dis rolled 12 3', 'save: Ana, Dispater'],
  ['Ana Adv', 'save: Ana, Advik'],
  ['Ana disadvantage', 'save: Ana'],
  ['Long', 'save: Long John'],
  ['Long Ana', 'save: Long John, Ana'],
  ['long rest', 'longrest: '],
])('a shortened name comes before the first word of a phrase, and before adv and dis: “%s”', (line, meant) => {
  expect(meaning(story('death-saves', 'add Ana, Dispater, Advik, Long John'), line)).toBe(meant);
});

test.each([
  ['hit Anna 14', 'Nobody in the party is called “Anna”'],
  ['heal Anna', 'Nobody in the party is called “Anna”'],
  ['hit Sa 3', 'could be Sam or Samwise'],
])('where any words may follow the name, “%s” still says what is wrong with it', (line, reply) => {
  expect(meaning(story('death-saves', 'add Ana, Sam, Samwise'), line)).toContain(reply);
});
