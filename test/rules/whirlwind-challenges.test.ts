import { expect, test } from 'vitest';
import { ANA_DYING, CY_MARKED, MINUTE, whirlwind } from '../support/story.ts';

const rollers = ({ dice }) => dice.map(({ who }) => who);

test('W13 a check adds the attribute and bonus, drops the lowest with advantage, and passes at the DC', () => {
  const t = whirlwind('set Ana fitness 2');
  expect(t.play('check Ana fitness +1 adv dc 12', [1, 5, 4]).reply).toBe(
    'Ana checks fitness: (1), 5, 4 +3 = 12, which passes DC 12.',
  );
  t.play('check Ana fitness', [1, 1]);
  expect(t.refused('go')).toContain('No failed check');
});

test('W13 a point rerolls the lowest kept die of an open failure, once', () => {
  const t = whirlwind('check Ana fitness adv dc 11 rolled 1 2 5');
  expect(t.play('reroll Ana', [4]).reply).toContain('rerolls the 2: 5, 4 = 9, which fails');
  expect(t.refused('reroll Ana')).toContain('nothing to reroll');
  t.play('undo');
  t.play('reroll Ana', [6]);
  expect([t.game.table.scene.trial, t.card('Ana').adventurePoints]).toEqual([null, 2]);
});

test('W13 a total that was typed in is final', () => {
  const t = whirlwind('set Ana fitness 5', 'Ana rolled 1');
  expect(t.play('challenge dc 9 Ana 9 Bo 8 Cy 2').reply).toContain('1 of 3 reach DC 9');
  expect(t.refused('reroll Bo')).toContain('nothing to reroll');
});

test.each([
  ['challenge dc 9 Ana 9 Bo 9 Cy 1', 'is won', false],
  ['challenge dc 9 Ana 9 Bo 8 Cy 1', 'is lost', true],
  ['challenge dc 9 Ana 9 Bo 8', 'even split', true],
  ['challenge Ana 30 Bo 30', 'is lost', true],
])('W14 %s', (line, verdict, open) => {
  const t = whirlwind();
  expect(t.play(line).reply).toContain(verdict);
  expect(t.game.table.scene.trial !== null).toBe(open);
});

test('W14 a challenge gathers one check each from all who can act, or until it is judged', () => {
  const t = whirlwind(...ANA_DYING, 'challenge dc 9');
  t.play('check fitness', [1, 1], t.player('Bo'));
  expect(t.refused('check Bo fitness')).toContain('already checked');
  expect(t.refused('go')).toContain('still gathering');
  expect(t.play('check Cy fitness', [1, 2]).reply).toContain('0 of 2');
  t.play('undo');
  expect(t.play('judge').reply).toContain('0 of 1');
});

test('W15 all but the highest face peril, those who passed included', () => {
  const t = whirlwind('add Di, Ed', 'challenge dc 9 Bo 10 Ana 14 Cy 2 Di 3 Ed 4');
  expect(rollers(t.play('go', [1, 1, 1, 1]))).toEqual(['Bo', 'Cy', 'Di', 'Ed']);
  expect(rollers(whirlwind('challenge Ana 20').play('go', [1]))).toEqual(['Ana']);
});

test('W15 a tie rolls off until one is spared, or by option spares all who tied', () => {
  const t = whirlwind('challenge Ana 5 Bo 5 Cy 5');
  const { dice, reply } = t.play('go', [6, 2, 6, 1, 3, 4, 5]);
  expect(dice.slice(3).map(({ who }) => who)).toEqual(['Ana (roll-off)', 'Cy (roll-off)', 'Ana', 'Bo']);
  expect(reply).toContain('Cy is spared');
  t.options({ tiesAllSpared: true });
  t.play('challenge Ana 5 Bo 5 Cy 4');
  expect(rollers(t.play('go', [1]))).toEqual(['Cy']);
});

test('W15 safe lets it go, and by option go leaves the dice to the players', () => {
  const t = whirlwind('challenge Ana 5 Bo 4', 'safe');
  expect(t.refused('go')).toContain('No failed check');
  t.options({ playersRoll: true });
  for (const line of ['challenge Ana 5 Bo 4', 'go']) t.play(line);
  t.play('', [2], t.player('Bo'));
  expect([t.kinds('Bo'), t.card('Ana').asked]).toEqual([['dexterity'], false]);
});

