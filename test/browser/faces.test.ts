// From the picture alone: the pixels in the middle of a die at rest are read as a person would read them.
import { expect, test } from 'vitest';
import { atRest, studio } from '../support/studio.ts';

const world = studio();

/** Runs in the page. Matches the ink on each canvas against every label, written afresh, at the slants that a resting die can have. */
function readDice(labelsByDie) {
  const SIZE = 48;
  /** The dark ink's shape, fitted to a square. */
  const shapeOf = (canvas, isInk) => {
    const { width } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, width);
    const points = [];
    for (let i = 0; i < width * width; i++)
      if (data[i * 4 + 3] > 200 && isInk(data[i * 4], i % width, Math.floor(i / width)))
        points.push([i % width, Math.floor(i / width)]);
    const [left, top, right, bottom] = [Math.min, Math.max].flatMap((pick) =>
      [0, 1].map((axis) => pick(...points.map((point) => point[axis]))),
    );
    const inked = new Set(points.map(String));
    const at = (i) => [
      left + Math.floor((((i % SIZE) + 0.5) * (right - left + 1)) / SIZE),
      top + Math.floor(((Math.floor(i / SIZE) + 0.5) * (bottom - top + 1)) / SIZE),
    ];
    return { points, cells: Array.from({ length: SIZE * SIZE }, (_, i) => inked.has(String(at(i)))) };
  };
  const written = new Map();
  const write = (label, slant, shear) => {
    const key = [label, slant, shear].join();
    if (!written.has(key)) {
      const canvas = Object.assign(document.createElement('canvas'), { width: 120, height: 120 });
      const pen = Object.assign(canvas.getContext('2d'), { font: '700 64px Cinzel', textAlign: 'center' });
      pen.translate(60, 60);
      pen.rotate(slant);
      pen.transform(1, 0, shear, 1, 0, 0);
      pen.fillText(label, 0, 22.4, 71.4);
      if (label === '6' || label === '9') pen.fillRect(-11, 28, 22, 4);
      written.set(key, shapeOf(canvas, () => true).cells);
    }
    return written.get(key);
  };
  const countBlots = (points) => {
    const left = new Set(points.map(String));
    let blots = 0;
    for (const start of points) {
      const blot = left.delete(String(start)) ? [start] : [];
      for (const [x, y] of blot)
        for (const next of [
          [x + 1, y],
          [x - 1, y],
          [x, y + 1],
          [x, y - 1],
        ])
          if (left.delete(String(next))) blot.push(next);
      if (blot.length > 20) blots++;
    }
    return blots;
  };
  const copies = [...document.querySelectorAll('.throw canvas')];
  return copies.map((canvas, i) => {
    // Only the result is fully inked once a die has settled.
    const { points, cells } = shapeOf(canvas, (red) => red < 62);
    const labels = labelsByDie[i];
    if (!labels) return String(countBlots(points));
    const likeness = (other) =>
      cells.filter((cell, at) => cell && other[at]).length / cells.filter((cell, at) => cell || other[at]).length;
    const slants = [-0.15, -0.075, 0, 0.075, 0.15].flatMap((slant) =>
      (labels.length === 4 ? [-0.25, 0, 0.25] : [0]).map((shear) => [slant, shear]),
    );
    const scores = labels.map((label) =>
      Math.max(...slants.map(([slant, shear]) => likeness(write(label, slant, shear)))),
    );
    return labels[scores.indexOf(Math.max(...scores))];
  });
}

const upTo = (count, label = String) => Array.from({ length: count }, (_, i) => label(i + 1));

async function stillOverlay(...lines) {
  const stream = await world.stream('whirlwind', ...lines);
  await stream.look({ layout: 'stage', stage: 'centre', scale: 1.3, muted: true });
  return {
    stream,
    overlay: await world.overlay(stream, undefined, { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 2.5 }),
  };
}

async function settled(overlay, selector) {
  await overlay.locator(selector).waitFor();
  await overlay.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

test('every face of every die ends showing the server’s number', async () => {
  const { stream, overlay } = await stillOverlay();
  const throws = [4, 6, 8, 10, 12, 20].flatMap((sides) =>
    upTo(sides, (face) => ({ sides, face, shown: [String(face)], labels: [sides === 6 ? null : upTo(sides)] })),
  );
  const percentiles = upTo(10, (i) => (i === 10 ? 100 : i * 11)).map((face) => ({
    sides: 100,
    face,
    shown: [`${Math.floor(face / 10) % 10}0`, `${face % 10}`],
    labels: [upTo(10, (i) => `${i % 10}0`), upTo(10, (i) => `${i % 10}`)],
  }));
  const batches = [...upTo(6, (i) => throws.slice(i * 10 - 10, i * 10)), percentiles.slice(0, 5), percentiles.slice(5)];
  for (const batch of batches) {
    await stream.play(
      `roll ${batch.map(({ sides }) => `d${sides}`).join('+')} rolled ${batch.map(({ face }) => face).join(' ')}`,
    );
    await settled(overlay, '.judgement.revealed');
    expect(
      await overlay.evaluate(
        readDice,
        batch.flatMap(({ labels }) => labels),
      ),
    ).toEqual(batch.flatMap(({ shown }) => shown));
    await atRest(overlay);
  }
});

test('the coin ends round, and on the server’s side: gold for heads, copper for tails', async () => {
  const { stream, overlay } = await stillOverlay('Ana Bo rolled 6 6', 'dying Ana', 'dying Bo');
  for (const [name, face] of [
    ['Ana', 'heads'],
    ['Bo', 'tails'],
  ]) {
    await stream.play(`flip ${name} rolled ${face}`);
    await settled(overlay, `.flip.revealed.${face}`);
    const { cover, yellowness } = await overlay.locator('.coin canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.width);
      const [red, green, , alpha] = [0, 1, 2, 3].map((channel) =>
        data.reduce((sum, value, i) => sum + (i % 4 === channel ? value : 0), 0),
      );
      return { cover: alpha / 255 / canvas.width ** 2, yellowness: green / red };
    });
    expect([cover > 0.68, yellowness > 0.72 ? 'heads' : 'tails']).toEqual([true, face]);
  }
});
