import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardOn, press, setUp, shows, studio } from '../support/studio.ts';

const world = studio();

const unfold = (scope, title) => scope.locator('summary', { hasText: title }).last().click();
const choose = (scope, label, option) =>
  scope.getByLabel(label, { exact: true }).last().selectOption({ label: option });
const type = (scope, label, text) => scope.getByLabel(label, { exact: true }).last().fill(text);

test('K1 a counter is given to the party and the table, changed in a tap, and shown only to those who may see it', async () => {
  const stream = await world.stream('whirlwind');
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  await setUp(gm, 'Counters');
  const add = async (name, value, max, ...chips) => {
    await gm.getByLabel('What it counts').fill(name);
    await type(gm, 'Its value', value);
    await type(gm, 'Its maximum (optional)', max);
    for (const chip of chips) await gm.getByLabel(chip, { exact: true }).check();
    await press(gm, 'Add the counter');
    await gm.getByRole('button', { name: `Remove ${name}` }).waitFor();
  };
  await add('Sanity', '45', '60', 'A bar', 'Players can change it');
  await add('Fear', '2', '12', 'The table', 'Pips');
  await add('Doom', '7', '', 'The table', 'Only the GM');
  await press(gm, 'Play');
  for (let i = 0; i < 3; i++) await press(gm, 'One less, Ana: Sanity');
  await press(gm, 'One more, Fear');
  await shows(cardOn(overlay, 'Ana'), 'Sanity42/60');
  await expect.poll(() => overlay.locator('.notice .full').count()).toBe(3);
  const { key } = await stream.issue({ role: 'player', character: '1-2' });
  const player = await world.phone(`${world.peril.origin}/player?s=${stream.id}#${key}`);
  await press(player, 'One more, Bo: Sanity');
  await shows(gm.getByRole('article', { name: 'Bo' }), 'Sanity 46/60');
  expect(await Promise.all([overlay, player].map((page) => page.getByText('Doom').count()))).toEqual([0, 0]);
});

test('H5 the Hope and Fear dice are named, and painted in different colours', async () => {
  const stream = await world.stream('daggerheart', 'down Ana');
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  await press(gm, /^Risk it all/);
  await overlay.locator('.judgement.revealed').waitFor();
  expect(await overlay.locator('.die .named:visible').allTextContents()).toEqual(['Hope', 'Fear']);
  const redOverBlue = await overlay.locator('.die canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return Math.sign(data.reduce((sum, value, i) => sum + value * [1, 0, -1, 0][i % 4], 0));
    }),
  );
  expect(redOverBlue).toEqual([1, -1]);
});

// The worked example of docs/house-rules.md, step for step.
test('a game with a rising penalty is built with no expression typed, tried, played, downloaded and uploaded', async () => {
  const stream = await world.stream('death-saves', 'set Ana maxhp 12');
  const gm = await world.phone(stream.links.gm);
  const sheet = gm.getByRole('dialog');
  await setUp(gm, 'Rules', 'House rules');
  await press(gm, 'A blank game');
  await type(sheet, 'The game’s name', 'Neon Streets');

  await unfold(sheet, 'Counters');
  await press(sheet, 'Add a counter');
  await type(sheet, 'Name', 'Body');
  await type(sheet, 'It starts at, the number', '6');
  await choose(sheet, 'Where it shows', 'On the pages only');
  await press(sheet, 'Add a counter');
  await type(sheet, 'Name', 'Penalty');
  await choose(sheet, 'Where it shows', 'On the card');
  await sheet.getByLabel('Only while dying').last().check();
  await unfold(sheet, 'Counters');

  await unfold(sheet, 'Rolls and moves');
  await unfold(sheet, 'Roll to live');
  await unfold(sheet, 'A d6');
  await type(sheet, 'Sides', '10');
  await unfold(sheet, 'Lives');
  await type(sheet, 'The verdict', 'Holds on');
  await choose(sheet, 'This band is when, plus or minus', '+');
  await choose(sheet, 'This band is when, what is added', 'Penalty');
  await choose(sheet, 'This band is when, the test', 'is under');
  await choose(sheet, 'This band is when, against', 'Body');
  await unfold(sheet, 'Unconscious');
  await choose(sheet, 'What happens', 'Add to a counter');
  await choose(sheet, 'Which counter', 'Penalty');
  await shows(sheet.locator('summary'), /Holds on50%, on 1–5.*Dies50%, on 6–10/);
  await type(sheet, 'Try with Penalty', '3');
  await shows(sheet.locator('summary'), /Holds on20%, on 1–2/);
  const { seq } = await stream.state();
  await press(sheet, /^Try a roll/);
  await shows(sheet.locator('.trial'), /Ana rolls \d+ \(Roll to live\)/);
  expect((await stream.state()).seq).toBe(seq);

  await gm.reload();
  await setUp(gm, 'Rules', 'House rules');
  await press(gm, /^Go on editing Neon Streets/);
  const [file] = await Promise.all([gm.waitForEvent('download'), press(sheet, 'Download')]);
  await press(sheet, 'Play these rules');
  await press(sheet, 'Change to Neon Streets');
  await shows(gm.locator('summary'), 'RulesNeon Streets');
  await stream.play('hit Ana 12', 'Ana rolled 5', 'Ana rolled 4');
  expect(await stream.card('Ana')).toMatchObject({ status: 'dying', counters: { penalty: { value: 2 } } });
  await stream.play('Ana rolled 4');
  expect((await stream.card('Ana')).status).toBe('dead');

  const other = await world.stream('cairn');
  const theirs = await world.phone(other.links.gm);
  const upload = (text) =>
    theirs.getByLabel('Upload a game').setInputFiles({ name: 'game.json', mimeType: '', buffer: Buffer.from(text) });
  const saved = readFileSync(await file.path(), 'utf8');
  await setUp(theirs, 'Rules', 'House rules');
  await upload(saved.replace('"bands"', '"bandz"'));
  await shows(theirs.locator('.said'), 'There is no field called “bandz” here.');
  await upload(saved.replace('die + penalty', 'die + penlty'));
  await shows(theirs.getByRole('dialog'), 'Nothing here is called “penlty”. Did you mean “penalty”?');
  await press(theirs, 'Close');
  await upload(`\ufeff${saved.replaceAll('\n', '\r\n')}`);
  await press(theirs, /^Play these rules/);
  await press(theirs, 'Change to Neon Streets');
  await shows(theirs.locator('summary'), 'RulesNeon Streets');
  expect((await other.gm('GET', '/rules')).definition).toEqual((await stream.gm('GET', '/rules')).definition);
});
