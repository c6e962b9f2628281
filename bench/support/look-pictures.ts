// The pictures by which set-up offers its finished looks.
import { FINISHED_LOOKS, pictureOfLook } from '../../src/protocol/finished-looks.ts';
import { newStream } from '../../test/support/client.ts';
import { cameras, portrait } from './cameras.ts';
import { sleep } from './figures.ts';

export async function lookPictures(peril, browser) {
  const stream = await newStream(peril, 'death-saves');
  await stream.play('add Ana, Sir Bo, Cyra');
  for (const [i, line] of ['Dwarf cleric', 'Human paladin', 'Elf ranger'].entries())
    await stream.gm('PATCH', `/characters/1-${i + 1}`, { line, portrait: await portrait(browser, i) });
  const page = await browser.newPage({ viewport: { width: 960, height: 540 }, deviceScaleFactor: 0.5 });
  await page.goto(stream.links.overlay);
  await page.addStyleTag({ content: cameras() });
  for (const [name, look] of Object.entries(FINISHED_LOOKS)) {
    // Larger than on air, to be made out in a thumbnail.
    await stream.look({ ...look, scale: 1.35 });
    await sleep(500);
    await stream.play('roll Ana d20+5 dc 15 Stealth rolled 17');
    await page.locator('.judgement.revealed').waitFor();
    await sleep(500);
    await page.screenshot({ path: `pages/public${pictureOfLook(name)}`, quality: 80 });
    await page.locator('.stage').waitFor({ state: 'detached' });
  }
  await page.close();
}
