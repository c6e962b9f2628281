import { expect, test } from 'vitest';
import { conditions, deathSave, dice, sheetOf } from '../support/beyond20.ts';
import { openFoundry } from '../support/foundry.ts';
import { cardOn, openRow, press, setUp, shows, studio } from '../support/studio.ts';

const world = studio();
const logOf = async (stream) => (await stream.gm('GET', '/log')).lines.map(({ text }) => text).join('\n');
const playerOf = async (stream, character) =>
  world.phone(`${world.peril.origin}/player?s=${stream.id}#${(await stream.issue({ role: 'player', character })).key}`);

test('K4 a boss and six goblins are added from a phone, a fireball is one form and one undo, and the boss falls on air', async () => {
  const stream = await world.stream('death-saves', 'set Ana maxhp 40', 'set Bo maxhp 40');
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  const sheet = gm.getByRole('dialog');
  const add = async (name, hp, count) => {
    await press(gm.locator('dialog, main').last(), 'Add foes');
    await sheet.getByLabel('Name', { exact: true }).fill(name);
    await sheet.getByRole('spinbutton').first().fill(hp);
    await sheet.getByRole('spinbutton').last().fill(count);
    await press(sheet, 'Add foes');
    await sheet.waitFor({ state: 'detached' });
  };
  expect(await gm.getByText(/foe/i).count()).toBe(0);
  await press(gm, 'Add characters');
  await add('Goblin', '7', '6');
  await add('Strahd', '40', '');
  await openRow(gm, 'Strahd');
  await press(sheet, 'Boss bar on air');
  await sheet.getByLabel('Numbers').check();
  await press(sheet, 'Boss bar on air');
  await shows(overlay.locator('.boss'), 'Strahd40/40');

  await press(gm, 'Damage, Strahd');
  await sheet.getByLabel('Damage', { exact: true }).fill('20');
  await press(sheet, '+');
  await sheet.getByLabel('Damage', { exact: true }).pressSequentially('8');
  await press(sheet, 'Others too');
  for (const share of ['Half, Ana', 'Half, Goblin 2', 'All, Bo']) await sheet.getByLabel(share).check();
  await press(sheet, 'Damage');
  await shows(overlay.locator('.boss, .card'), /12\/40.*26\/40.*12\/40/);
  await shows(gm.getByRole('article', { name: 'Goblin 2' }), 'Defeated');
  await press(gm, /^Undo/);
  await shows(overlay.locator('.boss, .card'), /40\/40.*40\/40.*40\/40/);
  await stream.play('hit Strahd 50');
  await shows(overlay.locator('.banner.defeat'), 'StrahdIs defeated');
  await press(gm, 'Clear the fight');
  await overlay.locator('.boss').waitFor({ state: 'detached' });
});

test('a player taps a roll together, it airs as their character’s, and one tap throws it again', async () => {
  const stream = await world.stream('whirlwind');
  const [player, overlay] = [await playerOf(stream, '1-2'), await world.overlay(stream)];
  const sheet = player.getByRole('dialog');
  await press(player, 'Roll any dice');
  for (const key of ['d20', '+1', '+1', 'd4', 'd4', 'Adv']) await press(sheet, key);
  expect(await sheet.getByLabel('Dice', { exact: true }).inputValue()).toBe('d20+2d4+2 adv');
  await press(sheet, 'Roll');
  await shows(overlay.locator('.roll h2'), 'Bo');
  await press(player, 'Roll any dice');
  await press(sheet, 'Save d20+2d4+2 adv');
  await press(sheet, /^d20\+2d4\+2 adv/);
  await expect.poll(async () => (await logOf(stream)).match(/Bo rolls/g)?.length).toBe(2);
});

