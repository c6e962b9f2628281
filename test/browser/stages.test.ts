import { expect, test } from 'vitest';
import { misfits } from '../support/geometry.ts';
import { atRest, cardOn, openRow, press, seenBy, setUp, shows, studio, watching } from '../support/studio.ts';

const world = studio(['--autoplay-policy=no-user-gesture-required']);
const FULL_HD = { viewport: { width: 1920, height: 1080 } };
const LAPTOP = { viewport: { width: 1366, height: 900 } };

/** Keeps the length of each recorded sound that a page or its frame starts, and counts its notes. */
const hearing = (page) =>
  page.addInitScript(() => {
    const heard = window.top.heard ?? { clips: [], notes: 0 };
    window.heard = heard;
    for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
      const { start } = prototype;
      prototype.start = function (...times) {
        if (this.buffer?.duration > 0.2) heard.clips.push(this.buffer.duration);
        else heard.notes++;
        start.apply(this, times);
      };
    }
  });
const heardBy = (page) => page.evaluate(() => window.heard);

/** Half a second of silence. */
function wav() {
  const file = Buffer.alloc(44 + 4000, 128);
  file.write(
    'RIFF\xc4\x0f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\xa0\x0f\0\0',
    'latin1',
  );
  return file;
}

test('a card’s own source throws only its character’s die, plays their death, and hides while they are unhurt', async () => {
  const stream = await world.stream('whirlwind');
  await stream.look({ layout: 'card', character: '1-2', hideUnhurt: true });
  const card = await world.overlay(
    stream,
    watching(() => document.querySelector('.stage :is(.verdict, .words) strong')?.textContent),
    { viewport: { width: 580, height: 300 } },
  );
  expect(await card.locator('.card').count()).toBe(0);
  await stream.play('Ana rolled 1', 'Ana Bo Cy rolled 2 3 4');
  await card.getByRole('img', { name: 'd6 showing 3' }).waitFor();
  expect(await card.locator('.die').count()).toBe(1);
  await atRest(card);
  await cardOn(card, 'Bo').waitFor();
  await stream.play('dead Cy', 'dead Bo');
  await shows(card.locator('.banner.death'), 'Bo');
  expect(await seenBy(card)).toEqual(['Charisma injured', 'Is dead']);
});

test('a player sees the overlay’s own throw as it lands, hears it, and is alerted when the choice is theirs', async () => {
  const stream = await world.stream('whirlwind');
  const { key } = await stream.issue({ role: 'player', character: '1-1' });
  const noteLanding = (page) =>
    page.addInitScript(() =>
      new MutationObserver(() => {
        if (document.querySelector('.judgement.revealed')) window.top.landedAt ??= Date.now();
      }).observe(document, { subtree: true, attributes: true }),
    );
  const overlay = await world.overlay(stream, noteLanding);
  const player = await world.phone(`${world.peril.origin}/player?s=${stream.id}#${key}`, async (page) => {
    await hearing(page);
    await noteLanding(page);
  });
  const felt = player.frameLocator('iframe');
  await felt.locator('.screen').waitFor({ state: 'attached' });
  await player.locator('h1').click();
  await stream.play('ask Ana');
  await expect.poll(() => player.title()).toMatch(/^●/);
  const chimed = (await heardBy(player)).notes;
  await stream.play('Ana rolled 6');
  await felt.getByRole('img', { name: 'd6 showing 6' }).waitFor();
  await overlay.locator('.judgement.revealed').waitFor();
  const [there, here] = await Promise.all([overlay, player].map((page) => page.evaluate(() => window.landedAt)));
  // Well inside one bounce, on however busy a machine.
  expect(Math.abs(there - here)).toBeLessThan(700);
  await expect.poll(() => player.title()).toMatch(/^● Ana/);
  expect([chimed > 0, (await heardBy(player)).notes > chimed + 10]).toEqual([true, true]);
});

test('the watch page throws the die at the release, with no overlay open, and its cards wait for the die', async () => {
  const stream = await world.stream('whirlwind', 'start');
  await stream.configure({ streamDelaySeconds: 1 });
  const watch = await world.phone(stream.links.watch);
  const stage = watch.frameLocator('iframe');
  await stage.locator('.screen').waitFor({ state: 'attached' });
  await stream.play('Ana rolled 1');
  await stage.locator('.die').waitFor();
  expect([
    (await stream.gm('GET', '/watch')).party[0].injuries.length,
    await watch.locator('main').textContent(),
  ]).toEqual([1, expect.not.stringContaining('Fitness')]);
  await shows(stage.locator('.judgement'), 'Fitness injured');
  await shows(watch.locator('.party'), 'Fitness');
});

