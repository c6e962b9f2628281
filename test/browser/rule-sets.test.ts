import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { atRest, cardOn, openRow, press, setUp, shows, studio } from '../support/studio.ts';

const world = studio();

async function scene(ruleset) {
  const stream = await world.stream(ruleset);
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  const sheet = gm.getByRole('dialog');
  await gm.getByLabel(/^Table dice/).check();
  await shows(gm.locator('.show-bar'), 'Table dice');
  return { stream, gm, overlay, sheet };
}

test('old-school: a hit is judged, an arm takes two dice, and rest and a cure mend it', async () => {
  const { gm, overlay, sheet } = await scene('old-school');
  await press(gm, 'Hit, Ana');
  await sheet.getByLabel('Damage', { exact: true }).fill('9');
  await sheet.getByLabel(/^The damage dice/).fill('1D8 + 1');
  await sheet.getByLabel(/0 hit points/).check();
  await press(sheet, 'Hit');
  await shows(gm.locator('.prompt'), 'A major injury for Ana?Brought to 0 hit points.');
  await press(gm, 'Roll it');
  await press(sheet, '3');
  await shows(sheet, 'which arm');
  await press(sheet, '5');
  await shows(overlay.locator('.judgement'), 'But which arm?');
  expect(await cardOn(overlay, 'Ana').textContent()).not.toContain('arm');
  await overlay.getByRole('img', { name: 'Hurt: left-arm' }).waitFor();
  await shows(cardOn(overlay, 'Ana'), 'Shield arm: major, 21 days· That arm cannot be used');
  await press(gm, 'Injure, Bo');
  await sheet.getByLabel('Spine').check();
  await press(sheet, 'Injure');
  await openRow(gm, 'Bo');
  await press(sheet, /^Strain/);
  await press(sheet, '13');
  await shows(cardOn(overlay, 'Bo'), 'Helpless');
  await press(gm, 'Days of rest');
  await sheet.getByRole('spinbutton').fill('3');
  await press(sheet, 'Days of rest');
  await shows(overlay.locator('.card'), /18 days.* BBo CCy$/);
  await openRow(gm, 'Ana');
  await press(sheet, /^Cure serious wounds/);
  await shows(cardOn(overlay, 'Ana'), /^AAna$/);
  await press(gm, /^Monster check/);
  await press(sheet, '1');
  await shows(overlay.locator('.judgement'), 'Monsters');
});

test('death saves: the pips fill, and stabilizing throws the d4', async () => {
  const { gm, overlay, sheet } = await scene('death-saves');
  await press(gm, 'Drops to 0, Ana');
  for (const face of ['14', '1']) {
    await press(gm, /^Death save/);
    await press(sheet, face);
  }
  await cardOn(overlay, 'Ana').getByLabel('Fails: 2/3').waitFor();
  expect(await cardOn(overlay, 'Ana').locator('.meter .full').count()).toBe(3);
  await press(gm, 'Stabilize');
  await press(sheet, '2');
  await overlay.getByRole('img', { name: 'd4 showing 2' }).waitFor();
  await shows(cardOn(overlay, 'Ana'), /Stable1:59:\d\d/);
});

test('a table’s own: uploaded as Excel saves it, previewed, edited, rolled and downloaded', async () => {
  const { stream, gm, overlay, sheet } = await scene('custom');
  const upload = (buffer) =>
    sheet.getByLabel('Choose a file').setInputFiles({ name: 'table.txt', mimeType: 'text/plain', buffer });
  await setUp(gm, 'Rules');
  await press(gm, 'Paste or upload yours');
  await upload(Buffer.from('1\x963,\xc9p\xe9e', 'latin1'));
  await shows(sheet.getByRole('alert'), 'older encoding');
  await upload(
    Buffer.from('\ufeffd%\tName\tEffect\r\n01–05\tSlain\t\r\n06–95\tÉpée cut\t=bleeds\r\n96–00\tMiss\t\r\n', 'utf16le'),
  );
  await shows(gm.locator('.rows'), /1–5Slain.*96–100Miss/);
  const { dice, title } = (await stream.gm('GET', '/table')).table;
  expect(dice).toBe('d20');
  await press(gm, /Épée cut/);
  await sheet.getByLabel(/^Rest that heals/).fill('4');
  await press(sheet, 'Done');
  await press(gm, 'Save the table');
  await sheet.waitFor({ state: 'detached' });
  await setUp(gm, 'Tables');
  await press(gm, new RegExp(`^${title}`));
  const [download] = await Promise.all([gm.waitForEvent('download'), press(gm, 'Download')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain("6 to 95,Épée cut,'=bleeds,injury,4");
  await press(sheet, 'Close');
  await press(gm, 'Play');
  await press(gm, /^Roll, Ana/);
  await sheet.getByRole('spinbutton').fill('47');
  await press(sheet, 'Enter');
  for (const name of ['d10 showing 40', 'd10 showing 7']) await overlay.getByRole('img', { name }).waitFor();
  await atRest(overlay);
  await shows(cardOn(overlay, 'Ana'), 'Épée cut, 4 days· =bleeds');
});
