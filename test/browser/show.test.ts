import { expect, test } from 'vitest';
import { HD, PHONE } from '../support/chromium.ts';
import { clientOf } from '../support/client.ts';
import { atRest, cardOn, press, setUp, shows, studio, textOf } from '../support/studio.ts';

const world = studio();

test('a whole Whirlwind show, from the printed link to the coin, and still there after a restart', async () => {
  const { peril } = world;
  const gm = await world.open(peril.link, { ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = async (button) => {
    await press(gm, button);
    return gm.evaluate(() => navigator.clipboard.readText());
  };
  await gm.getByLabel('The campaign’s name').fill('The Ashen Road');
  await press(gm, 'Create the campaign');
  await gm.getByLabel('Names, with commas between').fill('Ana, Sir Bo, Cy');
  await press(gm, 'Add to the party');
  await press(gm, 'Put the overlay in OBS');
  const overlay = await world.open(await copied('Copy the overlay link'), HD);
  await shows(overlay.locator('.card h2'), 'Ana Sir Bo Cy');
  await setUp(gm, 'Chat', 'A chat bot');
  await gm.getByLabel('Nightbot').check();

  const [, id, bot] = /\/bot\/(\w+)\/(\w+)\/nightbot\?q=\$\(querystring\)/.exec(
    await copied('Copy the text for !peril'),
  );
  const { nightbot } = clientOf(peril, { id, keys: { bot } });
  expect([gm.url(), (await gm.content()).includes(bot)]).toEqual([`${peril.origin}/gm?s=${id}`, false]);
  await press(gm, 'Play');

  for (const line of ['link Ana @ana_plays', 'link Sir Bo @bo_plays', 'set dying 12s']) await nightbot(line);
  expect(await nightbot('challenge dc 12 Ana 7 Sir Bo 9 Cy 13')).toContain('The challenge is lost');
  await shows(gm.locator('.prompt'), /Spared: Cy.*Ana: 1 in 6 crisis/);
  await nightbot('go rolled 2 6');
  await shows(overlay.locator('.throw'), 'AnaDexterity injured Sir BoCrisis');
  expect(await overlay.locator('.throw canvas').count()).toBe(2);

  expect(await nightbot('reroll', { name: 'ana_plays', level: 'everyone' })).toMatch(
    /Ana spends 1 AP and rerolls [1-6]/,
  );
  await shows(overlay.locator('.reroll h1'), 'A second chance');
  await cardOn(overlay, 'Ana').getByLabel('AP: 2/3').waitFor();
  await atRest(overlay);
  await nightbot('dying', { name: 'bo_plays', level: 'everyone' });
  for (const clock of [
    cardOn(overlay, 'Sir Bo').locator('time'),
    gm.getByRole('region', { name: 'Sir Bo is dying' }).locator('time'),
  ]) {
    await shows(clock, /^0:\d\d$/);
    const first = await textOf(clock);
    await expect.poll(() => textOf(clock)).not.toBe(first);
  }

  // Nothing is sent from here until the coin has landed.
  const coin = overlay.getByRole('img', { name: /^Coin showing/ });
  const face = (await coin.getAttribute('aria-label')).split(' ').at(-1);
  await shows(cardOn(overlay, 'Sir Bo'), face === 'heads' ? /Resting.*Marked/ : 'Dead');
  await atRest(overlay);

  await press(gm, 'Start');
  await press(gm, 'Pause');
  await shows(gm.locator('.show-bar'), 'Clock paused');
  const party = await textOf(gm.locator('.member'));
  await peril.kill();
  await shows(gm.getByRole('alert').first(), 'Offline');
  await peril.start();
  await gm.reload();
  await expect.poll(() => textOf(gm.locator('.member'))).toBe(party);
  await press(gm, 'Log');
  await shows(gm.locator('.log'), `The coin shows ${face}`);
  await nightbot('add Di');
  await shows(overlay.locator('.card h2'), 'Ana Sir Bo Cy Di');
});
