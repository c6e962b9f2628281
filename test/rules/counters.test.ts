import { describe, expect, test } from 'vitest';
import { statusOf } from '../../src/chat/answers.ts';
import { ruleSets, rulesOf } from '../../src/rules/registry.ts';
import { render } from '../support/render.ts';
import { MINUTE, story } from '../support/story.ts';

describe.each(ruleSets.map(({ id }) => id))('in %s', (ruleset) => {
  const table = (...lines) => story(ruleset, 'add Ana, Sir Bo', ...lines);

  test('K1 a counter is made, changed, held between 0 and its maximum, undone and removed', () => {
    const t = table('counter Ana sanity 45/60');
    const after = (line) => t.play(line) && t.card('Ana').counters.sanity;
    expect(
      [
        'counter Ana Sanity -3',
        'counter ana sanity +99',
        'counter Ana sanity -99',
        'undo',
        'counter Ana sanity off',
      ].map(after),
    ).toEqual([...[42, 60, 0, 60].map((value) => ({ value, max: 60 })), undefined]);
  });

  test('K2 K3 a condition lasts until it is taken off, for its rounds, or for its time', () => {
    const t = table('condition Ana prone', 'condition Ana poisoned 2 rounds', 'condition Ana blessed 10m');
    const names = () => t.card('Ana').conditions.map(({ name, roundsLeft }) => [name, roundsLeft]);
    t.play('round');
    expect(names()).toEqual([
      ['prone', null],
      ['poisoned', 1],
      ['blessed', null],
    ]);
    expect(t.wait(10 * MINUTE)[0].reply).toBe('Ana is no longer blessed.');
    expect(t.play('next round').reply).toBe('Next round. Ana is no longer poisoned.');
    t.play('undo');
    t.play('condition Ana prone off');
    expect(names()).toEqual([['poisoned', 1]]);
  });

  test('G8 counters and conditions carry over a change of rules', () => {
    const t = table('counter all luck 3', 'counter doom 2/6', 'condition Ana cursed 3 rounds');
    t.send('ruleset', { to: ruleSets.find(({ id }) => id !== ruleset).id, confirm: true });
    expect(t.card('Ana')).toMatchObject({
      counters: { luck: { value: 3 } },
      conditions: [{ name: 'cursed', roundsLeft: 3 }],
    });
    expect(t.game.table.counters).toMatchObject([{ name: 'doom', value: 2, max: 6 }]);
  });
});

const table = (...lines) => story('whirlwind', 'add Ana, Sir Bo', ...lines);

test.each([
  ['counter Sir Bo spell slots 2 / 4', 'Sir Bo: Spell slots 2/4.'],
  ['counter Ana sanity: 45 of 60.', 'Ana: Sanity 45/60.'],
  ['counter fear +1', 'The table: Fear 1.'],
  ['counter all luck ３', 'Ana: Luck 3. Sir Bo: Luck 3.'],
  ['condition Ana Sir Bo on fire for 1 round', 'Ana is on fire for 1 round. Sir Bo is on fire for 1 round.'],
  ['condition Ana poisoned 10 minutes', 'Ana is poisoned for 10 minutes.'],
])('K1 K2 “%s” is read as it is meant', (line, reply) => expect(table().play(line).reply).toBe(reply));

test.each([
  ['counter Ana 5', 'Say which of Ana’s counters.'],
  ['counter Ana sanity -3', 'Ana has no counter called “sanity”.'],
  ['counter Ana sanity 3/0', 'The maximum must be a whole number from 1 to 9999.'],
  ['condition Ana prone 2 rounds 10m', 'rounds or a time, not both'],
  ['condition Ana prone off', 'There is no “prone” to take off Ana.'],
])('K1 K2 “%s” is refused with its cause', (line, cause) => expect(table().refused(line)).toContain(cause));

test('K1 K2 past the limit, a counter or a condition is refused', () => {
  const t = table();
  for (const name of 'abcdefgh') t.play(`counter Ana x${name} 1`);
  for (const name of 'abcdefghijkl') t.play(`condition Ana x${name}`);
  expect([t.refused('counter Ana more 1'), t.refused('condition Ana more')]).toEqual([
    'Ana can have 8 counters at most.',
    'Ana can have 12 conditions at most.',
  ]);
});

test('K1 a player changes only their own, and only where the GM allows it', () => {
  const t = table('counter Ana luck 3');
  t.send('setCounter', { who: 'all', name: 'Stress', value: 1, max: 6, players: true });
  const ana = t.player('Ana');
  expect(t.play('counter Ana stress +1', [], ana).reply).toBe('Ana: Stress 2/6.');
  for (const line of ['Ana luck +1', 'Sir Bo stress +1', 'Ana stress off', 'Ana stress 1/9', 'Ana gold 9'])
    expect(t.refused(`counter ${line}`, ana)).toMatch(/^Only the GM/);
  expect(t.moves(ana).counters).toMatchObject([{ name: 'Stress', who: t.id('Ana') }]);
});

test('K1 a counter that is not for everyone is named in no reply, label or status', () => {
  const t = table();
  t.send('setCounter', { who: 'all', name: 'Corruption', value: 7, shown: 'player' });
  const { entry, game } = t.play('counter Ana corruption +1');
  const told = [entry.said, entry.label, render(statusOf(rulesOf(game.table), game, undefined, 0)), t.card('Ana')];
  expect(JSON.stringify(told)).not.toMatch(/corruption/i);
  expect(entry.whisper).toBe('Ana: Corruption 8.');
});
