import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { PHONE } from '../support/chromium.ts';
import { linkTo, SCREENS, visit } from '../support/screens.ts';
import { studio } from '../support/studio.ts';

const world = studio();
const AT_ONCE = 6;

/** Keeps what taps do: the controls that they reach, the changes that they send, and the sheets that come and go. */
function recorder() {
  const note = (kind, what) => window.note(kind, what);
  if (window.parent !== window) return;
  addEventListener('pointerdown', () => note('taps', performance.now()), true);
  addEventListener('click', (event) => {
    const control = event
      .composedPath()
      .find((element) => element.matches?.('button, summary, input:not([type=text])'));
    if (event.isTrusted && control) note('pressed', control.textContent || control.type);
  });
  const { fetch } = window;
  window.fetch = (url, init) => {
    if ((init?.method ?? 'GET') !== 'GET') note('sent', String(url));
    return fetch(url, init);
  };
  let sheet = '';
  new MutationObserver(() => {
    const now = document.querySelector('dialog')?.ariaLabel ?? '';
    if (sheet && now !== sheet) note('closed', sheet);
    sheet = now;
  }).observe(document, { subtree: true, childList: true });
}

/** One of each kind: the party's rows are one control many times over. Steppers, numbers and faces are for tapping twice. */
function controlsOn(page, { within }) {
  return page.evaluateHandle((within) => {
    const kinds = new Map();
    for (const control of document.querySelectorAll(`:is(${within}) :is(button, summary, .switch, [type=checkbox])`)) {
      const shown = control.checkVisibility() && control.ariaDisabled !== 'true' && !('repeats' in control.dataset);
      const words = control.matches('.member > *') ? 'row' : control.textContent || control.className;
      // These two take the server away from every other screen.
      const stops = /^(Let in phones|Stop Peril now)/.test((control.closest('label') ?? control).textContent);
      if (shown && !stops) kinds.set(words.replace(/\d+/g, ''), control);
    }
    return [...kinds.values()];
  }, within);
}

/** Gives false if the screen has no such control. */
async function doubleTap(tab, screen, index, faults) {
  // A new page, as the last tap may still be leading somewhere.
  const page = await tab.page.context().newPage();
  // Playwright's close can hang on a page that is in the middle of going somewhere.
  void tab.page.close().catch(() => {});
  tab.page = page;
  await visit(page, world.slow(await linkTo(world, screen)), screen);
  await page.getByText('Loading…').waitFor({ state: 'detached' });
  const control = (await (await controlsOn(page, screen)).getProperty(String(index))).asElement();
  if (!control) return false;
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await control.hover();
  const [{ x, y, width, height }, name] = [await control.boundingBox(), await control.textContent()];
  const sheet = await page.evaluate(() => document.querySelector('dialog')?.ariaLabel);
  tab.effects = { taps: [], pressed: [], sent: [], closed: [] };
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
  await sleep(700);
  await expect.poll(() => tab.effects.taps.length).toBe(2);
  const { taps, pressed, sent, closed } = structuredClone(tab.effects);
  // A busy machine can stretch two taps into what is rightly taken for two.
  if (taps[1] - taps[0] > 240) return doubleTap(tab, screen, index, faults);
  if (pressed.length !== 1 || sent.length > 1 || closed.some((one) => one !== sheet))
    faults.push({ screen: screen.name, name, pressed, sent, closed });
  return true;
}

test('on a slow link, a double tap on each kind of button on each screen has one effect', {
  timeout: 1_200_000,
}, async () => {
  const faults = [];
  const counts = new Map();
  const waiting = [...SCREENS];
  const work = async () => {
    const tab = { page: await world.open('about:blank', PHONE), effects: {} };
    await tab.page.context().exposeFunction('note', (kind, what) => tab.effects[kind]?.push(what));
    await tab.page.context().addInitScript(recorder);
    for (let screen = waiting.shift(); screen; screen = waiting.shift())
      for (let i = 0; await doubleTap(tab, screen, i, faults); i++) counts.set(screen, i + 1);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  expect(faults).toEqual([]);
  expect(SCREENS.filter((screen) => !counts.has(screen)).map(({ name }) => name)).toEqual([]);
});
