import { expect, test } from 'vitest';
import { newStream } from '../support/client.ts';
import { readDice } from '../support/painted.ts';
import { puppet } from '../support/puppet.ts';
import { randomLook } from '../support/random-looks.ts';
import { pick, seeded } from '../support/random-play.ts';
import { runs } from '../support/runs.ts';
import { listen } from '../support/socket.ts';
import { studio } from '../support/studio.ts';

const world = studio();
const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const ALONE = ['11d6kh1', '5d6kl2', '13d8kh2', '24d6kh3', '4d20kh1+1d4', '4d6dl1', '14d10kl1', '7d6'];
const drawn = (width, height) => ({ layout: 'everything', stage: 'area', area: { x: 0, y: 0, width, height } });
/** Each stage in turn, with the small rooms in which most is given up. */
const STAGES = [
  ...['centre', 'lower', 'open'].map((stage) => ({ layout: 'everything', stage })),
  drawn(0.3, 0.22),
  drawn(0.2, 0.15),
  drawn(0.4, 0.3),
  { layout: 'card' },
];

/** What a real server sends for a roll of many dice, a party's saves with advantage, and one character's. */
async function rollsFor(random) {
  const stream = await newStream(world.peril, 'death-saves');
  const party = NAMES.slice(0, pick(random, [2, 3, 6]));
  await stream.play(`add ${party}`, ...party.map((name) => `down ${name}`));
  const { view, messages, socket } = {
    view: await stream.as(stream.keys.overlay, 'GET', '/view'),
    ...(await listen(world.peril, stream, stream.keys.overlay)),
  };
  const face = (sides) => 2 + Math.floor(random() * (sides - 2));
  const facesFor = (dice) =>
    [...dice.matchAll(/(\d+)d(\d+)/g)]
      .flatMap(([, count, sides]) => Array.from({ length: count }, () => face(sides)))
      .join(' ');
  const dice = pick(random, ALONE);
  await stream.play(
    `roll ${dice} rolled ${facesFor(dice)}`,
    `all adv +1d4 rolled ${facesFor('2d20 1d4 '.repeat(party.length))}`,
    `Ana dis +3d4 rolled ${facesFor('2d20 3d4')}`,
  );
  const rolls = () => messages.flatMap(({ moments = [] }) => moments.filter(({ kind }) => kind === 'roll'));
  await expect.poll(() => rolls().length).toBe(3);
  socket.close();
  return { link: stream.links.overlay, view, moments: rolls() };
}

/** Runs in the page. */
const throwsShown = () =>
  [...document.querySelectorAll('.throw')].map((one) => ({
    dimmed: [...one.querySelectorAll('.die')].map((die) => getComputedStyle(die).opacity < 1),
    more: Number.parseInt(one.querySelector('.more')?.textContent ?? '0', 10),
  }));

test('in every stage and at every step of the fitting, the undimmed dice are painted with the kept faces, and the rest are counted', async () => {
  const seen = new Set();
  for (let seed = 1; seed <= runs(3, 20); seed++) {
    const random = seeded(seed);
    const rolls = await rollsFor(random);
    const { page, show } = await puppet(world, rolls);
    // A small die is painted large enough to be read.
    await page.evaluate(() => Object.defineProperty(window, 'devicePixelRatio', { value: 5 }));
    for (const given of STAGES) {
      const { look, viewport } = randomLook(random, rolls.view, {
        ...given,
        theme: 'ember',
        character: rolls.view.party[0].id,
      });
      await page.setViewportSize(viewport);
      for (const moment of rolls.moments) {
        const throws = moment.throws.filter(({ character }) => look.layout !== 'card' || character === look.character);
        await show({ ...rolls.view, look }, moment, true);
        const shown = await page.evaluate(throwsShown);
        const what = `${seed} ${JSON.stringify(given)} ${moment.title}`;
        expect(
          shown.map(({ dimmed, more }) => dimmed.length + more),
          what,
        ).toEqual(throws.map(({ dice }) => dice.length));
        const due = throws.flatMap(({ dice }, i) =>
          (shown[i].more ? dice.filter(({ dropped }) => !dropped) : dice).slice(0, shown[i].dimmed.length),
        );
        const labels = due.map(({ sides }) =>
          sides === 6 ? null : Array.from({ length: sides }, (_, i) => String(i + 1)),
        );
        const painted = await page.evaluate(readDice, labels);
        expect([painted, shown.flatMap(({ dimmed }) => dimmed)], what).toEqual([
          due.map(({ face }) => String(face)),
          due.map(({ dropped }) => !!dropped),
        ]);
        for (const name of await page.$$eval('.stage', (all) => all.flatMap((one) => [...one.classList])))
          seen.add(name);
        if (shown.some(({ more }) => more)) seen.add('more');
      }
    }
    await page.close();
  }
  expect(
    ['wide', 'band', 'tall', 'level-0', 'level-1', 'level-2', 'level-3', 'more'].filter((one) => !seen.has(one)),
  ).toEqual([]);
}, 900_000);
