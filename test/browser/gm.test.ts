import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PHONE } from '../support/chromium.ts';
import { cardOn, openRow, press, setUp, shows, studio, textOf } from '../support/studio.ts';
import { privmsg } from '../support/twitch/index.ts';

const world = studio();
const sheetOf = (page) => page.getByRole('dialog');

test('Whirlwind by thumb: a challenge, a sacrifice, table dice, a correction, undo and the recap', async () => {
  const stream = await world.stream('whirlwind', 'Cy rolled 6', 'marked Cy');
  const gm = await world.phone(stream.links.gm);
  const sheet = sheetOf(gm);
  await press(gm, 'Start');
  await press(gm, /^Challenge/);
  for (const [label, value] of [
    ['DC (optional)', '20'],
    ['Ana', '12'],
    ['Bo', '3'],
    ['Cy', '4'],
  ])
    await sheet.getByLabel(label, { exact: true }).fill(value);
  await press(sheet, 'Challenge');
  await press(gm, 'More');
  await press(sheet, /^Sacrifice Cy.*\+10 is not enough: 1 of 3/);
  await press(sheet, 'Sacrifice Cy');
  await gm.getByLabel(/^Table dice/).check();
  await shows(gm.locator('.show-bar'), 'Table dice');
  await press(gm, 'Send to peril');
  await shows(sheet, 'What does the d6 for Bo show?');
  await press(sheet, '4');
  await shows(gm.getByRole('article', { name: 'Bo' }), 'Learn');
  await openRow(gm, 'Ana');
  await press(sheet, 'Edit or correct');
  await sheet.getByLabel('Marked for death').check();
  await press(sheet, 'Save the correction');
  await press(gm, /^Undo.*Correction to Ana/);
  await press(gm, 'Log');
  await shows(gm.locator('.log li').nth(1), /UndoneCorrectionCorrected Ana/);
  expect((await stream.state()).party).toMatchObject([
    { marked: false },
    { injuries: [{ kind: 'learning' }] },
    { status: 'dead' },
  ]);
  await press(gm, 'Episode…');
  await press(sheet, 'End the episode…');
  expect((await stream.state()).show).toBe('on');
  await press(sheet, 'End the episode');
  await shows(sheet, /^Episode 1.*Copy as chapters.*Cy sacrifices themself/);
});

test('the rehearsal box speaks as any role, and ties no link to its pretend chatter', async () => {
  const stream = await world.stream('whirlwind', 'link Ana @ana', 'Ana rolled 1');
  const gm = await world.phone(stream.links.gm);
  await setUp(gm, 'Rehearsal');
  for (const [speaker, line, reply] of [
    ['A viewer', 'undo', 'Only the GM'],
    ['Ana’s player', 'note a limp', 'Noted on Ana'],
  ]) {
    await gm.getByLabel(speaker).check();
    await gm.getByLabel('Chat line').fill(`!peril ${line}`);
    await press(gm, 'Send');
    await shows(gm.locator('.log li').first(), reply);
  }
  expect(await stream.nightbot('note real', { name: 'ana', level: 'everyone' })).toContain('Noted');
});

test('the checklist ticks itself, and the Chat section shows chat getting through', async () => {
  const stream = await world.stream('whirlwind');
  const gm = await world.phone(stream.links.gm);
  const done = () => gm.locator('.checklist .done').count();
  await press(gm, 'Put the overlay in OBS');
  await gm.frameLocator('iframe').locator('.card').first().waitFor();
  await press(gm, 'Play');
  await expect.poll(done).toBe(1);
  const overlay = await world.overlay(stream);
  await press(gm, 'Try a test roll');
  await shows(overlay.locator('.roll h1'), 'Only a test');
  await gm.locator('.said').waitFor();
  await press(gm, 'Connect your chat');
  await gm.getByLabel('Your Twitch channel').fill('@Boss');
  await press(gm, 'Listen to this channel');
  await shows(gm.locator('main'), 'Listening to boss.');
  world.twitch.irc.raw('boss', privmsg('boss', 'fan', '!peril undo'));
  await shows(gm.getByRole('list', { name: 'The last commands heard' }), /fan, as a viewerRefused.*Only the GM/);
  await gm.locator('summary', { hasText: 'Connect with Twitch' }).click();
  await press(gm, 'Connect with Twitch');
  await shows(gm.locator('main'), 'Signed in as boss.');
  await press(gm, 'Play');
  await expect.poll(done).toBe(4);
  expect((await stream.state()).seq).toBe(1);
});

