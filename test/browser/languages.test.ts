import { expect, test } from 'vitest';
import { LANGUAGE_CODES } from '../../src/messages/languages/index.ts';
import { PHONE } from '../support/chromium.ts';
import { cutWords } from '../support/pseudo.ts';
import { linkTo, SCREENS, visit } from '../support/screens.ts';
import { cardOn, press, setUp, shows, studio } from '../support/studio.ts';

const world = studio();

/** Keeps the code that the page fetches. */
const fetching = (scripts) => (page) =>
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));

test('a German browser is offered German, and its campaign’s page loads no other language', async () => {
  const home = await world.open(world.peril.link, { ...PHONE, locale: 'de-DE' });
  expect(await home.getByRole('radio', { name: 'Deutsch' }).isChecked()).toBe(true);
  await home.getByRole('textbox').first().fill('Die Straße');
  await home.getByRole('radio', { name: 'Español' }).click();
  await shows(home.locator('form'), /Una campaña nueva|Nueva campaña/);
  await home.getByRole('radio', { name: 'Deutsch' }).click();
  await press(home, /^Kampagne/);
  await shows(home.locator('nav'), 'Protokoll');

  const stream = await world.stream('whirlwind');
  await stream.configure({ language: 'de' });
  const scripts = [];
  const gm = await world.phone(stream.links.gm, fetching(scripts));
  expect(await gm.locator('html').getAttribute('lang')).toBe('de');
  const code = (await Promise.all(scripts)).join();
  const samples = ['Rückgängig', 'Nothing to undo', 'Deshacer', 'Annuler', 'Desfazer', 'core.isDead'];
  expect(samples.filter((words) => code.includes(words))).toEqual(['Rückgängig']);
});

test('a change of language reaches every open page, and the GM’s own line goes on air as text', async () => {
  const stream = await world.stream('whirlwind', 'Ana rolled 6', 'dying Ana');
  await stream.nightbot('status');
  const [gm, overlay, watch] = [
    await world.phone(stream.links.gm),
    await world.overlay(stream),
    await world.phone(stream.links.watch),
  ];
  await setUp(gm, 'Language and wording');
  await gm.getByRole('searchbox').fill('story ends');
  await press(gm, 'Their story ends here');
  await gm.getByLabel('Your show says').fill('<b>Ab nach Walhall');
  await press(gm, 'Save');
  await shows(gm.locator('main'), 'In place of “Their story ends here”');
  await gm.getByRole('radio', { name: 'Deutsch' }).click();
  await shows(gm.locator('nav'), 'Protokoll');
  await shows(cardOn(overlay, 'Ana'), /sterb|stirbt/i);
  await shows(overlay.locator('.poll p'), '!peril kopf / zahl');
  await shows(watch.locator('.log'), 'Ana würfelt');
  await stream.play('dead Bo');
  await shows(overlay.locator('.stage'), '<b>Ab nach Walhall');
});

/** Runs in a page, and lists the words of buttons that are broken over two lines. */
function brokenWords() {
  const broken = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode())
    for (const { 0: word, index } of node.parentElement.closest('button, summary, .chips')
      ? node.data.matchAll(/[\p{L}…]+/gu)
      : []) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (
        new Set([...range.getClientRects()].map(({ y }) => Math.round(y))).size > 1 &&
        !node.parentElement.closest('.unseen')
      )
        broken.push(word);
    }
  return broken;
}

test('in each language, on a phone and in a dock, no screen has a word that is cut off, or a button with one that is broken', async () => {
  const faults = new Map();
  const waiting = SCREENS.filter(({ page }) => page !== 'setup');
  const work = async () => {
    const page = await world.open('about:blank', PHONE);
    for (let screen = waiting.shift(); screen; screen = waiting.shift()) {
      let stream = null;
      const given = (made) => {
        stream = made;
        return screen.given?.(made);
      };
      await page.setViewportSize(PHONE.viewport);
      await visit(page, await linkTo(world, { ...screen, given }), screen);
      for (const language of LANGUAGE_CODES.toReversed()) {
        await stream.configure({ language });
        await page.locator(`html[lang=${language}]`).waitFor();
        for (const width of [390, 300]) {
          await page.setViewportSize({ width, height: 600 });
          await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
          for (const word of [...(await page.evaluate(cutWords)), ...(await page.evaluate(brokenWords))])
            faults.set(word, `${screen.name}, ${language} at ${width}: ${word}`);
        }
      }
    }
  };
  await Promise.all([work(), work(), work()]);
  expect([...faults.values()]).toEqual([]);
}, 600_000);
