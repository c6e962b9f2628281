// What the overlay still tells where it has little room, or much to say.
import { expect, test } from 'vitest';
import { newStream, user } from '../support/client.ts';
import { shows, studio } from '../support/studio.ts';

const world = studio();

test('with two dying, each call is on screen, and what it says to type counts for that one', async () => {
  const stream = await newStream(world.peril, 'death-saves');
  await stream.configure({ streamDelaySeconds: 0 });
  await stream.play(
    'add Brother Aldous the Unwashed, Brother Aldous the Younger',
    'down Brother Aldous the U',
    'down Brother Aldous the Y',
  );
  await stream.chat('lives', { user: user('early') });
  await stream.chat('dies Brother Aldous the Y', { user: user('early') });
  const overlay = await world.overlay(stream);
  await expect
    .poll(() => overlay.locator('.poll p').allTextContents())
    .toEqual(['!peril lives / dies Unwashed', '!peril lives / dies Younger']);
  await stream.chat('lives Younger', { user: user('fan') });
  await shows(overlay.locator('.poll').nth(1), 'Younger1lives1dies');
});
