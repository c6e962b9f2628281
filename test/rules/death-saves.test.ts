import { expect, test } from 'vitest';
import { MINUTE, story } from '../support/story.ts';

const down = (...lines) => story('death-saves', 'add Ana, Bo', 'down Ana', ...lines);
const standing = (t) => [t.card('Ana').status, t.card('Ana').successes, t.card('Ana').failures];

test('D1 dropping to 0 is dying, with no tally and no clock', () => {
  const t = down();
  t.wait(600 * MINUTE);
  expect(t.card('Ana')).toMatchObject({
    status: 'dying',
    remainingMs: null,
    meters: [
      { value: 0, max: 3 },
      { value: 0, max: 3 },
    ],
  });
  expect(t.refused('Bo')).toContain('not dying');
});

test.each([
  [1, ['dying', 0, 2]],
  [2, ['dying', 0, 1]],
  [9, ['dying', 0, 1]],
  [10, ['dying', 1, 0]],
  [19, ['dying', 1, 0]],
  [20, ['active', 0, 0]],
])('D2 a %i leaves them %j', (face, expected) => {
  expect(standing(down(`Ana rolled ${face}`))).toEqual(expected);
});

test('D3 three successes are stable, and active after 1d4 hours', () => {
  const t = down('Ana rolled 10', 'Ana rolled 2', 'Ana rolled 11');
  expect(t.play('Ana', [12, 3]).dice.map(({ sides }) => sides)).toEqual([20, 4]);
  expect(t.card('Ana')).toMatchObject({ status: 'resting', remainingMs: 180 * MINUTE });
  t.wait(180 * MINUTE);
  expect(standing(t)).toEqual(['active', 0, 0]);
});

test('D3 three failures are dead', () => {
  expect(standing(down('Ana rolled 1', 'Ana rolled 1'))).toEqual(['dead', 0, 3]);
});

test('D4 damage while down is a failure, two on a critical, and makes the stable dying again', () => {
  expect(standing(down('hit Ana'))).toEqual(['dying', 0, 1]);
  expect(standing(down('hit Ana', 'hit Ana crit'))).toEqual(['dead', 0, 3]);
  const t = down('hit Ana', 'stabilize Ana rolled 1', 'hit Ana crit');
  t.wait(120 * MINUTE);
  expect(standing(t)).toEqual(['dying', 0, 2]);
});

test('D5 healing, or becoming stable, resets both counts', () => {
  const marks = ['Ana rolled 15', 'Ana rolled 5'];
  expect(standing(down(...marks, 'heal Ana'))).toEqual(['active', 0, 0]);
  expect(standing(down(...marks, 'stabilize Ana rolled 4'))).toEqual(['resting', 0, 0]);
  expect(down('stabilize Ana rolled 4', 'heal Ana').card('Ana')).toMatchObject({ status: 'active', remainingMs: null });
});

test('G7 corrected from dead to dying, they have the two failures that the form showed', () => {
  const t = down('Ana rolled 1', 'Ana rolled 2');
  t.correct('Ana', { status: 'dying' });
  expect(standing(t)).toEqual(['dying', 0, 2]);
});

test('D2 with the option, a player makes each of their own saves unasked, and only while dying', () => {
  const t = down();
  const ana = t.player('Ana');
  expect(t.refused('Ana', ana)).toContain('Wait until the GM');
  t.options({ playersSave: true });
  for (const face of [12, 5, 20]) t.play('', [face], ana);
  expect([t.card('Ana').status, t.try('', [], ana).kind]).toEqual(['active', 'fun']);
});
