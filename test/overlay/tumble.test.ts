import { expect, test } from 'vitest';
import { solidFor } from '../../src/overlay/dice/solids.ts';
import { tumble } from '../../src/overlay/dice/tumble.ts';

test.each([4, 6, 8, 10, 12, 20])(
  'every throw of a d%i ends still, on the tray, with its result facing the viewer most',
  (sides) => {
    const solid = solidFor(sides);
    expect([solid.faces.length, solid.corners.length - solid.edges.length + sides]).toEqual([sides, 2]);
    for (const face of solid.faces) {
      for (let seed = 0; seed < 40; seed++) {
        const { rotate, x, y, height } = tumble(solid, face, seed, seed % 2 ? 1 : -1)(1);
        const facing = solid.faces.map(({ normal }) => rotate(normal)[2]);
        expect(solid.faces[facing.indexOf(Math.max(...facing))]).toBe(face);
        expect(Math.hypot(x, y, height)).toBeCloseTo(0, 9);
        // Flat: the face leans by the camera's angle and no more. A d4 rests on its base instead.
        if (sides > 4) expect(rotate(face.normal)[2]).toBeCloseTo(Math.cos(solid.lean), 9);
      }
    }
  },
);

test('each seed is a different throw', () => {
  const solid = solidFor(6);
  expect(new Set(Array.from({ length: 50 }, (_, seed) => tumble(solid, solid.faces[0], seed, 1)(0.3).x)).size).toBe(50);
});
