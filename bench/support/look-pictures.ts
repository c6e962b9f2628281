// The pictures by which set-up offers its finished looks.
import { FINISHED_LOOKS, pictureOfLook } from '../../src/protocol/finished-looks.ts';
import { newStream } from '../../test/support/client.ts';
import { portrait } from './cameras.ts';
import { sleep } from './figures.ts';

export async function lookPictures(peril, browser) {
  const stream = await newStream(peril, 'death-saves');
  await stream.play('add Ana, Sir Bo');
  for (const [i, line] of ['Dwarf cleric', 'Human paladin'].entries())
    await stream.gm('PATCH', `/characters/1-${i + 1}`, { line, portrait: await portrait(browser, i) });
  const page = await browser.newPage({ viewport: { width: 960, height: 540 }, deviceScaleFactor: 0.5 });
  await page.goto(stream.links.overlay);
  await page.addStyleTag({ content: 'html { background: linear-gradient(160deg, #6d8aa0, #56684f 55%, #4a382c) }' });
  for (const [name, look] of Object.entries(FINISHED_LOOKS)) {
    // Larger than on air, to be made out in a thumbnail.
    await stream.look({ ...look, scale: 2 });
    await sleep(500);
    await stream.play('roll Ana d20 Stealth rolled 17');
    await page.locator('.judgement.revealed').waitFor();
    await sleep(500);
    await page.screenshot({ path: `pages/public${pictureOfLook(name)}`, quality: 80 });
    await page.locator('.stage').waitFor({ state: 'detached' });
  }
  await page.close();
}
