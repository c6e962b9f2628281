import { expect, onTestFinished, test } from 'vitest';
import { run } from '../../bench/support/workers.ts';
import { PHONE } from '../support/chromium.ts';
import { newStream } from '../support/client.ts';
import { press, shows, studio } from '../support/studio.ts';
import { privmsg } from '../support/twitch/index.ts';

const world = studio();

test('on the free plan a flood of chat warns the GM, closes the watch page and is let go, until the owner pays', async () => {
  const { irc, eventSub, signIn, env } = world.twitch;
  // With no computer to keep its files on, Peril takes itself to be on Cloudflare.
  const server = await run('peril', env);
  onTestFinished(() => server.stop());
  const stream = await newStream(server);
  await stream.configure({ channel: 'boss' });
  await stream.play('add Ana', 'start');
  await signIn(stream, 'boss');
  const [gm, watcher] = [await world.phone(stream.links.gm), await world.phone(stream.links.watch)];
  const listening = () => [irc.joined('boss').length, eventSub.of('boss', 'channel.chat.message').length];
  const flood = (thousands) => {
    for (let i = 0; i < thousands; i++) irc.raw('boss', ...Array(1000).fill(privmsg('boss', 'fan', 'LUL')));
  };
  await expect.poll(listening).toEqual([1, 1]);

  flood(50);
  await shows(gm.locator('.tray'), 'Half of today’s free');
  flood(15);
  await shows(watcher.locator('body'), 'closed until 00:00 UTC');
  expect(listening()).toEqual([1, 1]);
  flood(10);
  await shows(gm.locator('.tray'), 'stopped reading chat');
  await expect.poll(listening).toEqual([0, 0]);
  await stream.play('Ana rolled 1');

  const home = await world.open(`${server.origin}/#${server.setupKey}`, PHONE);
  await home.getByLabel('I pay for the Workers plan').check();
  await expect.poll(listening).toEqual([1, 1]);
  await expect.poll(() => gm.getByText('Cloudflare').count()).toBe(0);
});

test('on the free plan, a long history is imported only after a warning', async () => {
  const server = await run('peril', world.twitch.env);
  onTestFinished(() => server.stop());
  const exported = JSON.stringify(await (await newStream(server)).gm('GET', '/export'));
  const home = await world.open(`${server.origin}/#${server.setupKey}`, PHONE);
  const buffer = Buffer.from(exported.replace('{', `{${' '.repeat(6_000_000)}`));
  await home.getByLabel('Import an export').setInputFiles({ name: 'long.json', mimeType: 'application/json', buffer });
  await shows(home.getByRole('alert'), 'Choose a day with no show');
  await press(home, 'Import it now');
  await home.locator('.show-bar').waitFor();
});