test('W16 a failed lone check can go to peril, once', () => {
  const t = whirlwind('check Ana fitness dc 9 rolled 1 1');
  expect(rollers(t.play('go', [3]))).toEqual(['Ana']);
  t.play('undo');
  t.play('Ana', [3]);
  expect(t.refused('go')).toContain('No failed check');
});

test('W17 a sacrifice is previewed, kills with no coin, and adds 10 to every total', () => {
  const t = whirlwind(...CY_MARKED, 'challenge dc 15 Ana 5 Bo 2 Cy 6');
  expect(t.refused('sacrifice Ana')).toContain('not marked');
  expect(t.moves().prompts[0].moves.at(-1).hint).toBe('+10 is enough: 2 of 3 would pass.');
  expect(t.play('sacrifice Cy').reply).toContain('challenge is won');
  expect([t.card('Cy').status, t.game.table.scene.trial]).toEqual(['dead', null]);
});

test('W17 a sacrifice can save somebody else’s failed check', () => {
  const t = whirlwind(...CY_MARKED, 'check Ana fitness dc 12 rolled 1 1');
  expect(t.play('sacrifice Cy').reply).toContain('now passes');
});

test.each([
  [false, ['Bo']],
  [true, ['Ana', 'Bo']],
])('W17 still lost, with “spare the dead” %s, sends %j to peril', (spareTheDead, facing) => {
  const t = whirlwind(...CY_MARKED, 'challenge dc 30 Ana 5 Bo 2 Cy 6');
  t.options({ spareTheDead });
  expect(t.moves().prompts[0].moves.at(-1).hint).toContain('not enough');
  t.play('sacrifice Cy');
  expect(
    rollers(
      t.play(
        'go',
        facing.map(() => 1),
      ),
    ),
  ).toEqual(facing);
});

test('W18 the GM can rule an automatic success, or record a sacrifice with nothing open', () => {
  expect(whirlwind(...CY_MARKED, 'challenge dc 99 Ana 1 Bo 2', 'sacrifice Cy auto').game.table.scene.trial).toBe(null);
  expect(whirlwind(...CY_MARKED, 'sacrifice Cy').card('Cy').status).toBe('dead');
});

test('W18 a player’s offer waits for the GM, and holds up go', () => {
  const t = whirlwind(...CY_MARKED, 'challenge dc 9 Ana 1 Bo 2');
  expect(t.refused('sacrifice auto', t.player('Cy'))).toContain('Only the GM');
  t.play('sacrifice', [], t.player('Cy'));
  expect(t.card('Cy').status).toBe('active');
  expect(t.refused('go')).toContain('on offer from Cy');
  t.play('decline Cy');
  t.play('go', [1]);
});

test('W19 after peril the next challenge is one tap, among those who can act, and clocks run on', () => {
  const t = whirlwind('challenge dc 9 Ana 1 Bo 2 Cy 3', 'go rolled 6 1', 'dying Ana');
  const [next] = t.moves().prompts.at(-1).moves;
  expect(next.inputs).toBeUndefined();
  expect(t.send(next.verb, next.args).reply).toContain('DC 9. Waiting for checks from Bo and Cy');
  t.wait(MINUTE);
  expect(t.card('Ana').remainingMs).toBe(9 * MINUTE);
});

test('W15 a roll that is owed is not lost to a reroll, or to a second call', () => {
  const t = whirlwind('Ana rolled 1', 'ask Ana', 'reroll Ana rolled 2', 'challenge Ana 3 Bo 9');
  t.options({ playersRoll: true });
  expect(t.refused('go')).toContain('still owed by Ana');
});

test('W13 W14 the party’s checks are one throw, and against a DC they are a challenge whose dice can be rerolled', () => {
  const t = whirlwind('set Bo fitness 2');
  const { reply, moments } = t.play('check all fitness dc 9', [1, 2, 3, 4, 2, 2]);
  expect(moments[0].throws.map(({ verdict }) => verdict.label)).toEqual(['Fails', 'Passes', 'Fails']);
  expect(reply).toContain('The challenge is lost: 1 of 3');
  expect(t.play('reroll Cy', [6]).reply).toContain('= 8');
  expect(rollers(t.play('go', [1, 1]))).toEqual(['Ana', 'Cy']);
});

test('W14 checks thrown together join a challenge that is gathering, and are the GM’s alone', () => {
  const t = whirlwind('challenge dc 5', 'check Ana fitness rolled 1 1');
  expect(t.refused('check Bo Cy learning', t.player('Bo'))).toBeTruthy();
  expect(t.play('check all learning', [3, 3, 4, 4]).reply).toContain('The challenge is won: 2 of 3');
});
