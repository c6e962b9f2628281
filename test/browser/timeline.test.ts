import { expect, test } from 'vitest';
import { atRest, cardOn, seenBy, shows, studio, watching } from '../support/studio.ts';

const world = studio();

test('G6 a roll that is undone in the air leaves the stage, and its result never shows', async () => {
  const stream = await world.stream('whirlwind');
  // A roll ahead of it, so that the undo is in time however slow the machine.
  const overlay = await world.overlay(
    stream,
    watching(() => /crisis|must choose/i.test(document.body?.textContent) && 'spoiled'),
  );
  await stream.play('Bo rolled 1', 'Ana rolled 6', 'undo', 'Cy rolled 2');
  await shows(overlay.locator('.judgement'), 'Dexterity injured');
  await atRest(overlay);
  expect(await seenBy(overlay)).toEqual([]);
  await stream.play('Ana rolled 6');
  await overlay.locator('.stage').waitFor();
  await stream.play('undo');
  await atRest(overlay);
  expect([await overlay.locator('.banner').count(), await overlay.locator('.card.crisis').count()]).toEqual([0, 0]);
});

test('a one-card source, and one opened in mid-roll, turn red only when the die lands on the stage', async () => {
  const stream = await world.stream('whirlwind', 'Cy rolled 1');
  const { id: main } = (await stream.view()).keys.find(({ role }) => role === 'overlay');
  const card = await stream.issue({ role: 'overlay' });
  await stream.gm('PATCH', `/keys/${card.id}`, { look: { layout: 'card', character: '1-2' } });
  const reddening = watching(() => !window.seen.length && document.querySelector('.card.crisis') && Date.now());
  const source = { links: { overlay: stream.links.overlay.replace(/#.*/, `#${card.key}`) } };
  const pages = [await world.overlay(stream, reddening), await world.overlay(source, reddening)];
  const start = Date.now();
  await stream.gm('POST', '/overlay', { cue: 'replay', key: main });
  await stream.play('Bo rolled 6');
  pages.push(await world.overlay(source, reddening));
  for (const page of pages) {
    await shows(cardOn(page, 'Bo'), 'Crisis');
    // The replay's 5.15 s, and then the die's 2.55 s.
    expect((await seenBy(page))[0] - start).toBeGreaterThanOrEqual(7650);
  }
});
