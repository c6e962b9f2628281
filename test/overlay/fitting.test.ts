import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shownOf } from '../../src/overlay/dice/pieces.ts';
import { scatter } from '../../src/overlay/dice/scatter.ts';
import { briefName, briefText } from '../../src/overlay/layout/brief.ts';
import { detailFirst } from '../../src/overlay/layout/steps.ts';
import { naturalOf } from '../../src/protocol/naturals.ts';

const SEEDED = { seed: 20261226, numRuns: 200 };

test('a shortened name or text is whole words from its start, or else its initial', () => {
  const word = fc.string({ unit: fc.constantFrom(...'WÉaم'), minLength: 1, maxLength: 30 });
  const check = (words, level, most) => {
    const text = words.join(' ');
    const allowed = [text[0], ...words.map((_, i) => words.slice(0, i + 1).join(' '))];
    expect(allowed).toContain(briefName(text, level));
    expect(allowed).toContain(briefText(text, most).replace('…', ''));
  };
  fc.assert(fc.property(fc.array(word, { minLength: 1, maxLength: 5 }), fc.nat(3), fc.nat(40), check), SEEDED);
  expect(briefName('Sir Reginald of the Ninefold Vale', 2, { brief: 'Reginald' })).toBe('Reginald');
});

test('detail goes before size, and comes back where the size that is reached has room for it', () => {
  const reached = (fits) => {
    let last = null;
    detailFirst(
      16,
      16,
    )((step) => {
      last = step;
      return fits(step);
    });
    return [last.level, Math.round(last.unit)];
  };
  expect(reached(({ level }) => level >= 1)).toEqual([1, 16]);
  expect(reached(({ unit }) => unit < 14)).toEqual([0, 13]);
  expect(reached(({ level, unit }) => level >= 2 && unit < 14)).toEqual([2, 13]);
});

test('every die is shown, or the kept ones and a count of the rest', () => {
  const dice = Array.from({ length: 11 }, (_, i) => ({ sides: 6, face: i < 10 ? 1 : 6, dropped: i < 10 || undefined }));
  expect(shownOf(dice, 11)).toMatchObject({ pieces: dice, more: 0 });
  expect(shownOf(dice, 10)).toMatchObject({ pieces: [dice[10]], more: 10 });
  expect(shownOf(Array(3).fill({ sides: 100, face: 42 }), 5)).toMatchObject({ pieces: { length: 4 }, more: 1 });
});

test('a natural is every kept die at its best or worst, and a deadly six is none', () => {
  const natural = (tone, sides, ...faces) =>
    naturalOf({ verdict: { tone }, dice: faces.map((face) => ({ sides, face: Math.abs(face), dropped: face < 0 })) });
  expect([natural('good', 20, 20, -3), natural('hurt', 6, 1, 1)]).toEqual(['high', 'low']);
  expect([natural('plain', 6, 6, 5), natural('deadly', 6, 6)]).toEqual([undefined, undefined]);
});

test('loose dice come from outside the picture, strike each other, never pass through, and end in their places', () => {
  const check = (seed, count, side) => {
    const rests = Array.from({ length: count }, (_, i) => ({ x: 10 + 2.6 * (i - (count - 1) / 2), y: 5 }));
    const { tracks, strikes, fromOutside } = scatter(rests, { x: 20, y: 11 }, seed, side);
    expect([tracks.map(([rest]) => rest), strikes > 0, fromOutside]).toEqual([rests, true, true]);
    const gaps = tracks.flatMap((track, i) =>
      tracks.slice(i + 1).flatMap((other) => track.map(({ x, y }, at) => Math.hypot(x - other[at].x, y - other[at].y))),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(1.2);
  };
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 2, max: 6 }), fc.constantFrom(1, -1), check), SEEDED);
});
