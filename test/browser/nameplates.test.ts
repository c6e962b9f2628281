// The show's own look, and what is said on air.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../support/art.ts';
import { atRest, cardOn, openRow, press, setUp, shows, studio, textOf } from '../support/studio.ts';

const world = studio();
const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** The red, green and blue that are painted at those shares across and down it. */
async function paintedAt(locator, across, down) {
  const picture = (await locator.screenshot()).toString('base64');
  return locator.evaluate(
    async (_, [picture, across, down]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      return [...pen.getImageData(image.width * across, image.height * down, 1, 1).data.slice(0, 3)];
    },
    [picture, across, down],
  );
}

/** An overlay in an imitation of OBS, which a natural 20 is to switch to another scene. */
async function cheering(stream) {
  await stream.look({ triggers: [{ when: 'critical', does: 'scene', name: 'Cheer' }] });
  return world.overlay(stream, (page) =>
    page.addInitScript(() => {
      window.did = [];
      window.obsstudio = {
        getControlLevel: (answer) => answer(4),
        getScenes: (answer) => answer(['Cheer']),
        setCurrentScene: (name) => window.did.push(name),
      };
    }),
  );
}

test('a healthy card is a nameplate, its portrait changes with its plight, and its neighbour keeps its height', async () => {
  const stream = await world.stream('death-saves', 'set Ana maxhp 20', 'set Bo maxhp 20');
  await stream.look({ portraits: 'large', reducedMotion: true });
  await stream.gm('PATCH', '/characters/1-1', { portrait: BLACK, portraits: { bloodied: WHITE } });
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  await openRow(gm, 'Ana');
  await press(gm, 'Portrait and nameplate');
  await gm.getByLabel('Under their name').fill('<b>Dwarf cleric');
  await gm.getByLabel('Played by').fill('Maya');
  await press(gm, 'Save the nameplate');
  const [ana, bo] = ['Ana', 'Bo'].map((name) => cardOn(overlay, name));
  await expect.poll(async () => (await ana.innerText()).split(/\n+/)).toEqual(['Ana', '<b>Dwarf cleric', 'Maya']);
  expect(await paintedAt(ana, 0.12, 0.5)).toEqual([0, 0, 0]);
  const { height } = await bo.boundingBox();
  await stream.play('hit Ana 20', 'condition Ana poisoned');
  await shows(ana, /Dying.*Poisoned/);
  await expect.poll(() => paintedAt(ana, 0.12, 0.5)).toEqual([255, 255, 255]);
  expect((await bo.boundingBox()).height).toBe(height);
});

test('a white backing, uploaded on the GM page, shows, and is shaded until the words can be read', async () => {
  const stream = await world.stream('death-saves');
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  const red = async () => (await paintedAt(cardOn(overlay, 'Ana'), 0.85, 0.4))[0];
  expect(await red()).toBeLessThan(35);
  await setUp(gm, 'Overlay', 'Your own art');
  const upload = (name, buffer) =>
    gm
      .getByRole('group', { name: 'A backing for cards' })
      .getByLabel('Choose')
      .setInputFiles({ name, mimeType: '', buffer });
  await upload('notes.png', Buffer.from('no picture'));
  await shows(gm.locator('.said'), 'notes.png is not a picture');
  await upload('white.png', Buffer.from(WHITE.split(',')[1], 'base64'));
  await expect.poll(red).toBeGreaterThan(45);
  // Ember's quietest words have a contrast of 4.5 on a grey of 63.
  expect(await red()).toBeLessThan(66);
});

test('with no plate, nothing on stage has a background but a medal', async () => {
  const stream = await world.stream('whirlwind');
  await stream.look({ stage: 'open', theme: 'vellum', reducedMotion: true });
  const overlay = await world.overlay(stream);
  const backed = () =>
    overlay.$$eval('.stage, .stage :not(.emblem *, .shadow)', (all) =>
      all
        .filter((one) => !/^rgba\(0, 0, 0, 0\) none/.test(getComputedStyle(one).background))
        .map((one) => one.className),
    );
  await stream.play('Ana rolled 6');
  for (const shown of ['.judgement.revealed', '.banner']) {
    await overlay.locator(shown).waitFor();
    expect(await backed()).toEqual([]);
  }
});

test('a natural 20 is named once it lands and sets its trigger off; its replay from the log, seen on a laptop, does not', async () => {
  const stream = await world.stream('death-saves', 'start');
  const overlay = await cheering(stream);
  const gm = await world.phone(stream.links.gm, undefined, LAPTOP);
  await stream.play('roll Ana d20+d4 rolled 20 2');
  await overlay.locator('.die').first().waitFor();
  expect(await textOf(overlay.locator('.stage'))).not.toContain('Natural');
  await shows(overlay.locator('.stage'), /Real dice.*Natural 20Total 22$/);
  await stream.play('roll Bo d6');
  await shows(overlay.locator('.stage'), /^Bo/);
  expect(await overlay.locator('.seal').count()).toBe(0);
  await atRest(overlay);
  await press(gm, /^Play again, Ana rolls/);
  await shows(gm.frameLocator('.tray iframe').locator('.stage'), 'Natural 20');
  await stream.play('end');
  await shows(overlay.locator('.stage'), /End of episode 1Roll 2 · \w{16}/);
  expect(await overlay.evaluate(() => window.did)).toEqual(['Cheer']);
  const [download] = await Promise.all([gm.waitForEvent('download'), press(gm, 'Markers for the edit')]);
  expect(readFileSync(await download.path(), 'utf8').match(/\|M:\w+ rolls/g)).toEqual(['|M:Ana rolls', '|M:Bo rolls']);
});

test('a natural 20 that is crowded into the side feed is still named, and sets its trigger off', async () => {
  const stream = await world.stream('death-saves');
  const overlay = await cheering(stream);
  await stream.play('dead Bo', 'roll Ana d20 rolled 20');
  await shows(overlay.locator('.lane'), 'Natural 20');
  await expect.poll(() => overlay.evaluate(() => window.did)).toEqual(['Cheer']);
});

test('a look is picked by its picture, and the GM’s own comes back', async () => {
  const stream = await world.stream('whirlwind');
  await stream.look({ colours: { plate: '#102030' } });
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  await setUp(gm, 'Overlay');
  const widths = () => gm.$$eval('.looks img', (all) => [...new Set(all.map(({ naturalWidth }) => naturalWidth))]);
  await expect.poll(widths).toEqual([480]);
  const red = async () => (await paintedAt(cardOn(overlay, 'Ana'), 0.85, 0.4))[0];
  await press(gm, 'Vellum');
  await expect.poll(red).toBeGreaterThan(170);
  await press(gm, 'Back to my own look');
  await expect.poll(red).toBeLessThan(50);
  expect((await stream.gm('GET', '/watch')).look.colours.plate).toBe('#102030');
});
