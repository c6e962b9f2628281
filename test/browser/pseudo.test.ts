// In a language whose every word is 40% longer than English, and is not English.
import { rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { HD, PHONE } from '../support/chromium.ts';
import { misfits } from '../support/geometry.ts';
import { buildWithPseudo, cutWords, findByEnglish, PSEUDO, ungrownTexts } from '../support/pseudo.ts';
import { puppet } from '../support/puppet.ts';
import { randomLook, randomShow } from '../support/random-looks.ts';
import { seeded } from '../support/random-play.ts';
import { runs } from '../support/runs.ts';
import { linkTo, SCREENS, visit } from '../support/screens.ts';
import { listen } from '../support/socket.ts';
import { studio } from '../support/studio.ts';

const cwd = buildWithPseudo();
const world = studio(undefined, { cwd, language: PSEUDO });
afterAll(() => rmSync(cwd, { recursive: true }));

/** What these tests type, products' names, and what is typed in chat in any language. */
const UNTRANSLATED = [
  'The Ashen Road|Ana|Bo|Cy|Orc|Fear|Gold|Fire|Falling|Bruise|Break|Further',
  'Peril overlay|Peril|Stream Deck|Foundry VTT|Discord|Nightbot|StreamElements|Fossabot|Streamer.bot|Mix It Up|Cloudbot',
  'docs/languages.md|\\{who\\}|!peril|!roll|!party|(roll|party|injury|stabilize|sacrifice)$',
].join('|');

test('no screen has a word of English, or a word that is cut off, on a phone or in a dock', async () => {
  const faults = new Map();
  const waiting = [...SCREENS];
  findByEnglish(await world.open('about:blank'));
  const work = async () => {
    const page = await world.open('about:blank', { ...PHONE, locale: PSEUDO });
    for (let screen = waiting.shift(); screen; screen = waiting.shift()) {
      await page.setViewportSize(PHONE.viewport);
      await visit(page, await linkTo(world, screen), screen);
      await page.getByText('Loading…').waitFor({ state: 'detached' });
      for (const text of await page.evaluate(ungrownTexts, UNTRANSLATED)) faults.set(text, `${screen.name}: “${text}”`);
      for (const width of [390, 300]) {
        await page.setViewportSize({ width, height: 600 });
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        for (const text of await page.evaluate(cutWords))
          faults.set(text, `${screen.name}, at ${width}: “${text}” is cut`);
      }
    }
  };
  await Promise.all([work(), work(), work()]);
  expect([...faults.values()]).toEqual([]);
}, 600_000);

test('whatever the party and the look, no text on the overlay is cut, broken, overlapped or under 18 px', async () => {
  const faults = [];
  for (let seed = 1; seed <= runs(6, 40); seed++) {
    const random = seeded(100 + seed);
    const show = await randomShow(world.peril, random, seed % 6 === 0, PSEUDO);
    const { page, send, show: stopAt } = await puppet(world, show);
    for (let n = 0; n < 4; n++) {
      const { look, viewport, room } = randomLook(random, show.view, {});
      await page.setViewportSize(viewport);
      for (const aside of show.asides) send(aside);
      for (const moment of [undefined, ...show.moments]) {
        await stopAt({ ...show.view, look }, moment, true);
        const found = await page.evaluate(misfits, { least: 18, room });
        if (found.length > 0)
          faults.push(`${seed}.${n} ${look.layout} ${look.stage} ${moment?.motif}: ${found.slice(0, 3)}`);
      }
    }
    await page.close();
  }
  expect(faults).toEqual([]);
}, 900_000);

test.each([
  [
    'whirlwind',
    'start',
    'challenge dc 12 Ana 3 Bo 4',
    'safe',
    'Ana Bo rolled 6 2',
    'dying Ana',
    'flip Ana rolled tails',
    'end',
  ],
  [
    'death-saves',
    'foe Orc 9',
    'reveal Orc',
    'hit Orc 9',
    'down Ana',
    'Ana rolled 1',
    'Ana rolled 20',
    'roll 30d6',
    'roll d20+1 rolled 20',
  ],
  ['old-school', 'Ana rolled 3 5', 'Bo major leg', 'wander'],
  ['daggerheart', 'down Ana', 'risk Ana', 'down Bo', 'blaze Bo'],
])('nothing that %s puts on air has a word of English', async (ruleset, ...lines) => {
  const stream = await world.stream(ruleset);
  await stream.configure({ streamDelaySeconds: 0 });
  await stream.nightbot('status');
  const listener = await listen(world.peril, stream, stream.keys.overlay);
  await stream.play(...lines);
  await stream.state();
  listener.socket.close();
  const { page, show } = await puppet(world, { link: stream.links.overlay }, HD);
  const played = listener.messages.filter(({ view, moments }) => view && moments.length > 0);
  const strays = new Set();
  for (const { view, moments } of played)
    for (const moment of moments) {
      await show(view, moment, true);
      await page.locator('.stage').waitFor();
      for (const text of await page.evaluate(ungrownTexts, UNTRANSLATED)) strays.add(text);
    }
  expect([played.length > 2, ...strays]).toEqual([true]);
});
