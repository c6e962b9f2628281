import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { cardOn, openRow, press, setUp, shows, studio } from '../support/studio.ts';
import { addTables } from '../support/tables.ts';

const world = studio();

const BLOG = `<!doctype html><meta charset="utf-8"><title>A blog</title>
<h2>Frost</h2>
<ol><li><b>Black toes</b> Half speed.<li><p>Snow blind</p><p>Cannot aim.</p><li>Shivers<li>Frozen solid: you die.</ol>
<h2>Acid</h2>
<table><tr><th>d6<th>Injury<th>Effect
<tr><td>1–2<td>Pitted<td rowspan="2"><p>It stings.</p><p>Say "ow",<br>often.</p>
<tr><td>3–6<td><a href="#">Bleached</a></table>`;

const LONG = {
  title: 'Long',
  dice: 'd20',
  rows: Array.from({ length: 20 }, (_, i) => ({ from: i + 1, name: `Wound ${i + 1}` })),
};

test('a list and a table are copied from a web page, pasted, looked over and saved', async () => {
  const blog = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(BLOG));
  await new Promise((listening) => blog.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void blog.close());
  const stream = await world.stream('whirlwind');
  const gm = await world.phone(stream.links.gm, undefined, { viewport: { width: 1000, height: 800 } });
  const page = await gm.context().newPage();
  await page.goto(`http://127.0.0.1:${blog.address().port}`);
  for (const keys of ['ControlOrMeta+a', 'ControlOrMeta+c']) await page.keyboard.press(keys);
  await gm.bringToFront();
  const sheet = gm.getByRole('dialog');
  await setUp(gm, 'Tables');
  await press(gm, 'Paste or upload');
  await sheet.getByRole('textbox').press('ControlOrMeta+v');
  await press(sheet, 'Preview');
  await shows(sheet.locator('.rows > li').last(), /Frozen solidDead.*taken to kill/);
  await press(sheet, 'Save the table');
  await press(gm, /^Acid/);
  await press(sheet, 'Save the table');
  await sheet.waitFor({ state: 'detached' });
  const { tables } = await stream.gm('GET', '/tables');
  expect(
    tables.map(({ title, dice, rows }) => [title, dice, ...rows.map(({ name, effect }) => `${name}|${effect}`)]),
  ).toEqual([
    ['Frost', 'd4', 'Black toes|Half speed.', 'Snow blind|Cannot aim.', 'Shivers|', 'Frozen solid|you die.'],
    ['Acid', 'd6', 'Pitted|It stings. Say "ow", often.', 'Bleached|It stings. Say "ow", often.'],
  ]);
});

test('faults are on their rows at once, go as they are mended, and a column can be changed', async () => {
  const stream = await world.stream('death-saves');
  const gm = await world.phone(world.slow(stream.links.gm));
  const sheet = gm.getByRole('dialog');
  const row = (i) => sheet.locator('.rows > li').nth(i);
  await setUp(gm, 'Tables');
  await press(gm, 'Paste or upload');
  await sheet.getByRole('textbox').fill('d6,Name,Outcome,Span\n1,Slain,dead,\n3,Limp,maimed,4\n4-6,Graze,injury,1');
  await press(sheet, 'Preview');
  await sheet.getByLabel(/^Span/).selectOption('Rest to heal');
  await shows(row(1), /Heals in 4 days.*nothing covers 2.*“maimed”/);
  await press(sheet, 'Save the table');
  await shows(sheet.locator('.said'), 'could not be read');
  await press(sheet, /Limp/);
  await sheet.getByLabel('From').fill('2');
  await shows(sheet.locator('.submit'), '1 to mend');
  await press(sheet, 'It is right now');
  await expect.poll(() => sheet.locator('.fault').count()).toBe(0);
  await press(sheet, 'Save the table');
  await sheet.waitFor({ state: 'detached' });
  expect((await stream.gm('GET', '/tables')).tables[0].rows[1]).toMatchObject({ from: 2, to: 3, restDays: 4 });
});

test('an edit to a low row has Save in sight, outlasts a reload, and does not wipe another device’s unasked', async () => {
  const stream = await world.stream('whirlwind');
  await addTables(stream, [LONG]);
  const gm = await world.phone(stream.links.gm);
  const sheet = gm.getByRole('dialog');
  const openLong = async () => {
    await setUp(gm, 'Tables');
    await press(gm, /^Long/);
  };
  await openLong();
  await press(sheet, /Wound 15/);
  await sheet.getByLabel('Name').fill('Mine');
  const { y, height } = await sheet.getByRole('button', { name: 'Save the table' }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(gm.viewportSize().height);
  const [{ id }] = (await stream.view()).tables;
  await stream.gm('PUT', `/tables/${id}`, { table: { ...LONG, dice: '1d20' } });
  await shows(sheet.locator('.submit'), 'saved from another device');
  await gm.reload();
  await openLong();
  await shows(sheet, /15Mine.*saved from another device/);
  await press(sheet, 'Save mine over it');
  await sheet.waitFor({ state: 'detached' });
  expect((await stream.gm('GET', '/tables')).tables[0].rows[14].name).toBe('Mine');
});

test('a character is sent to a long table from their row, and the reel stops on the result', async () => {
  const stream = await world.stream('whirlwind');
  await addTables(stream, [LONG]);
  await stream.configure({ tableDice: true });
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  const sheet = gm.getByRole('dialog');
  await openRow(gm, 'Bo');
  await press(sheet, 'Roll on a table');
  await sheet.getByRole('spinbutton').fill('3');
  await press(sheet, 'Roll on a table');
  await press(sheet, '9');
  const lit = overlay.locator('.reel .lit');
  await shows(lit, 'Wound 12');
  const middleOf = async (locator) => locator.boundingBox().then(({ y, height }) => y + height / 2);
  expect(Math.abs((await middleOf(lit)) - (await middleOf(overlay.locator('.reel'))))).toBeLessThan(3);
  await shows(cardOn(overlay, 'Bo'), 'Wound 12');
});
