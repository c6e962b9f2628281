// Rolls as a character, foes, and damage for several.
import { describe, expect, test } from 'vitest';
import { naturalOf } from '../../src/protocol/naturals.ts';
import { foeCards } from '../../src/rules/core/views/foes.ts';
import { ruleSets } from '../../src/rules/registry.ts';
import { MINUTE, story, whirlwind } from '../support/story.ts';

const foesOf = (t) => t.game.table.foes.map(({ name, hp, defeated }) => `${name} ${defeated ? 'defeated' : hp}`);

describe('a roll', () => {
  const thrown = (played) => played.moments[0].throws[0];

  test('is the named character’s, or the player’s own', () => {
    const t = whirlwind();
    expect(t.play('roll Ana d20+5 Stealth', [12]).reply).toBe('Ana rolls d20+5: 12 + 5 = 17 (Stealth).');
    expect(thrown(t.play('roll d6', [3], t.player('Bo')))).toMatchObject({ name: 'Bo', character: t.id('Bo') });
    expect(t.refused('roll Ana d6', t.player('Bo'))).toContain('Only the GM');
    expect(t.play('roll An', [3]).moments[0]).toMatchObject({ title: 'An', throws: [{ name: 'The GM' }] });
  });

  test.each([
    ['d100 under 45', [45], 'good'],
    ['d100 under 45 Spot', [46], 'hurt'],
    ['d100<=45', [45], 'good'],
    ['d100 ≤ 45', [46], 'hurt'],
    ['3d6 under 10', [3, 3, 4], 'good'],
    ['d20 under 8 adv', [15, 8], 'good'],
  ])('N8 %s on %j is %s', (dice, faces, tone) =>
    expect(thrown(whirlwind().play(`roll ${dice}`, faces)).verdict.tone).toBe(tone),
  );

  test('N8 its low face is the natural high, and what could be two things is refused', () => {
    const t = whirlwind();
    expect([1, 20].map((face) => naturalOf(thrown(t.play('roll d20 under 12', [face]))))).toEqual(['high', 'low']);
    for (const dice of ['5d10<=4', 'd20 under 5 dc 9', 'd20<5']) t.refused(`roll ${dice}`);
  });

  test.each(['roll private d20 Ambush', 'roll Ana d20 Ambush private'])(
    '“%s” is only whispered, and is in no chain',
    (line) => {
      const { entry, moments, dice } = whirlwind().play(line, [17]);
      expect([entry.said, entry.whisper.includes('17'), moments, dice]).toEqual([
        'Something happens out of sight.',
        true,
        [],
        [],
      ]);
    },
  );
});

describe.each(ruleSets.map(({ id }) => id))('K4 in %s', (ruleset) => {
  test('foes are added alike, hit, healed, defeated with no story, and cleared', () => {
    const t = story(ruleset, 'add Ana', 'foe Goblin 7 x2', 'foe Goblin 7', 'foe Count Strahd 144', 'reveal Count');
    t.play('hit Goblin 1 Goblin 2 half Count 7 fire');
    t.play('heal Count Strahd 2');
    t.play('condition Goblin 2 prone 1 round');
    t.play('counter Count legendary 3');
    expect(t.play('roll Goblin 3 d20', [9]).reply).toContain('Goblin 3 rolls');
    expect(foesOf(t)).toEqual(['Goblin 1 defeated', 'Goblin 2 4', 'Goblin 3 7', 'Count Strahd 139']);
    expect(t.play('round').reply).toContain('Goblin 2 is no longer prone');
    expect(t.play('damage Count 200')).toMatchObject({ moments: [{ motif: 'defeat' }], entry: { facts: [] } });
    expect(t.refused('Goblin 3')).toContain('is a foe');
    t.play('clear foes');
    expect([foesOf(t), t.game.table.party.length]).toEqual([[], 1]);
  });
});

