// The overlay's weight, CPU, smoothness and rest, beside two dice libraries in the same browser.
import { gzipSync } from 'node:zlib';
import { launch } from '../test/support/chromium.ts';
import { newStream } from '../test/support/client.ts';
import { startPeril } from '../test/support/server.ts';
import { FULL_HD, RIVAL_NAMES, rivalPage } from './support/dice-pages.ts';
import { count, machine, median, ms, report, sleep } from './support/figures.ts';

/** Peril's whole moment, plate and verdict included, fits in this. A rival that takes longer is given longer. */
const ROLL_MS = 5500;
const TUMBLE_MS = 2500;

machine();
const peril = await startPeril();
const browser = await launch(['--enable-unsafe-swiftshader']);
const system = await browser.newBrowserCDPSession();
const stream = await newStream(peril);
await stream.play('add Ana, Bo, Cy, Di, Ed', 'Ana rolled 1');
await stream.look({ muted: true });

async function overlayPage(prepare) {
  const page = await browser.newPage(FULL_HD);
  const [bodies, fonts] = [[], []];
  page.on('response', (response) => response.request().resourceType() === 'font' && fonts.push(response.body()));
  page.on(
    'response',
    (response) =>
      ['document', 'script', 'stylesheet'].includes(response.request().resourceType()) && bodies.push(response.body()),
  );
  await prepare?.(page);
  await page.goto(stream.links.overlay);
  await page.locator('.card').first().waitFor();
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  // Each roll starts from an unhurt party, by undoing the one before.
  const roll = (dice) => stream.play('undo', `${dice === 1 ? 'Ana' : 'all'} rolled ${'1 '.repeat(dice)}`);
  return { page, bytes, roll, fonts };
}

async function cpuMs() {
  return (await system.send('SystemInfo.getProcessInfo')).processInfo.reduce(
    (sum, { cpuTime }) => sum + cpuTime * 1000,
    0,
  );
}

/** Runs in the page, and gives the time from each frame to the next while the dice tumble. */
const FRAME_GAPS = `(async () => {
  await new Promise((done) => setTimeout(done, 100));
  const times = [];
  while (times.length < 2 || times.at(-1) - times[0] < ${TUMBLE_MS}) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((at, i) => at - times[i]);
})()`;

async function smoothness({ page, roll }) {
  const gaps = [];
  for (let i = 0; i < 3; i++)
    gaps.push(...(await Promise.all([page.evaluate(FRAME_GAPS), roll(5), sleep(ROLL_MS + 2600)]))[0]);
  return gaps.filter((gap) => gap <= 20).length / gaps.length;
}

async function otherLayouts() {
  const looks = {
    'in the centre': { stage: 'centre' },
    'in a drawn area': { stage: 'area' },
    'with no plate': { stage: 'open' },
    'in Vellum': { stage: 'lower', theme: 'vellum' },
    'in Signal, with large portraits': { theme: 'signal', portraits: 'large' },
    'on one card': { layout: 'card', character: '1-1', theme: 'ember', portraits: 'round' },
  };
  for (const [name, look] of Object.entries(looks)) {
    await stream.look(look);
    const opened = await overlayPage();
    if (look.layout) await opened.page.setViewportSize({ width: 580, height: 300 });
    const smooth = await smoothness(opened);
    await opened.page.close();
    report(`the same, ${name}`, `${(smooth * 100).toFixed(1)}%`, '≥ 95%', smooth >= 0.95);
  }
  await stream.look({ layout: 'everything', stage: 'lower' });
}

async function measure({ page, bytes, roll }) {
  const cpu = [];
  for (let i = 0; i < 6; i++) {
    const before = await cpuMs();
    await Promise.all([roll(1), sleep(ROLL_MS)]);
    cpu.push((await cpuMs()) - before);
  }
  const smooth = await smoothness({ page, roll });
  await sleep(1000);
  const session = await page.context().newCDPSession(page);
  let frames = 0;
  session.on(
    'Page.screencastFrame',
    ({ sessionId }) => ++frames && session.send('Page.screencastFrameAck', { sessionId }).catch(() => {}),
  );
  await session.send('Page.startScreencast', { maxWidth: 320 });
  // Starting a screencast paints once by itself.
  await sleep(1500);
  frames = 0;
  await sleep(5000);
  await page.close();
  return { bytes, cpu: median(cpu.slice(1)), smooth, frames };
}

async function heapOverRolls() {
  // Each turn is handed on as though it were to start at once, and at 100 times the pace.
  const { page, roll } = await overlayPage((page) =>
    page.routeWebSocket(/socket/, (socket) =>
      socket.connectToServer().onMessage((text) => {
        const message = text === 'pong' ? undefined : JSON.parse(text);
        if (message?.turn) message.turn = { id: message.turn.id, startsAt: message.now, pace: 100 };
        socket.send(message ? JSON.stringify(message) : text);
      }),
    ),
  );
  const session = await page.context().newCDPSession(page);
  const heaps = [];
  for (let i = 1; i <= 1100; i++) {
    await roll(1);
    await page.waitForFunction(() => !document.querySelector('.stage'), null, { polling: 10 });
    if (i % 500 !== 100) continue;
    await session.send('HeapProfiler.collectGarbage');
    heaps.push((await session.send('Runtime.getHeapUsage')).usedSize);
  }
  return heaps;
}

try {
  const { gpu } = await system.send('SystemInfo.getInfo');
  console.log(
    `Chromium ${browser.version()}, compositing ${gpu.featureStatus.gpu_compositing}, WebGL by ${gpu.auxAttributes.glRenderer}\n`,
  );
  const usual = await overlayPage();
  await sleep(1000);
  const fonts = Buffer.concat(await Promise.all(usual.fonts)).length;
  const all = { Peril: await measure(usual) };
  for (const name of RIVAL_NAMES) all[name] = await measure(await rivalPage(browser, name));
  const each = (figure) =>
    Object.entries(all)
      .map(([name, result]) => `${name} ${figure(result)}`)
      .join(', ');
  const { bytes, cpu, smooth, frames } = all.Peril;
  const share = cpu / all['dice-box-threejs'].cpu;
  report(
    'HTML, JS and CSS, gzipped',
    `${count(bytes)} bytes`,
    '≤ 40,000',
    bytes <= 40_000,
    each(({ bytes }) => count(bytes)),
  );
  report('fonts', `${count(fonts)} bytes`, '≤ 60,000', fonts <= 60_000);
  report(
    'CPU for a roll, over dice-box-threejs’s',
    share.toFixed(3),
    '≤ 0.2',
    share <= 0.2,
    each(({ cpu }) => ms(cpu)),
  );
  const lightest = cpu / all['roll-a-die'].cpu;
  report('CPU for a roll, over roll-a-die’s', lightest.toFixed(2), '≤ 2.5', lightest <= 2.5);
  report(
    'frames within 20 ms, with five dice',
    `${(smooth * 100).toFixed(1)}%`,
    '≥ 95%',
    smooth >= 0.95,
    each(({ smooth }) => `${(smooth * 100).toFixed(1)}%`),
  );
  await otherLayouts();
  report(
    'frames drawn in 5 s at rest',
    frames,
    '0',
    frames === 0,
    each(({ frames }) => frames),
  );
  const heaps = await heapOverRolls();
  const growth = heaps.at(-1) / heaps[0];
  report(
    'the heap after 1,000 more rolls, over the heap after 100',
    growth.toFixed(2),
    'flat, taken as ≤ 1.1',
    growth <= 1.1,
    heaps.map((size) => `${count(size / 1000)} KB`).join(' → '),
  );
} finally {
  await browser.close();
  await peril.stop();
}