test('Foundry’s module sends public rolls, hit points and death saves, and nothing whispered or blind', async () => {
  const stream = await world.stream('death-saves');
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  await setUp(gm, 'Foundry VTT');
  await press(gm, 'Make Foundry’s link');
  await press(gm, /^Show/);
  const foundry = await openFoundry(world, await gm.locator('code').textContent());
  const sent = [];
  foundry.page.on('request', (request) => request.method() === 'POST' && sent.push(request.postData()));
  const death = { flags: { dnd5e: { roll: { type: 'death' } } } };
  await foundry.roll('Bo', 'Sneaky', 13, { whisper: ['gm'] });
  await foundry.roll('Bo', '<h4>Stealth</h4><span data-visibility="gm">DC 30</span>', 17);
  await overlay.getByRole('img', { name: 'd20 showing 17' }).waitFor();
  await shows(overlay.locator('.roll header'), /^BoStealth$/);
  await foundry.update('Ana', { hp: { value: 0, max: 30, temp: null } });
  await foundry.roll('Ana', 'Death save', 2, { ...death, blind: true });
  await foundry.update('Ana', { death: { failure: 1 } });
  await foundry.roll('Ana', 'Death save', 12, death);
  await cardOn(overlay, 'Ana').getByLabel('Saves: 1/3').waitFor();
  expect([(await stream.card('Ana')).failures, sent.length]).toEqual([0, 3]);
  await foundry.page.evaluate(() => Object.assign(window.game.users, { activeGM: {} }));
  await foundry.roll('Bo', 'On a player’s screen', 5);
  await foundry.page.evaluate(() => Object.assign(window.game.users, { activeGM: window.game.user }));
  await stream.gm('POST', '/keys/replace');
  await foundry.roll('Bo', 'Too late', 5);
  await expect
    .poll(() => foundry.page.evaluate(() => window.warnings))
    .toEqual([expect.stringContaining('does not know that link')]);
  expect(sent.length).toBe(4);
});

test('in pf2e, dying is followed until a recovery check is blind, and a roll outlasts a failure', async () => {
  const stream = await world.stream('pathfinder-2e', 'set Ana maxhp 20', 'down Ana');
  const { key } = await stream.issue({ role: 'tool' });
  const foundry = await openFoundry(world, `${world.peril.origin}${stream.path}#${key}`);
  const dying = async () => (await stream.card('Ana')).counters.dying.value;
  await foundry.condition('Ana', 'dying', 2);
  await expect.poll(dying).toBe(2);
  await foundry.roll('Ana', '', 3, { blind: true, flags: { pf2e: { modifierName: 'dying-recovery' } } });
  await foundry.condition('Ana', 'dying', 3);
  await foundry.page.route('**/rolls', (route) => route.abort(), { times: 1 });
  await foundry.roll('Bo', 'Medicine', 11);
  await expect.poll(() => logOf(stream)).toContain('Bo rolls 11 (Medicine)');
  expect(await dying()).toBe(2);
});

test('Beyond20’s checks and conditions reach the air once the GM allows them', async () => {
  const stream = await world.stream('death-saves', 'condition Ana cursed');
  await stream.gm('POST', '/commands', { verb: 'options', args: { changes: { playersHp: true, sheetRolls: true } } });
  const player = await playerOf(stream, '1-1');
  await player.getByText('Cursed').waitFor();
  const hear = (event) =>
    player.evaluate(([type, detail]) => document.dispatchEvent(new CustomEvent(type, { detail })), event);
  const names = async () => (await stream.card('Ana')).conditions.map(({ name }) => name);
  await expect
    .poll(() => hear(conditions(sheetOf('Ana', { conditions: ['Poisoned', 'Exhaustion (Level 0)'] }))).then(names))
    .toEqual(['cursed', 'Poisoned']);
  await hear(conditions(sheetOf('Ana', { conditions: [] })));
  await expect.poll(names).toEqual(['cursed']);
  await hear(deathSave(sheetOf('Ana'), [{ parts: [dice(20, 14), '+', 3], total: 17 }], { type: 'skill' }));
  await expect.poll(() => logOf(stream)).toContain('Ana rolls 14 + 3 = 17');
});
