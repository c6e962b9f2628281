// Captures the README's and the guide's pictures from the real overlay and GM page.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '../test/support/chromium.ts';
import { newStream } from '../test/support/client.ts';
import { startPeril } from '../test/support/server.ts';
import { startTwitch } from '../test/support/twitch/index.ts';
import { cameras, portrait } from './support/cameras.ts';
import { sleep } from './support/figures.ts';
import { guidePictures } from './support/guide-pictures.ts';
import { lookPictures } from './support/look-pictures.ts';

const CALLINGS = ['Dwarf cleric', 'Human paladin', 'Elf ranger', 'Orc bard', 'Gnome wizard'];

const twitch = await startTwitch();
const peril = await startPeril({ env: twitch.env });
const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), 'peril-pictures-'));
mkdirSync('docs/pictures', { recursive: true });

/** Peril's own dice are used, so a take that does not fall as the story needs is undone off camera. */
async function take(stream, overlay, line, wanted, lengthMs) {
  for (let tries = 0; tries < 100; tries++) {
    await stream.look({ hidden: false });
    await overlay.locator('.card').first().waitFor();
    const session = await overlay.context().newCDPSession(overlay);
    const frames = [];
    session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
      frames.push({ data, at: metadata.timestamp });
      session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
    });
    await session.send('Page.startScreencast', { format: 'jpeg', quality: 95 });
    await sleep(500);
    const kept = (await stream.chat(line)).reply.includes(wanted);
    if (kept) await sleep(lengthMs);
    await session.detach();
    await stream.look({ hidden: true });
    // Frames can arrive out of order.
    frames.sort((a, b) => a.at - b.at);
    if (kept) return frames.map(({ data, at }, i) => ({ data, seconds: (frames[i + 1]?.at ?? at + 0.9) - at }));
    await stream.play('undo');
  }
  throw new Error(`${line} never gave ${wanted}`);
}

try {
  await lookPictures(peril, browser);
  await guidePictures(peril, twitch, browser);
  const stream = await newStream(peril);
  await stream.play(
    'add Ana, Sir Bo, Cyra, Dagny, Edric',
    'Cyra rolled 6',
    'marked Cyra',
    'Ana rolled 2',
    'note Ana a twisted ankle',
    'Dagny rolled 1',
    'reroll Dagny rolled 4',
  );
  await stream.configure({ checklist: false });
  for (const [i, { id }] of (await stream.state()).party.entries())
    await stream.gm('PATCH', `/characters/${id}`, { portrait: await portrait(browser, i), line: CALLINGS[i] });
  const overlay = await browser.newPage({ viewport: { width: 960, height: 540 } });
  await overlay.goto(stream.links.overlay);
  await overlay.addStyleTag({ content: cameras() });
  const roll = await take(stream, overlay, 'Ana', 'death', 3800);
  await stream.play('dying Ana', 'Sir Bo rolled 6', 'start');
  const gm = await browser.newPage({ viewport: { width: 390, height: 800 }, hasTouch: true, deviceScaleFactor: 1.5 });
  await gm.goto(stream.links.gm);
  await sleep(1500);
  await gm.screenshot({ path: 'docs/pictures/gm.png' });
  await gm.close();
  await stream.play('undo');
  const frames = [...roll, ...(await take(stream, overlay, 'flip Ana', 'heads', 9500))];
  const list = frames.map(({ data, seconds }, i) => {
    writeFileSync(join(scratch, `${i}.jpg`), data, 'base64');
    return `file ${i}.jpg\nduration ${seconds.toFixed(4)}`;
  });
  writeFileSync(join(scratch, 'list'), list.join('\n'));
  execFileSync('ffmpeg', [
    '-y',
    '-v',
    'error',
    '-f',
    'concat',
    '-i',
    join(scratch, 'list'),
    '-vf',
    'fps=25',
    '-c:v',
    'libwebp_anim',
    '-quality',
    '80',
    '-loop',
    '0',
    'docs/pictures/roll.webp',
  ]);
} finally {
  await browser.close();
  await peril.stop();
  twitch.stop();
  rmSync(scratch, { recursive: true });
}
