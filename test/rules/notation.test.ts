import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRoll } from '../../src/rules/core/dice/notation.ts';
import { attempt } from '../../src/rules/core/model/refusal.ts';
import { runs } from '../support/runs.ts';
import { story, VIEWER } from '../support/story.ts';

const table = () => story('whirlwind', 'add Ana');
const total = (line, faces) => Number(table().play(`roll ${line}`, faces).moments[0].throws[0].verdict.label);

test.each([
  ['N1', '', [13], 13],
  ['N1', '+3', [13], 16],
  ['N1', '(2D6 + 1) * 2', [3, 4], 16],
  ['N1', '1 + d4 x 10 - 1d6', [3, 2], 29],
  ['N2', '4d6dl1', [1, 5, 6, 2], 13],
  ['N2', '4d6dh1', [1, 5, 6, 2], 8],
  ['N2', '3d6k2', [1, 5, 6], 11],
  ['N2', '2d20kl', [17, 4], 4],
  ['N2', '3d6!', [6, 6, 1, 2, 3], 18],
  ['N2', '2d6r1', [1, 1, 4], 5],
  ['N2', '2d6ro1', [3, 1, 6], 9],
  ['N2', '4d10cs>=8', [8, 7, 10, 1], 2],
  ['N2', 'd20+5 dis', [17, 4], 9],
  ['N2', 'adv', [4, 17], 17],
  ['N2', 'd20+1 (adv)', [4, 17], 18],
  ['N2', 'd20 [disadvantage]', [4, 17], 4],
  ['N3', 'd66', [3, 5], 35],
  ['N3', 'd%', [100], 100],
  ['N3', '4dF+1', [1, 1, 2, 3], 0],
  ['N6', '2d6! rolled 6 2 3', [], 11],
  ['N6', '2dF rolled -1 -1', [], -2],
  ['N1', 'd6*d6*d6*d6*d6*d6', [6, 6, 6, 6, 6, 6], 46_656],
  ['N7', '4dFate', [3, 3, 2, 1], 1],
  ['N7', 'd00', [100], 100],
  ['N7', '4d6-L', [1, 5, 6, 2], 13],
  ['N7', '4d6 -H +1', [1, 5, 6, 2], 9],
  ['N7', '2d6/2', [3, 4], 3],
  ['N7', '(d4-4) ÷ 2', [1], -2],
  ['N7', '1d8[slashing]+1d6[fire]', [8, 2], 10],
  ['N7', '2W6+w4', [1, 2, 3], 6],
])('%s roll %s with %j is %i', (_, line, faces, expected) => {
  expect(total(line, faces)).toBe(expected);
});

test('N3 a table that was stored for a 66-sided die keeps it', () => {
  const t = story('custom', 'add Ana');
  t.options({ table: { dice: 'd66', rows: [{ from: 1, to: 66, name: 'Graze' }] } });
  expect(t.play('Ana', [7]).dice).toMatchObject([{ sides: 66, face: 7 }]);
});

test('N4 dc and vs judge the total, and a bare >= is refused with both forms', () => {
  expect(table().play('roll d20+2 dc 15', [13]).reply).toContain('15, which passes DC 15');
  expect(table().play('roll d20+2 vs 15', [12]).reply).toContain('14, which fails DC 15');
  for (const dc of ['DC:15', 'dc: 15', 'dc=15', '(dc 15)', '[vs DC 15]'])
    expect(table().play(`roll d20 ${dc}`, [14]).reply).toMatch(/fails DC 15\.$/);
  expect(table().refused('roll 5d10>=8')).toMatch(/cs>=8.*dc 8/);
});

test('N5 words after the dice are the roll’s title, as they were typed', () => {
  expect(table().play('roll 1d20+7 Initiative for Bo', [9]).moments[0].title).toBe('Initiative for Bo');
  expect(table().try('roll d20 for stealth', [], VIEWER)).toMatchObject({ ok: true, kind: 'fun' });
});

