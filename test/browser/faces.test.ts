// From the picture alone: the pixels in the middle of a die at rest are read as a person would read them.
import { expect, test } from 'vitest';
import { readDice } from '../support/painted.ts';
import { atRest, studio } from '../support/studio.ts';

const world = studio();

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
