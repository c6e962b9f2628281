// A server and a browser, for one test file.
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { HD, launch, PHONE } from './chromium.ts';
import { newStream } from './client.ts';
import { startPeril } from './server.ts';
import { startSlowLink } from './slow-link.ts';
import { startTwitch } from './twitch/index.ts';

export const textOf = async (locator) => (await locator.allTextContents()).join(' ');
export const shows = (locator, text) => expect.poll(() => textOf(locator), { interval: 50 }).toMatch(text);
export const press = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
export const cardOn = (overlay, name) =>
  overlay.locator('.card', { has: overlay.getByRole('heading', { name, exact: true }) });
export const atRest = (overlay) => overlay.locator('.stage').waitFor({ state: 'detached', timeout: 60_000 });

export const openRow = (gm, name) => gm.getByRole('article', { name, exact: true }).getByRole('button').first().click();

export async function setUp(gm, ...sections) {
  await press(gm, 'Set-up');
  for (const section of sections) await gm.locator('summary', { hasText: section }).first().click();
}

export function studio(browserArgs, { cwd, language } = {}) {
  let errors = [];
  let slowLink = null;
  const world = {
    peril: undefined,
    twitch: undefined,
    browser: undefined,
    /** The same link, reached over a slow connection. */
    slow: (link) => link.replace(world.peril.origin, slowLink.origin),
    async open(url, options, prepare) {
      const page = await (await world.browser.newContext(options)).newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
      await prepare?.(page);
      await page.goto(url);
      return page;
    },
    async stream(ruleset, ...lines) {
      const stream = await newStream(world.peril, ruleset, undefined, language);
      await stream.play('add Ana, Bo, Cy', ...lines);
      return stream;
    },
    async overlay(stream, prepare, options = HD) {
      const page = await world.open(stream.links.overlay, options, prepare);
      await page.locator('.screen').waitFor({ state: 'attached' });
      return page;
    },
    async phone(link, prepare, options = PHONE) {
      const page = await world.open(link, options, prepare);
      await page.locator('.show-bar, .watch').first().waitFor();
      return page;
    },
  };
  beforeAll(async () => {
    world.twitch = await startTwitch();
    [world.peril, world.browser] = await Promise.all([startPeril({ env: world.twitch.env, cwd }), launch(browserArgs)]);
    slowLink = await startSlowLink(world.peril.origin);
  });
  afterEach(async () => {
    for (const context of world.browser.contexts()) await context.close();
    const seen = errors;
    errors = [];
    expect(seen).toEqual([]);
  });
  afterAll(async () => {
    await world.browser?.close();
    await world.peril?.stop();
    world.twitch?.stop();
    slowLink?.stop();
  });
  return world;
}

/** Keeps each different thing that `read` gives as the page changes, in `window.seen`. */
export const watching = (read) => (page) =>
  page.addInitScript(`{
    window.seen = [];
    const read = ${read};
    new MutationObserver(() => {
      const now = read();
      if (now && now !== window.seen.at(-1)) window.seen.push(now);
    }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  }`);
export const seenBy = (page) => page.evaluate(() => window.seen);