test('the GM draws the stage over a screenshot, moves it by keyboard, and the roll keeps to it', async () => {
  const stream = await world.stream('whirlwind');
  const [overlay, gm] = [
    await world.overlay(stream, undefined, FULL_HD),
    await world.phone(stream.links.gm, undefined, LAPTOP),
  ];
  await setUp(gm, 'Overlay', 'Place, size');
  const scene = { name: 'scene.png', mimeType: 'image/png', buffer: await gm.screenshot() };
  await gm.getByLabel(/^Preview over a screenshot/).setInputFiles(scene);
  await gm.getByAltText('Your scene').waitFor();
  await gm.getByLabel('Where I draw it').click();
  await gm.locator('.area-picker').scrollIntoViewIfNeeded();
  const { x, y, width, height } = await gm.locator('.area-picker').boundingBox();
  await gm.mouse.move(x + width * 0.95, y + height * 0.5);
  await gm.mouse.down();
  await gm.mouse.move(x + width * 0.65, y + height * 0.2, { steps: 4 });
  await gm.mouse.up();
  const area = async () =>
    Object.values((await stream.as(stream.keys.overlay, 'GET', '/view')).look.area).map((share) => share.toFixed(2));
  await expect.poll(area).toEqual(['0.65', '0.20', '0.30', '0.30']);
  await gm.getByRole('button', { name: /^The stage’s place/ }).press('ArrowDown');
  await expect.poll(area).toEqual(['0.65', '0.22', '0.30', '0.30']);
  await stream.look({ reducedMotion: true });
  await stream.play('Ana rolled 1');
  await overlay.locator('.judgement.revealed').waitFor();
  const room = { x: 0.645 * 1920, y: 0.215 * 1080, width: 0.31 * 1920, height: 0.31 * 1080 };
  expect(await overlay.evaluate(misfits, { least: 18, room })).toEqual([]);
});

test('a death has the character’s portrait, short name and uploaded sound; a file that is no sound is named', async () => {
  const stream = await world.stream('whirlwind');
  const [overlay, gm] = [await world.overlay(stream, hearing), await world.phone(stream.links.gm)];
  await openRow(gm, 'Ana');
  await press(gm, 'Portrait and nameplate');
  await gm
    .getByLabel('Choose a picture')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: await gm.screenshot() });
  await gm.getByLabel(/^Short name/).fill('Annie');
  await press(gm, 'Save the nameplate');
  await cardOn(overlay, 'Annie').locator('img').waitFor();
  await gm.keyboard.press('Escape');
  await setUp(gm, 'Overlay', /^Your own sounds/);
  const upload = (name, buffer) =>
    gm
      .getByRole('group', { name: 'A death' })
      .getByLabel('Choose a sound')
      .setInputFiles({ name, mimeType: '', buffer });
  await upload('notes.mp3', Buffer.from('not a sound'));
  await shows(gm.locator('.said'), 'notes.mp3 is not a sound');
  await upload('long.wav', Buffer.alloc(300_000));
  await shows(gm.locator('.said'), 'long.wav is 293 KB, and the limit is 256 KB');
  const fetched = overlay.waitForResponse(/sounds/);
  await upload('toll.wav', wav());
  await (await fetched).finished();
  await gm.getByRole('button', { name: 'Hear, A death' }).waitFor();
  await stream.play('dead Ana');
  await shows(overlay.locator('.banner.death:has(.medal img)'), 'Annie');
  await expect.poll(() => heardBy(overlay)).toEqual({ clips: [0.5], notes: 0 });
});

test('the default look fetches no theme, material or loose throw, and a look that needs them gets them in mid-roll', async () => {
  const stream = await world.stream('whirlwind');
  const files = [];
  const overlay = await world.overlay(stream, (page) => page.on('request', (one) => files.push(one.url())), FULL_HD);
  const extras = () =>
    [...new Set(files.flatMap((url) => /signal|vellum|shapes|own-look|scatter|rare-icons/.exec(url) ?? []))].sort();
  await stream.play('Ana rolled 1');
  await overlay.locator('.die').waitFor();
  expect(extras()).toEqual([]);
  const colours = { plate: '#ffffff', accent: '#ffff00' };
  await stream.look({ stage: 'open', theme: 'signal', dice: 'jade', scale: 2, colours, reducedMotion: true });
  await overlay.locator('.open .judgement.revealed').waitFor();
  expect(await overlay.evaluate(misfits, { least: 18 })).toEqual([]);
  expect(extras()).toEqual(['own-look', 'scatter', 'shapes', 'signal']);
  // Yellow could not be read on white, so it is darkened.
  await stream.look({ stage: 'lower' });
  await stream.play('Bo rolled 1');
  const [red] = await overlay.locator('.band h1').evaluate((title) => getComputedStyle(title).color.match(/\d+/g));
  expect(Number(red)).toBeLessThan(140);
});

test('the stage’s size and place say nothing of the result, and dimming is a switch', async () => {
  const stream = await world.stream('custom');
  const rows = [
    { from: 1, name: 'Ow' },
    { from: 2, to: 4, name: 'A broken jaw and several teeth gone for good', effect: 'You cannot speak. '.repeat(20) },
  ];
  await stream.gm('PUT', '/table', { title: 'Hurts', dice: 'd4', rows });
  await stream.look({ layout: 'stage', reducedMotion: true });
  const overlay = await world.overlay(
    stream,
    watching(() => JSON.stringify(document.querySelector('.stage .roll')?.getBoundingClientRect())),
  );
  await stream.play('Ana rolled 1', 'Ana rolled 2');
  await shows(overlay.locator('.judgement'), 'A broken jaw');
  expect((await seenBy(overlay)).length).toBe(1);
  await stream.play('dead Ana');
  await overlay.locator('.solemn:not(.dim)').waitFor();
  await stream.look({ dim: true });
  await overlay.locator('.solemn.dim').waitFor();
});
