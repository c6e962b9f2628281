import { expect, test } from 'vitest';
import { newStream } from '../support/client.ts';
import { startPeril } from '../support/server.ts';
import { atRest, cardOn, press, setUp, shows, studio } from '../support/studio.ts';
import { PUBLIC_CLIENT } from '../support/twitch/identity.ts';
import { privmsg } from '../support/twitch/index.ts';

const world = studio();

test('one cheer brings a dying character back, and another buys the reroll of a fatal save', async () => {
  const stream = await world.stream('death-saves', 'set Ana maxhp 30', 'start', 'down Ana', 'down Bo', 'Bo rolled 1');
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  const sheet = gm.getByRole('dialog');
  const { irc } = world.twitch;
  const cheer = (bits, text) =>
    irc.raw('boss', privmsg('boss', 'Moth', `Cheer${bits} ${text}`, { bits: String(bits) }));
  await setUp(gm, 'Boons');
  for (const boon of ['A healing potion', 'A second chance']) {
    await press(gm, boon);
    await press(sheet, /^Offer/);
    await sheet.waitFor({ state: 'detached' });
  }
  await gm.getByText('type your channel’s name').waitFor();
  await stream.configure({ channel: 'boss' });
  await expect.poll(() => irc.joined('boss').length).toBe(1);
  await press(gm, /^Play/);

  cheer(150, 'hold on, Ana! <b>zebra');
  await shows(overlay.locator('.banner.boon'), 'MothA healing potionFor Ana. Thank you!');
  await shows(overlay.locator('.banner.stabilized'), 'AnaIs back up');
  cheer(200, 'for whoever needs it');
  await press(gm, 'Choose who…');
  await press(sheet, 'To Bo');
  await cardOn(overlay, 'Bo').getByLabel('Rerolls: 1/1').waitFor();
  await stream.play('Bo rolled 2');
  await shows(overlay.locator('.banner.second-chance'), 'BoWould die');
  await stream.configure({ tableDice: true });
  await press(gm.getByRole('region', { name: 'Bo would die' }), /^Reroll/);
  await press(sheet, '15');
  await expect.poll(async () => (await stream.card('Bo')).successes).toBe(1);
  await atRest(overlay);
  await stream.play('end');
  await shows(sheet, 'Who helpedMoth: A healing potion, A second chance');
});

test('a hundred waiting gifts are one decision, behind a dying character’s', async () => {
  const stream = await world.stream('death-saves', 'down Ana');
  await stream.gm('PUT', '/boons', { boons: [{ name: 'Gold', kind: 'tool', price: 1, command: 'counter gold +1' }] });
  for (let id = 0; id < 100; id++) await stream.gm('POST', '/gifts', { id, from: 'Fan', amount: 1 });
  const gm = await world.phone(stream.links.gm);
  await shows(gm.locator('.prompt h2'), /^Ana is dying Gold$/);
  await press(gm, '99 more');
  await press(gm, 'Give all that name someone');
  await gm.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await stream.state()).counters.gold.value).toBe(100);
});

test('a GM pastes a client id, and signs in by the code that the page shows', async ({ onTestFinished }) => {
  const peril = await startPeril({ env: { ...world.twitch.env, TWITCH_CLIENT_ID: '' } });
  onTestFinished(() => peril.stop());
  const gm = await world.phone((await newStream(peril)).links.gm);
  await setUp(gm, 'Chat', 'Connect with Twitch');
  await gm.getByLabel('Client ID').fill(` ${PUBLIC_CLIENT}\u200b`);
  await press(gm, 'Sign in by a code');
  await gm.getByRole('link', { name: 'Open Twitch' }).click();
  await gm.getByText('Signed in as boss').waitFor();
  await gm.getByText('Connected to boss').waitFor();
});
