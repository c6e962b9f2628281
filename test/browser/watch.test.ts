import { expect, test } from 'vitest';
import { user } from '../support/client.ts';
import { press, shows, studio, textOf } from '../support/studio.ts';

const world = studio();

test('a viewer calls the coin, watches a death, and verifies it against the seal on stream', async () => {
  const stream = await world.stream('whirlwind', 'Ana rolled 6', 'dying Ana');
  // Peril's own coin must do the killing, so a lucky Ana is made to face it again.
  const flip = async () => (await stream.chat('flip Ana')).reply.includes('tails');
  const [overlay, viewer] = [await world.overlay(stream), await world.phone(stream.links.watch)];
  await shows(viewer.getByRole('article', { name: 'Ana' }), /Dying\d+:\d\d/);
  for (const [login, call] of [
    ['a', 'tails'],
    ['b', 'tails'],
    ['c', 'heads'],
  ])
    await stream.chat(call, { user: user(login) });
  await shows(overlay.locator('.poll'), 'Call the coin for Ana1heads2tails');
  let dead = await flip();
  await shows(overlay.locator('.called'), `${dead ? 2 : 1} of 3 in chat called it`);
  const seal = await textOf(overlay.locator('.seal'));
  for (let tries = 0; !dead && tries < 40; tries++) {
    await stream.play('undo');
    dead = await flip();
    // Or it would sit through every coin that was undone.
    if (dead) await viewer.reload();
  }
  await shows(viewer.locator('.fallen'), 'The coin shows tails: Ana is dead.');
  await shows(viewer.locator('figure'), /The coin.*1Tails/);
  await viewer.getByLabel(/^A seal that you saw/).fill(seal);
  await press(viewer, 'Verify the dice');
  await shows(
    viewer.locator('.finding'),
    /The dice check out.*real dice: 1\..*does not show.*holds the seal that you typed/,
  );

  // The browser does the checking itself, so a server that lies is caught.
  await viewer.route(/watch\/rolls/, async (route) => {
    const json = await (await route.fetch()).json();
    json.rolls[2].dice[0].face = 3 - json.rolls[2].dice[0].face;
    await route.fulfill({ json });
  });
  await press(viewer, 'Verify the dice');
  await shows(viewer.locator('.finding'), /do not check out.*Roll 2 shows a \d that its secret does not give/);
});

test('the watch page’s log pages back to the start', async () => {
  const stream = await world.stream('whirlwind', ...Array(35).fill('roll d6'), 'Ana rolled 1', 'undo');
  const viewer = await world.phone(stream.links.watch);
  expect(await textOf(viewer.locator('.log s'))).toContain('Ana rolls 1');
  await press(viewer, 'The whole log');
  await press(viewer, 'Older');
  await shows(viewer.locator('.log li').last(), 'Added Ana, Bo and Cy');
});
