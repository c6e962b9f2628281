import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { answer, startReceiver } from '../support/receiver.ts';
import { atRest, openRow, press, setUp, shows, studio, textOf } from '../support/studio.ts';

const world = studio();

async function savedBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  const file = readFileSync(await download.path());
  return [download.suggestedFilename(), file.readUInt32BE(16), file.readUInt32BE(20)];
}

test('the GM marks a moment, ends by mistake, carries on, titles the episode, revives, and saves its card', async () => {
  const stream = await world.stream('whirlwind', 'start', 'dead Ana');
  const gm = await world.phone(stream.links.gm);
  const sheet = gm.getByRole('dialog');
  await press(gm, 'Episode…');
  await press(sheet, /^Mark this moment/);
  await sheet.getByLabel('A few words').fill('The bridge falls');
  await press(sheet, 'Mark this moment');
  await sheet.waitFor({ state: 'detached' });
  await stream.play('end');
  await shows(sheet, 'The bridge falls');
  await press(sheet, 'Close');
  await press(gm, 'Start');
  await press(sheet, /^Carry on Episode 1/);
  await press(gm, 'Revive, Ana');
  await press(sheet, 'Revive');
  await sheet.waitFor({ state: 'detached' });
  await stream.play('end');
  await shows(sheet, /Ana is dead.*The bridge falls.*Ana is brought back/);
  await sheet.locator('summary', { hasText: 'Its title' }).click();
  await sheet.getByLabel('A title for episode 1').fill('The Ford');
  await press(sheet, 'Save the title');
  await shows(sheet.locator('summary'), 'The Ford');
  expect(await savedBy(gm, 'Save as a picture')).toEqual(['The Ashen Road, episode 1.png', 1600, 900]);
  await press(sheet, 'Close');
  await openRow(gm, 'Ana');
  await press(sheet, 'Their story');
  await shows(sheet, /Episode 1: The Ford.*brought back.*is dead/);
});

test('a viewer reads a fallen character’s story, saves their memorial, and filters the log', async () => {
  const stream = await world.stream(
    'whirlwind',
    'Ana Bo rolled 6 2',
    'dying Ana',
    'flip Ana rolled tails',
    'remove Ana',
    'Cy rolled 1',
    'roll d6',
  );
  const viewer = await world.phone(stream.links.watch);
  await press(viewer, 'Story, Ana');
  await shows(viewer.getByRole('dialog'), /Unluckier than the odds.*2 throws.*The coin shows tails/);
  expect(await savedBy(viewer, 'Save a memorial picture')).toEqual(['In memory of Ana.png', 1600, 900]);
  await press(viewer, 'Close');
  await press(viewer, 'The whole log');
  await viewer.getByLabel('Character').selectOption('Cy');
  await expect.poll(() => viewer.locator('.log li').count()).toBe(2);
  expect(await textOf(viewer.locator('.log'))).toContain('Cy rolls 1');
});

test('a Discord address is pasted, masked, and tested, and its health is shown', async () => {
  const [stream, discord] = [await world.stream('whirlwind'), await startReceiver(answer(500))];
  onTestFinished(discord.stop);
  const gm = await world.phone(stream.links.gm);
  await setUp(gm, 'Discord and webhooks');
  await gm.getByLabel('The Discord webhook’s address').fill(discord.url);
  await press(gm, 'Add the channel');
  for (const health of ['error 500', 'Working.']) {
    await press(gm, /^Test, Discord/);
    await shows(gm.getByRole('region', { name: /^Discord/ }), health);
  }
  expect([await gm.content(), await gm.getByLabel('The Discord webhook’s address').inputValue()].join()).not.toContain(
    'the-token',
  );
});

test('a death switches the scene, runs the action and saves the replay, once, and a replay of it does not', async () => {
  const bot = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => bot.close());
  await once(bot, 'listening');
  const asked = [];
  bot.on('connection', (socket) =>
    socket.on('message', (text) => {
      asked.push(JSON.parse(text));
      socket.send(JSON.stringify({ id: asked.at(-1).id, status: 'ok' }));
    }),
  );
  const stream = await world.stream('whirlwind');
  const triggers = [
    { when: 'death', does: 'action', name: 'Toll' },
    { when: 'death', does: 'replay' },
  ];
  await stream.look({ triggers, botPort: bot.address().port });
  const overlay = await world.overlay(stream, (page) =>
    page.addInitScript(() => {
      const did = (what) => window.did.push(what);
      Object.assign(window, { did: [], level: 1 });
      window.obsstudio = {
        getControlLevel: (answer) => answer(window.level),
        getScenes: (answer) => answer(['Table', 'Funeral']),
        getStatus: (answer) => answer({ replaybuffer: true }),
        setCurrentScene: did,
        saveReplayBuffer: () => did('saved'),
      };
    }),
  );
  const gm = await world.phone(stream.links.gm);
  await setUp(gm, 'Overlay', 'Triggers for OBS');
  await gm.getByLabel('Switch to an OBS scene').check();
  await gm.getByLabel('The scene’s or the action’s name').fill('funeral');
  await press(gm, 'Add the trigger');
  await press(gm, /^Test, A death: Switch/);
  await shows(gm.getByRole('status'), 'set Page permissions');
  await overlay.evaluate(() => Object.assign(window, { level: 4 }));
  await stream.play('dead Ana');
  await expect.poll(() => overlay.evaluate(() => window.did)).toEqual(['Funeral', 'saved']);
  await stream.gm('POST', '/overlay', { cue: 'replay' });
  await overlay.locator('.banner').waitFor();
  await atRest(overlay);
  expect([await overlay.evaluate(() => window.did.length), asked]).toMatchObject([
    2,
    [{ request: 'DoAction', action: { name: 'Toll' }, args: { perilCharacter: 'Ana' } }],
  ]);
  expect((await stream.gm('GET', '/watch')).look.triggers).toEqual([]);
});

test('a recap with too few chapters for YouTube says so', async () => {
  const stream = await world.stream('whirlwind', 'start', 'Ana rolled 1');
  const gm = await world.phone(stream.links.gm);
  await stream.play('end');
  await shows(gm.getByRole('dialog'), 'only if there are at least 3');
});
