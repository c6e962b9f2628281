// What the overlay still tells where it has little room, or much to say.
import { expect, test } from 'vitest';
import { newStream, user } from '../support/client.ts';
import { cardOn, press, seenBy, setUp, shows, studio, watching } from '../support/studio.ts';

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

test('a small card keeps the mark, and counts its other injuries in words', async () => {
  const stream = await world.stream(
    'whirlwind',
    'add Di, Ed, Flo, Gus, Hal, Ida, Jo, Kit, Lu',
    ...[1, 2, 3, 4, 5].map((face) => `all rolled ${`${face} `.repeat(12)}`),
    'Ana rolled 6',
    'marked Ana',
  );

  await shows(cardOn(await world.overlay(stream), 'Ana').locator('.badges'), /^MarkedAware4 more$/);
});

test('hiding the unhurt shows whoever has lost hit points', async () => {
  const stream = await world.stream('death-saves', 'set Ana maxhp 30', 'set Bo maxhp 30', 'hit Ana 18');
  await stream.look({ hideUnhurt: true });
  await shows((await world.overlay(stream)).locator('.card h2'), /^Ana$/);
});

test('a drawn stage hides only the card that it touches', async () => {
  const stream = await world.stream('whirlwind', 'add Di, Ed');
  const overlay = await world.overlay(stream, undefined, { viewport: { width: 1920, height: 1080 } });
  const { x } = await cardOn(overlay, 'Ed').boundingBox();
  await stream.look({ stage: 'area', area: { x: (x + 20) / 1920, y: 0, width: 0.2, height: 0.15 } });
  await stream.play('roll 2d20');
  await overlay.locator('.judgement.revealed').waitFor();
  expect(await overlay.locator('.card:visible h2').allTextContents()).toEqual(['Ana', 'Bo', 'Cy', 'Di']);
});

test('a one-card source plays a test roll and its own last minute, and stays its character’s through a removal', async () => {
  const stream = await world.stream('whirlwind', 'start');
  await stream.look({ layout: 'card', character: '1-2' });
  await stream.gm('PATCH', '/characters/1-2', { shortName: 'Bobbin' });
  const overlay = await world.overlay(stream, undefined, { viewport: { width: 580, height: 300 } });
  const gm = await world.phone(stream.links.gm);
  await setUp(gm, 'Overlay', 'Place, size');
  await press(gm, 'Test roll');
  await overlay.locator('.die').waitFor();

  await stream.play('remove Bo');
  await shows(gm.locator('.undo'), 'Bo');
  await gm.getByLabel('Their dice on this card').uncheck();
  await press(gm, 'Test roll');
  await shows(gm.locator('.said'), 'set to show no dice');
  await stream.play('undo');
  await shows(overlay.locator('.card h2'), 'Bobbin');

  await stream.look({ cardDice: true });
  await stream.play('set dying 2m', 'Bo rolled 6', 'dying Bo', 'skip 58s');
  await expect
    .poll(() => overlay.locator('.banner').allTextContents().then(String), { timeout: 40_000 })
    .toMatch(/Bobbin.*one minute/);
});

test('an exploded die is thrown only once the six that brings it on has landed', async () => {
  const stream = await world.stream('whirlwind');
  const phases = () =>
    [...document.querySelectorAll('.stage .die')].map((die) => (die.dataset.phase === 'landed' ? 'o' : '~')).join('');
  const overlay = await world.overlay(stream, watching(phases));
  await stream.play('roll 2d6! rolled 6 2 6 3');
  await shows(overlay.locator('.judgement'), '17');
  const seen = await seenBy(overlay);
  expect([3, 4].map((count) => seen.find(({ length }) => length === count))).toEqual(['oo~', 'ooo~']);
});

test('on a small stage, six verdicts stand together, each by its name', async () => {
  const stream = await world.stream('whirlwind', 'add Di, Ed, Flo');
  await stream.look({ stage: 'area', area: { x: 0.3, y: 0.7, width: 0.4, height: 0.22 } });
  const overlay = await world.overlay(stream);
  await stream.play('all rolled 1 2 3 4 5 1');
  await expect
    .poll(() => overlay.locator('.throw:visible').allTextContents())
    .toEqual(
      ['AnaFitness', 'BoDexterity', 'CyCharisma', 'DiLearning', 'EdAwareness', 'FloFitness'].map((text) =>
        expect.stringContaining(text),
      ),
    );
});
