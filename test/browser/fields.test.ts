import { expect, test } from 'vitest';
import { PHONE } from '../support/chromium.ts';
import { openRow, press, setUp, shows, studio } from '../support/studio.ts';

const world = studio();
const sheetOf = (page) => page.getByRole('dialog');

async function scene(ruleset, ...lines) {
  const stream = await world.stream(ruleset, 'pause', ...lines);
  const gm = await world.phone(world.slow(stream.links.gm), undefined, {
    ...PHONE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const field = (label) => gm.getByLabel(label, { exact: typeof label === 'string' }).and(gm.locator('input'));
  const select = async (label) => {
    await field(label).focus();
    await gm.keyboard.press('ControlOrMeta+a');
  };
  return {
    stream,
    gm,
    field,
    async type(label, text) {
      await select(label);
      await gm.keyboard.type(text, { delay: 20 });
    },
    async paste(label, text) {
      await gm.evaluate((text) => navigator.clipboard.writeText(text), text);
      await select(label);
      await gm.keyboard.press('ControlOrMeta+v');
    },
  };
}

test('a time takes a decimal as it is typed or pasted, and what is no time is named', async () => {
  const { stream, gm, type, paste } = await scene('whirlwind', 'Ana rolled 6', 'dying Ana');
  const left = async () => (await stream.card('Ana')).remainingMs;
  await press(gm, 'Episode…');
  await press(gm, 'Skip ahead');
  await type('Time to skip', '2:30');
  await press(sheetOf(gm), 'Skip ahead');
  await shows(sheetOf(gm), 'Time to skip must be a number');
  await type('Time to skip', '2.5');
  await press(sheetOf(gm), 'Skip ahead');
  await expect.poll(left).toBe(450_000);
  await openRow(gm, 'Ana');
  await press(gm, 'Add time');
  await paste('Time to add', ' ０,5\n');
  await press(sheetOf(gm), 'Add time');
  await expect.poll(left).toBe(480_000);
  await setUp(gm, 'Rules');
  await type('Time to die', '2.5');
  await press(gm, 'Save the options');
  await shows(gm.locator('.result'), 'Time to die: 2 minutes 30 seconds');
});

test('whole numbers refuse a decimal by its label, and keep it to be mended', async () => {
  const { gm, field, type, paste } = await scene('whirlwind');
  await press(gm, /^Challenge/);
  await paste('DC (optional)', '12 ');
  await type('Ana', '2.5');
  await paste('Bo', '−3');
  await press(sheetOf(gm), 'Challenge');
  await shows(sheetOf(gm), 'Ana’s total must be a whole number');
  expect(await field('Ana').inputValue()).toBe('2.5');
  await type('Ana', '+2');
  await press(sheetOf(gm), 'Challenge');
  await shows(gm.locator('.prompt'), 'Ana 2 ✗ · Bo -3 ✗');
});

test('a pasted column of names becomes a list, with scores for each, which their sheets show', async () => {
  const { gm, type, paste } = await scene('whirlwind');
  await press(gm, 'Add characters');
  await paste(/^Names/, 'Di\r\nSir Ed\r\n');
  await gm.getByRole('group', { name: 'Sir Ed' }).getByLabel('Learning').fill('-1');
  await type(/^Names/, 'Di, Sir Ed');
  await press(gm, 'Add to the party');
  await openRow(gm, 'Sir Ed');
  await shows(sheetOf(gm), 'Learning −1');
});

test('days, dice, a chat name and a note take a paste, and an error names the label and no command', async () => {
  const { stream, gm, type, paste } = await scene('old-school', 'Ana leg major');
  await press(gm, 'Days of rest');
  await type('Days of rest', '1.5');
  await press(sheetOf(gm), 'Days of rest');
  await shows(sheetOf(gm), 'Days of rest must be a whole number');
  await paste('Days of rest', '2\t');
  await press(sheetOf(gm), 'Days of rest');
  await press(gm, 'Roll any dice');
  await paste(/^Dice/, ' 2D6 + 1 ');
  await press(sheetOf(gm), 'Roll');
  await shows(gm.locator('.result'), '2d6+1');
  for (const [button, label, text] of [
    ['Set their chat name', 'Chat name', '@Ana_Plays '],
    [/^Note on leg/, 'A note', '2.5 ribs\nand a “knee”'],
  ]) {
    await openRow(gm, 'Ana');
    await press(gm, button);
    await paste(label, text);
    await press(sheetOf(gm), button);
    await sheetOf(gm).waitFor({ state: 'detached' });
  }
  const { party, players } = await stream.view();
  expect([party[0].injuries[0], players['1-1']]).toMatchObject([
    { restDaysLeft: 19, note: '2.5 ribs and a “knee”' },
    { login: 'ana_plays' },
  ]);
  await setUp(gm, 'Chat', 'Who counts as a GM');
  await paste('Other GMs', 'good_name, b@d!');
  await gm.keyboard.press('Enter');
  await shows(gm.locator('.said'), /^“Other GMs” must hold chat names/);
});

test('every player’s link, and a Stream Deck’s, are made and copied with no typing', async () => {
  const { stream, gm } = await scene('whirlwind', 'Ana rolled 6', 'dying Ana');
  const copied = async (button) => {
    await press(gm, button);
    await gm.getByRole('button', { name: /^Copied/ }).click();
    return gm.evaluate(() => navigator.clipboard.readText());
  };
  await setUp(gm, 'Players', 'Stream Deck');
  const lines = (await copied('Copy every player’s link')).split('\n').map((line) => line.split(': '));
  expect(lines.map(([name]) => name)).toEqual(['Ana', 'Bo', 'Cy']);
  await shows((await world.phone(lines[1][1])).locator('.own h2'), 'Bo');
  await press(gm, /^Make the buttons/);
  await fetch(await copied('Copy, Stabilize: whoever is dying'), { method: 'POST' });
  expect((await stream.card('Ana')).status).toBe('resting');
});

test.each([
  ['a phone', undefined],
  ['a laptop', { viewport: { width: 1366, height: 768 } }],
])('on %s, the number pad starts after a DC that is filled in, and Skip never erases it', async (_, options) => {
  const stream = await world.stream('whirlwind', 'challenge dc 9 Ana 3 Bo 4', 'go rolled 1');
  const gm = await world.phone(stream.links.gm, undefined, options);
  const sheet = gm.getByRole('dialog');
  const values = () => sheet.getByRole('spinbutton').evaluateAll((all) => all.map(({ value }) => value));
  await press(gm.locator('.prompt'), /^Challenge/);
  await sheet.getByRole('button', { name: '12', exact: true }).dblclick();
  await sheet.getByRole('spinbutton').first().focus();
  await press(sheet, 'Skip');
  await expect.poll(values).toEqual(['9', '12', '12', '']);
});

test('a refusal names its field, and goes as that is mended', async () => {
  const home = await world.open(`${world.peril.origin}/#${world.peril.setupKey}`);
  await home.getByLabel('The campaign’s name').fill(' ');
  await press(home, 'Create the campaign');
  await shows(home.getByRole('alert'), 'The name cannot be empty');

  const gm = await world.phone((await world.stream('whirlwind')).links.gm);
  await setUp(gm, 'Tables');
  await press(gm, 'Write one');
  await gm.getByLabel('Dice', { exact: true }).fill('d20');
  await press(gm, 'Save the table');
  await gm.locator('.refused').waitFor();
  await gm.getByLabel('Dice', { exact: true }).fill('d6');
  expect(await gm.locator('.refused').count()).toBe(0);
});

test('the number pad fills the marked field, named as its row is, though someone before it drops out', async () => {
  const stream = await world.stream('whirlwind', 'add Captain Maria Delgado');
  const gm = await world.phone(stream.links.gm);
  const sheet = gm.getByRole('dialog');
  await press(gm, /^Challenge/);
  for (const number of ['9', '12']) await press(sheet, number);
  await stream.play('dead Ana');
  await sheet.getByLabel('Ana', { exact: true }).waitFor({ state: 'detached' });
  for (const number of ['7', '8', '10']) await press(sheet, number);
  for (const [name, total] of Object.entries({ Bo: '7', Cy: '8', Maria: '10' }))
    await expect.poll(() => sheet.getByLabel(name, { exact: true }).inputValue()).toBe(total);
});
