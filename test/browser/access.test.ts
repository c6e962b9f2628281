import axe from 'axe-core';
import { expect, test } from 'vitest';
import { PHONE } from '../support/chromium.ts';
import { linkTo, SCREENS, visit } from '../support/screens.ts';
import { shows, studio } from '../support/studio.ts';

const world = studio();
const LAPTOP = { viewport: { width: 1366, height: 768 } };

async function seriousFaultsOn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], iframes: false }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);
}

test('axe-core finds no serious fault on any screen, or on the overlay', async () => {
  const faults = [];
  const waiting = [...SCREENS, { name: 'Play, on a laptop', lines: ['Ana rolled 6'], within: '.log', wide: true }];
  const work = async () => {
    const page = await world.open('about:blank', PHONE);
    for (let screen = waiting.shift(); screen; screen = waiting.shift()) {
      if (screen.wide) await page.setViewportSize(LAPTOP.viewport);
      await visit(page, await linkTo(world, screen), screen);
      faults.push(...(await seriousFaultsOn(page)).map((fault) => `${screen.name}: ${fault}`));
    }
  };
  await Promise.all([work(), work(), work()]);
  const overlay = await world.overlay(await world.stream('whirlwind', 'Ana rolled 6', 'dying Ana'));
  expect([...faults, ...(await seriousFaultsOn(overlay))]).toEqual([]);
});

test('a whole episode is played by keyboard alone, on a slow link', async () => {
  const stream = await world.stream('whirlwind');
  await stream.configure({ tableDice: true });
  const gm = await world.phone(world.slow(stream.links.gm), undefined, LAPTOP);
  const [sheet, result] = [gm.getByRole('dialog'), gm.locator('.result')];
  const key = (name) => gm.keyboard.press(name);
  const focused = () => gm.evaluate(() => document.activeElement.textContent);
  const tabTo = async (words) => {
    for (let tabs = 0; !words.test(await focused()); tabs++) {
      expect(tabs, `Tab reaches ${words}`).toBeLessThan(30);
      await key('Tab');
    }
    await gm.waitForFunction(() => document.activeElement.matches(':not([data-settling], [aria-disabled=true])'));
    await key('Enter');
  };
  const die = async (face) => {
    await gm.locator('.faces').waitFor();
    await tabTo(face);
  };
  const after = async (text) => {
    await shows(result, text);
    await sheet.waitFor({ state: 'detached' });
  };

  await key('?');
  await shows(sheet, 'Open that character');
  await key('Escape');
  await sheet.waitFor({ state: 'detached' });
  await key('p');
  await after('The episode is on');
  await key('t');
  await tabTo(/^Challenge/);
  await sheet.waitFor();
  for (const number of ['12', '4', '15', '5']) await gm.keyboard.type(`${number}\n`);
  await after('The challenge is lost');
  await key('d');
  await tabTo(/^Send to peril/);
  await die(/^6$/);
  await shows(sheet, 'for Cy');
  await die(/^2$/);
  await after('Ana rolls 6');
  await key('1');
  await sheet.waitFor();
  await tabTo(/^Marked/);
  await after('Ana is marked');
  await key('u');
  await after('Undone');
  await key('d');
  await tabTo(/^Dying/);
  await after('Ana is dying');
  await key('d');
  await tabTo(/^Flip the coin/);
  await sheet.waitFor();
  await tabTo(/^Flip the coin/);
  await die(/^tails$/);
  await after('Ana is dead');
  await key('e');
  await sheet.waitFor();
  await tabTo(/^End the episode…/);
  await shows(sheet, 'For a pause in play, take a break');
  await tabTo(/^End the episode$/);
  await shows(sheet, /^Episode 1.*The coin shows tails: Ana is dead/);
});
