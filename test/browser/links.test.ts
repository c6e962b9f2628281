import { expect, test } from 'vitest';
import { PHONE } from '../support/chromium.ts';
import { newStream, request } from '../support/client.ts';
import { press, setUp, shows, studio } from '../support/studio.ts';

const world = studio();
const bodyOf = (page) => page.locator('body');
const ownOf = (page) => page.getByRole('article').first().getByRole('heading');

test('a link that was cut short leaves the phone its working key', async () => {
  const stream = await world.stream('whirlwind');
  const gm = await world.phone(stream.links.gm);
  await gm.goto(stream.links.gm.slice(0, -5));
  await shows(bodyOf(gm), 'That link does not work');
  await press(gm, 'Start');
  await expect.poll(async () => (await stream.state()).show).not.toBe('off');
});

test('two players’ tabs on one device each keep their own character through a reload', async () => {
  const stream = await world.stream('whirlwind');
  const linkFor = async (character) =>
    `${world.peril.origin}/player?s=${stream.id}#${(await stream.issue({ role: 'player', character })).key}`;
  const ana = await world.open(await linkFor('1-1'), PHONE);
  await shows(ownOf(ana), 'Ana');
  const bo = await ana.context().newPage();
  await bo.goto(await linkFor('1-2'));
  await shows(ownOf(bo), 'Bo');
  await ana.reload();
  await shows(ownOf(ana), 'Ana');
});

test('Shut everyone else out keeps this phone, drops another, and lists what to paste again', async () => {
  const stream = await world.stream('whirlwind');
  const { key } = await stream.issue({ role: 'gm', name: 'Old tablet' });
  const tablet = await world.phone(`${world.peril.origin}/gm?s=${stream.id}#${key}`);
  const gm = await world.phone(stream.links.gm);
  await setUp(gm, 'Devices and links');
  await press(gm, /^Shut everyone else out/);
  await press(gm, 'Replace every other link');
  await shows(gm.getByRole('dialog'), /paste it into OBS.*Old tablet/);
  await tablet.locator('.show-bar').waitFor({ state: 'detached' });
  expect((await stream.chat('pause')).ok).toBe(true);
});

test('a full watch page says that it is full', async () => {
  const stream = await world.stream('whirlwind');
  await stream.configure({ mostWatchers: 1 });
  await world.phone(stream.links.watch);
  const late = await world.open(stream.links.watch, PHONE);
  await shows(bodyOf(late), /full.*keep trying/);
});

test('a bot’s link can be copied for each command, whatever it is renamed to', async () => {
  const stream = await world.stream('whirlwind');
  const { id } = (await stream.view()).keys.find(({ role }) => role === 'bot');
  const gm = await world.phone(stream.links.gm);
  await setUp(gm, 'Chat', 'A chat bot');
  await gm.getByLabel('Chat bot', { exact: true }).waitFor();
  await stream.gm('PATCH', `/keys/${id}`, { name: 'Robbie' });
  await gm.getByLabel('Robbie').waitFor();
  expect(await gm.getByRole('button', { name: /^Copy the text for !(peril|roll|party)$/ }).count()).toBe(3);
});

test('of two campaigns of one name, the later is called the copy', async () => {
  const original = await newStream(world.peril, 'whirlwind', 'Twice');
  const copy = await request(
    world.peril,
    world.peril.setupKey,
    'POST',
    '/api/streams/import',
    await original.gm('GET', '/export'),
  );
  const home = await world.open(`${world.peril.origin}/#${world.peril.setupKey}`);
  await press(home.locator('.row', { hasText: /^TwiceA later copy/ }), /^Open/);
  await home.waitForURL(new RegExp(copy.id));
});