test('a checklist step works while another is still waiting for its answer', async () => {
  const stream = await world.stream('whirlwind');
  const gm = await world.phone(stream.links.gm);
  await gm.route('**/overlay', () => {});
  await press(gm, 'Try a test roll');
  await press(gm, 'Connect your chat');
  await shows(gm.locator('main'), 'Your Twitch channel');
});

test('offline says so and drops taps; a phone that is looked at again is current at once', async () => {
  const stream = await world.stream('whirlwind');
  const gm = await world.phone(stream.links.gm, (page) =>
    page.addInitScript(() => {
      // A locked phone's socket stays open and hears nothing.
      window.sockets = [];
      window.WebSocket = class extends WebSocket {
        constructor(...args) {
          super(...args);
          window.sockets.push(this);
          this.addEventListener('message', (event) => this.asleep && event.stopImmediatePropagation());
        }
      };
      window.setInterval = () => 0;
    }),
  );
  await gm.evaluate(() => Object.assign(window.sockets.at(-1), { asleep: true }) && null);
  await stream.play('Ana rolled 6');
  expect(await gm.locator('.prompt').count()).toBe(0);
  await gm.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await shows(gm.locator('.prompt'), 'Ana must choose');
  await world.peril.kill();
  await shows(gm.getByRole('alert').first(), 'Offline');
  await press(gm, /^Marked/);
  await shows(gm.getByRole('status'), 'that was not sent');
  await world.peril.start();
  await gm.locator('.offline').waitFor({ state: 'detached' });
  expect((await stream.card('Ana')).marked).toBe(false);
});

test('every section fits a 300 px dock, with named controls of 44 px, and works by keyboard', async () => {
  const stream = await world.stream('whirlwind', `add ${'W'.repeat(40)}`, 'Ana rolled 6', 'Bo rolled 6', 'dying Bo');
  const gm = await world.phone(stream.links.gm, undefined, { viewport: { width: 300, height: 700 } });
  const faults = () =>
    gm.evaluate(() => [
      ...(document.documentElement.scrollWidth > 300 ? ['the page scrolls sideways'] : []),
      ...[...document.querySelectorAll('button, input, select, summary')].flatMap((control) => {
        const { width, height, right } = control.getBoundingClientRect();
        const name = control.ariaLabel || control.labels?.[0]?.textContent || control.textContent;
        if (!control.checkVisibility()) return [];
        return name && width >= 44 && height >= 44 && right <= 300 ? [] : [control.outerHTML.slice(0, 120)];
      }),
    ]);
  expect(await faults()).toEqual([]);
  await gm.keyboard.press('3');
  await sheetOf(gm).waitFor();
  expect(await faults()).toEqual([]);
  await gm.keyboard.press('Escape');
  await expect.poll(() => gm.evaluate(() => document.activeElement.textContent)).toContain('Cy');
  await press(gm, 'Set-up');
  const closed = gm.locator('details:not([open]) > summary');
  await closed.first().waitFor();
  while ((await closed.count()) > 0)
    await closed.first().evaluate((summary) => new Promise((done) => summary.click() ?? setTimeout(done, 50)));
  expect(await faults()).toEqual([]);
});

