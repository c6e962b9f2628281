// The pictures of docs/first-show.md, taken by following it.
import { privmsg } from '../../test/support/twitch/index.ts';
import { sleep } from './figures.ts';

export async function guidePictures(peril, twitch, browser) {
  const page = await browser.newPage({ viewport: { width: 390, height: 720 }, hasTouch: true });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const picture = async (name, top) => {
    await top?.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 60));
    await sleep(1200);
    await page.screenshot({ path: `docs/pictures/guide-${name}.png` });
  };
  const section = async (title) => {
    await press('Play');
    await press('Set-up');
    const summary = page.locator('summary', { hasText: title }).first();
    await summary.click();
    return summary;
  };
  await page.goto(peril.link);
  await page.getByLabel('The campaign’s name').fill('The Ashen Road');
  await picture('campaign', page.locator('form'));
  await press('Create the campaign');
  await page.getByLabel('Names, with commas between').fill('Ana, Sir Bo, Cyra');
  await page.getByLabel('Fitness').first().fill('2');
  await picture('party');
  await press('Add to the party');
  await page.locator('.result').click();
  await press('Close');
  await picture('overlay', await section('Overlay'));
  const chat = await section('Chat');
  twitch.irc.channels.add('ashen_road');
  await page.getByLabel('Your Twitch channel').fill('ashen_road');
  await press('Listen to this channel');
  await page.getByText('Listening to ashen_road').waitFor();
  await page.locator('.said button').click();
  twitch.irc.raw('ashen_road', privmsg('ashen_road', 'ashen_road', '!peril status'));
  await page.locator('.heard').waitFor();
  await picture('chat', chat);
  await picture('players', await section('Players'));
  await page.close();
}
