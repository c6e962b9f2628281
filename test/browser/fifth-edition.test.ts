import { expect, test } from 'vitest';
import { faceOf } from '../../src/protocol/proof.ts';
import { conditions, deathSave, dice, hpUpdate, sheetOf } from '../support/beyond20.ts';
import { cardOn, press, seenBy, setUp, shows, studio, watching } from '../support/studio.ts';

const world = studio();

const choose = (stream, changes) => stream.gm('POST', '/commands', { verb: 'options', args: { changes } });
async function playerOf(stream) {
  const { key } = await stream.issue({ role: 'player', character: '1-1' });
  return `${world.peril.origin}/player?s=${stream.id}#${key}`;
}

test('damage is two taps and a number, drains the bar, and leads to an injury from the starter table', async () => {
  const stream = await world.stream('death-saves', 'set Ana maxhp 30');
  const [gm, overlay] = [await world.phone(world.slow(stream.links.gm)), await world.overlay(stream)];
  const card = cardOn(overlay, 'Ana');
  const hit = async (points) => {
    await press(gm, 'Damage, Ana');
    await gm.getByRole('dialog').getByLabel('Damage', { exact: true }).waitFor();
    await gm.keyboard.type(points);
    await press(gm.getByRole('dialog'), 'Damage');
  };
  await setUp(gm, 'Rules');
  await gm.getByLabel('Suggest an injury at 0 hit points').check();
  await press(gm, 'Save the options');
  await gm.locator('summary', { hasText: 'Tables' }).first().click();
  await press(gm, /^Add Peril’s own/);
  await gm.getByRole('button', { name: /^Lingering injuries/ }).waitFor();
  await press(gm, 'Play');
  await hit('15');
  await shows(card, 'Bloodied15/30');
  expect(await card.locator('.flying').getAttribute('data-by')).toBe('−15');
  await choose(stream, { hpShown: 'bar' });
  await card.getByRole('img', { name: 'Hit points: ≈50%' }).waitFor();
  expect(await card.textContent()).not.toMatch(/\d/);
  await hit('20');
  await shows(gm.locator('.tray'), /A lingering injury for Ana\?.*Roll itLingering injuries/);
  await press(gm, /^Roll it/);
  await shows(overlay.locator('.roll h1'), 'Lingering injuries');
});

test('secret saves are thrown under a cup, and turned over one by one before the death is told', async () => {
  const stream = await world.stream('death-saves', 'down Ana');
  await choose(stream, { secretSaves: true });
  const read = () =>
    [...document.querySelectorAll('.stage .die[aria-label*=showing], .card.dead h2')]
      .map((one) => one.ariaLabel ?? 'dead')
      .join();
  const overlay = await world.overlay(stream, watching(read));
  const [gm, player] = [await world.phone(stream.links.gm), await world.phone(await playerOf(stream))];
  await stream.play('Ana rolled 1');
  await overlay.getByRole('img', { name: 'A cup' }).waitFor();
  await shows(gm.locator('.prompt'), '0 successes, 2 failures. Only you know: 1.');
  await shows(player.locator('main'), /makes a death save in secret.*Only the GM knows the tally/);
  expect(await seenBy(overlay)).toEqual([]);
  await stream.play('Ana rolled 7');
  await expect.poll(() => seenBy(overlay), { timeout: 30_000 }).toContain('dead');
  const [first, second] = await seenBy(overlay);
  expect([first, second.replace(/,?dead,?/, '')]).toEqual(['d20 showing 1', 'd20 showing 1,d20 showing 7']);
});

test('a player’s page follows its own character’s D&D Beyond sheet, as far as the GM allows', async () => {
  const stream = await world.stream('death-saves');
  const link = await playerOf(stream);
  const tabs = [await world.phone(link), await world.phone(link)];
  const [page] = tabs;
  const tell = (event, to = page) =>
    to.evaluate(([type, detail]) => document.dispatchEvent(new CustomEvent(type, { detail })), event);
  const ana = () => expect.poll(() => stream.card('Ana'));
  const save = (face, more) =>
    deathSave(sheetOf('Ana Vell'), [{ parts: [dice(20, face), '+', dice(4, 2)], total: face + 2 }], more);
  await expect
    .poll(async () => (await tell(hpUpdate(sheetOf('Ana')))) && page.locator('main').textContent())
    .toContain('has not turned that on');
  await choose(stream, { playersHp: true, sheetSaves: true });
  for (const tab of tabs) await tab.getByRole('button', { name: 'Track hit points' }).waitFor();
  await tell(hpUpdate(sheetOf('Ana Vell', { hp: 0 })));
  await tell(conditions(sheetOf('Ana Vell', { exhaustion: 1 })));
  await tell(hpUpdate(sheetOf('Bo', { hp: 5 })));
  await ana().toMatchObject({ status: 'dying', maxHp: 30, exhaustion: 1 });
  for (const tab of tabs) await shows(tab.locator('.prompt'), 'Ana is dying');
  await tell(save(1, { whisper: 1 }));
  await tell(save(1, { rendered: 'fallback' }));
  await shows(page.locator('.said'), 'Turn on digital dice');
  await Promise.all(tabs.map((tab) => tell(save(8), tab)));
  await shows(page.locator('.latest'), 'Ana rolls 8 + 2 = 10, and has 1 success, 0 failures. (Table dice.)');
  await stream.play('Ana rolled 15');
  await tell(save(9));
  await ana().toMatchObject({ status: 'resting' });
  const { rolls } = await stream.gm('GET', '/watch/rolls');
  expect(rolls.slice(-2).map(({ kind, dice }) => [kind, ...dice.map(({ who }) => who)])).toEqual([
    ['rolled', 'Ana (hours)'],
    ['table', 'Ana', 'Ana'],
  ]);
  const { sides, face } = rolls.at(-2).dice[0];
  expect(faceOf(rolls.at(-2).secret, rolls.at(-2).n, 0, sides)).toBe(face);
  expect((await stream.gm('GET', '/log')).lines.filter(({ text }) => text.includes('rolls'))).toHaveLength(3);
  expect((await stream.card('Bo')).maxHp).toBeNull();
  await tell(hpUpdate(sheetOf('<i>Anastasia', { hp: 9 })));
  await press(page, 'That is mine');
  await tell(hpUpdate(sheetOf('<i>Anastasia', { hp: 8 })));
  await ana().toMatchObject({ status: 'active', hp: 8 });
});

test('set-up offers nothing for the coin, the mark, a sacrifice or a crisis', async () => {
  const gm = await world.phone((await world.stream('death-saves')).links.gm);
  await press(gm, 'Set-up');
  const closed = gm.locator('details:not([open]) > summary');
  while ((await closed.count()) > 0) await closed.first().dispatchEvent('click');
  await shows(gm.locator('main'), /A revival.*Short form for roll/s);
  const rules = gm.locator('details', { has: gm.locator('summary', { hasText: /^Rules/ }) });
  const text = (await gm.locator('main').textContent()).replace(await rules.first().textContent(), '');
  expect(text.match(/.{0,20}\b(coins?|the mark|marked|sacrifice|crisis)\b/gi)).toBeNull();
});