test('a player’s page offers their roll and their choice, and shows no result before the die lands', async () => {
  const stream = await world.stream('whirlwind', ...[1, 2, 3, 4, 5].map((face) => `Ana rolled ${face}`), 'ask Ana');
  const gm = await world.phone(stream.links.gm);
  await setUp(gm, 'Players');
  const invitation = gm.getByRole('region', { name: 'Ana’s player' });
  await press(invitation, 'Make their link');
  await press(invitation, /^Show QR code/);
  await invitation.getByRole('img', { name: 'QR code of the link' }).waitFor();
  const player = await world.phone(await textOf(invitation.locator('code')));
  await press(player, /^Peril.*6 in 6 crisis/);
  await shows(player.locator('.latest'), 'The dice are in the air');
  expect(await textOf(player.locator('body'))).not.toMatch(/must choose|Crisis/);
  await shows(player.locator('.prompt'), /Ana must choose.*for help to come.*never refresh.*1 AP · 6 in 6/);
  await press(player, /^Marked/);
  // The page closes up where the decision was, and a tap in that moment is ignored.
  await player.locator('.prompt').waitFor({ state: 'detached' });
  await press(player, /^Note on fitness/);
  await sheetOf(player).getByRole('textbox').fill('a cracked rib');
  await press(sheetOf(player), 'Note on fitness');
  await stream.play('challenge dc 9 Bo 1 Cy 2');
  await press(player, /^Offer a sacrifice/);
  await press(sheetOf(player), 'Offer a sacrifice');
  await expect.poll(async () => (await stream.chat('go')).reply).toContain('on offer from Ana');
  expect((await stream.card('Ana')).injuries[0].note).toBe('a cracked rib');
  await setUp(gm, 'Devices and links');
  await press(gm, 'Change, Ana');
  await press(gm, /^Shut this link out/);
  await shows(player.getByRole('status'), 'wrong or shut out');
});

test('a portrait and a look reach the overlay with nothing touched in OBS', async () => {
  const stream = await world.stream('whirlwind');
  const [gm, overlay] = [await world.phone(stream.links.gm), await world.overlay(stream)];
  await openRow(gm, 'Bo');
  await press(gm, 'Portrait and nameplate');
  await gm
    .getByLabel('Choose a picture')
    .setInputFiles({ name: 'bo.png', mimeType: 'image/png', buffer: await overlay.screenshot() });
  await expect
    .poll(() =>
      cardOn(overlay, 'Bo')
        .locator('img')
        .evaluate(({ naturalWidth }) => naturalWidth),
    )
    .toBe(384);
  await press(gm, 'Close');
  await setUp(gm, 'Overlay');
  const dragged = await gm.getByRole('button', { name: 'Drag me into OBS' }).evaluate((button) => {
    const dataTransfer = new DataTransfer();
    button.dispatchEvent(new DragEvent('dragstart', { dataTransfer, bubbles: true }));
    return dataTransfer.getData('text/uri-list');
  });
  expect(dragged).toContain('&layer-name=Peril%3A%20Main%20overlay&layer-width=1920&layer-height=1080#');
  for (const hasText of ['Place, size', 'Colours, fonts']) await gm.locator('summary', { hasText }).click();
  for (const choice of ['Vellum', 'One card', 'Bo']) await gm.getByLabel(choice, { exact: true }).click();
  await shows(overlay.locator('html.vellum .card h2'), /^Bo$/);
  await gm.getByLabel('Hide this source').click();
  await overlay.locator('.card').waitFor({ state: 'hidden' });
  await Promise.all([overlay.waitForEvent('load'), press(gm, 'Reload')]);
});

test('a stream is exported, imported and deleted from the pages', async () => {
  const stream = await world.stream('whirlwind', 'Ana rolled 3');
  await stream.configure({ name: 'To be kept' });
  const gm = await world.open(world.peril.link, PHONE);
  await press(gm, 'Open, To be kept');
  await setUp(gm, 'Backup');
  const [download] = await Promise.all([gm.waitForEvent('download'), press(gm, 'Export this campaign')]);
  const buffer = readFileSync(await download.path());
  await press(gm, 'Delete this campaign');
  await gm.getByLabel('Type the word delete').fill('Delete');
  await press(gm, 'Delete for good');
  await gm.getByText('A new campaign', { exact: true }).waitFor();
  expect((await stream.state()).status).toBe(404);
  const upload = (buffer) =>
    gm.getByLabel('Import an export').setInputFiles({ name: 'kept.json', mimeType: 'application/json', buffer });
  await upload(buffer.subarray(0, 900));
  await shows(gm.getByRole('alert'), 'kept.json: That export is damaged');
  await upload(buffer);
  await gm.waitForURL(/\/gm/);
  await shows(gm.getByRole('article', { name: 'Ana' }), 'Cha');
});