test.each([
  ['d20+5 # stealth', 'stealth'],
  ['d20+5#Stealth', 'Stealth'],
  ['d20[Cold iron]+5', 'Cold iron'],
  ['d20 swing #2', 'swing #2'],
])('N7 roll %s has the label %s', (line, label) => {
  expect(table().play(`roll ${line}`, [9]).moments[0].title).toBe(label);
});

test.each([
  ['d20+7', [20], 'd20+7: 20 + 7 = 27'],
  ['d20', [12], 'd20: 12'],
  ['2d6', [4, 5], '2d6: 4, 5 = 9'],
  ['d20-1 adv', [4, 17], 'd20-1 adv: [(4), 17] − 1 = 16'],
  ['(d4+1)*2-(d4-1)', [3, 2], '(d4+1)*2-(d4-1): (3 + 1) × 2 − (2 − 1) = 7'],
])('roll %s shows a sum that is true, in chat and on stage', (line, faces, working) => {
  const { reply, moments } = table().play(`roll ${line}`, faces);
  expect([reply, moments[0].throws[0].verdict.detail]).toEqual([`The GM rolls ${working}.`, working]);
});

test('N6 every die is shown and recorded, and explosions stop at 100', () => {
  const { dice, moments, reply } = table().play('roll 2d6!', Array(100).fill(6));
  expect([dice.length, moments[0].throws[0].dice.length]).toEqual([100, 100]);
  expect(reply).toContain('stopped at 100 dice');
});

test.each([
  '3d6!!',
  '3d6!>5',
  '2d6/0',
  'd6/(d6-3)',
  `${'1000000*'.repeat(54)}0+d6`,
  'd8[+3]',
  'd20 +',
  '2d6 d8',
  'd20 stealth +3',
  '2d6 adv',
  '4d6kh3dl1',
  'd6r7',
  '101d6',
  '((d6)',
  'd20 dc',
  '1.5d6',
  'd20 advantage!',
  'd20 ≥ 15',

  '4d6 k 3',
  '2d20 k',
  'd20 r 1',
  '3d6 e6',
  '2d6+1,000',
])('N6 roll %s is refused', (line) => {
  expect(table().refused(`roll ${line}`)).not.toBe('');
});

const SIGNS = [
  'd6',
  '3d8',
  'd20',
  'd%',
  'dF',
  'd66',
  '2',
  '17',
  '+',
  '-',
  '*',
  'x',
  '/',
  '(',
  ')',
  '!',
  'kh2',
  'kl1',
  'dl1',
  'r1',
  'ro2',
  'cs>=4',
  '>=4',
  ' adv',
  ' dis',
  ' dc 9',
  ' ',
  '^',
  '%',
  '.5',
  'k',
];

test('N6 an accepted roll uses every sign: with any one left out, it is another roll or none', () => {
  const meaning = (signs) => {
    const { ok, term, dc, label } = attempt(() => parseRoll(signs.join('')));
    return ok === false ? undefined : { label, dice: JSON.stringify([term, dc]) };
  };
  let accepted = 0;
  const signs = fc.tuple(fc.constantFrom('3d8', 'd20', '4d6'), fc.array(fc.constantFrom(...SIGNS), { maxLength: 4 }));
  fc.assert(
    fc.property(signs, ([dice, rest]) => {
      const whole = meaning([dice, ...rest]);
      if (!whole) return;
      accepted++;
      expect(whole.label).not.toMatch(/d[\d%]|[<>]|^\(*[-+*/!\d]/);
      // Brackets can be spare, and a label is shown as it is.
      for (const [i, sign] of rest.entries())
        if (!/^[ ()]$/.test(sign)) expect(meaning([dice, ...rest.filter((_, n) => n !== i)])).not.toEqual(whole);
    }),
    { seed: 15, numRuns: runs(6000, 200_000) },
  );
  expect(accepted).toBeGreaterThan(1000);
});
