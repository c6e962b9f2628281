import { expect, test } from 'vitest';
import { LANGUAGE_CODES } from '../../src/messages/languages/index.ts';
import { misfits } from '../support/geometry.ts';
import { puppet } from '../support/puppet.ts';
import { randomLook, randomShow } from '../support/random-looks.ts';
import { seeded } from '../support/random-play.ts';
import { runs } from '../support/runs.ts';
import { studio } from '../support/studio.ts';

const world = studio();
const LOOKS_A_SHOW = 5;
/** The least room that a party gets, which chance alone seldom gives it. */
const TIGHTEST = { layout: 'everything', anchor: 'left', stage: 'lower' };

test('whatever the party, the names, the language and the look, no text is cut, broken, overlapped or under 18 px', async () => {
  const faults = [];
  const seen = new Set();
  for (let seed = 1; seed <= runs(12, 80); seed++) {
    const random = seeded(seed);
    const show = await randomShow(world.peril, random, seed % 6 === 0, LANGUAGE_CODES[seed % LANGUAGE_CODES.length]);
    const { page, send, show: stopAt } = await puppet(world, show);
    for (let n = 0; n < LOOKS_A_SHOW; n++) {
      const { look, viewport, room } = randomLook(random, show.view, n === 0 && seed % 3 === 0 ? TIGHTEST : {});
      await page.setViewportSize(viewport);
      for (const aside of show.asides) send(aside);
      for (const moment of [undefined, ...show.moments]) {
        await stopAt({ ...show.view, look }, moment, true);
        const found = await page.evaluate(misfits, { least: 18, room });
        const what = `${seed}.${n} ${look.layout} ${look.stage} ${moment?.motif ?? moment?.kind}`;
        seen.add(moment?.motif);
        if (found.length > 0) faults.push(`${what}: ${found.slice(0, 3)}`);
        for (const name of await page.$$eval('.screen > .part > *', (all) => all.flatMap((one) => [...one.classList])))
          seen.add(name);
      }
    }
    await page.close();
  }
  expect(faults).toEqual([]);
  const parts = ['wide', 'band', 'tall', 'level-0', 'level-2', 'level-3', 'roomy', 'snug', 'bare', 'polls', 'lane'];
  expect([...parts, 'secret', 'reveal'].filter((part) => !seen.has(part))).toEqual([]);
}, 900_000);