test('K4 a foe’s hit points are public only as it is put on air', () => {
  const t = whirlwind('foe Strahd 144');
  const seen = (line) => [t.play(line), t.play('hit Strahd 1').reply, foeCards(t.game.table, false)[0]].slice(1);
  expect(seen('reveal Strahd name')).toMatchObject(['Strahd takes 1 damage.', { hp: null, bar: undefined }]);
  expect(seen('reveal Strahd bar')).toMatchObject(['Strahd takes 1 damage.', { hp: null, bar: { share: 1 } }]);
  expect(seen('reveal Strahd numbers')).toMatchObject([expect.stringContaining('141/144'), { hp: 141 }]);
});

test('K4 nothing that is said of a hidden foe names it, and no player can find it', () => {
  const t = whirlwind('foe Strahd 20 hidden');
  const told = ['hit Strahd 3', 'condition Strahd charmed 1m', 'counter Strahd rage 1', 'undo'].map(
    (line) => t.play(line).reply,
  );
  told.push(
    t.wait(MINUTE)[0].reply,
    t.refused('hit Str 3'),
    t.play('hit Strahd 2d6', [6, 6]).dice,
    t.play('dead Strahd').reply,
    t.play('clear foes').reply,
  );
  expect(JSON.stringify([told, foeCards(t.game.table, false)])).not.toMatch(/Strahd|charmed|sides/);
});

test('K4 there are thirty at most, under names of their own, and they outlast a change of rules', () => {
  const t = whirlwind('foe 29 rats 1');
  expect([t.refused('foe Bat x2'), t.refused('foe Ana'), t.refused('add rats 1')]).toEqual(
    ['limit is 30', 'already has Ana', 'taken'].map((text) => expect.stringContaining(text)),
  );
  t.send('ruleset', { to: 'cairn', confirm: true });
  expect(t.game.table.foes.length).toBe(29);
});

describe.each(['death-saves', 'dragonbane'])('damage in %s', (ruleset) => {
  const table = (...lines) =>
    story(
      ruleset,
      'add Ana, Bo, Firenze, Di',
      ...['Ana', 'Bo', 'Firenze'].map((name) => `set ${name} maxhp 40`),
      ...lines,
    );
  const hp = (t) => ['Ana', 'Bo', 'Firenze'].map((name) => t.card(name).hp);

  test.each([
    ['hit Ana Bo 28 fire', [], [12, 12, 40]],
    ['hit Ana 28 Bo 14', [], [12, 26, 40]],
    ['damage Ana, Bo half and Firenze 29', [], [11, 26, 11]],
    ['hit Ana 2d6 Bo half', [3, 4], [33, 37, 40]],
    ['hit Ana 5 + 4 fire', [], [31, 40, 40]],
    ['hit Ana fire 5+4', [], [31, 40, 40]],
    ['hit all 1d4-3', [2], [40, 40, 40]],
    ['hit all 5', [], [35, 35, 35]],
  ])('“%s” on %j leaves %j', (line, faces, left) => {
    const t = table();
    t.play(line, faces);
    expect(hp(t)).toEqual(left);
  });

  test('healing takes everyone, or dice', () => {
    const t = table('hit all 20', 'heal all 5', 'heal Ana 2d4+2 rolled 1 3');
    expect(hp(t)).toEqual([31, 25, 25]);
  });

  test('a fireball is one change, and one that cannot be taken changes nothing', () => {
    const t = table('foe Orc 15');
    t.play('hit Ana Bo half Orc 44 fire');
    expect([hp(t), foesOf(t), t.card('Ana').status]).toEqual([[0, 18, 40], ['Orc defeated'], 'dying']);
    t.play('undo');
    expect([hp(t), foesOf(t)]).toEqual([[40, 40, 40], ['Orc 15']]);
    expect(t.refused('hit Ana Di 5')).toContain('no hit points');
  });

  test('a player who keeps their own hit points hits nobody else', () => {
    const t = table('foe Orc 15');
    t.options({ playersHp: true });
    t.play('hit 3', [], t.player('Ana'));
    for (const line of ['hit Ana Bo 3', 'hit Orc 3', 'heal all 3']) t.refused(line, t.player('Ana'));
    expect(t.send('damage', { who: t.id('Ana'), amount: 3, several: [t.id('Bo')] }, [], t.player('Ana')).code).toBe(
      'not_allowed',
    );
  });
});
