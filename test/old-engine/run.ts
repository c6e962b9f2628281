// Plays a roll and a coin on every stage in Chromium 102, which is one older than OBS 30's. It is Qt's, from Debian.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { newStream } from '../support/client.ts';
import { misfits } from '../support/geometry.ts';
import { freePort, startPeril } from '../support/server.ts';

const WINDOW = `
import sys
from PyQt6.QtWidgets import QApplication
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtCore import QUrl
app = QApplication(['peril'])
view = QWebEngineView()
view.resize(1280, 720)
view.load(QUrl(sys.argv[1]))
view.show()
app.exec()`;

/** A folder to save what was seen in. */
const [pictures] = process.argv.slice(2);

async function until(check) {
  for (let tries = 0; tries < 1200; tries++, await sleep(50)) {
    const found = await check().catch(() => false);
    if (found) return found;
  }
  throw new Error(`Never came true: ${check}`);
}

/** Playwright cannot drive Qt, so this speaks the DevTools protocol itself. */
async function attach(port) {
  const page = await until(async () => (await (await fetch(`http://127.0.0.1:${port}/json`)).json())[0]);
  const socket = new WebSocket(page.webSocketDebuggerUrl);
  await once(socket, 'open');
  socket.on('message', (data) => socket.emit(`answer ${JSON.parse(data).id}`, JSON.parse(data).result));
  let id = 0;
  return async (method, params) => {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    return (await once(socket, `answer ${id}`))[0];
  };
}

const peril = await startPeril();
const stream = await newStream(peril);
const port = await freePort();
const engine = spawn(
  'xvfb-run',
  ['-a', '-s', '-screen 0 1280x720x24', '/usr/bin/python3', '-c', WINDOW, stream.links.overlay],
  {
    detached: true,
    stdio: 'ignore',
    env: {
      ...process.env,
      QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
      QTWEBENGINE_CHROMIUM_FLAGS: `--disable-gpu${process.getuid?.() === 0 ? ' --no-sandbox' : ''}`,
    },
  },
);
try {
  await once(engine, 'spawn');
  const send = await attach(port);
  // tsx names each function through a helper of its own.
  const read = async (code) =>
    (await send('Runtime.evaluate', { expression: `var __name = (f) => f; ${code}`, returnByValue: true })).result
      .value;
  const has = (selector) => read(`!!document.querySelector('${selector}')`);
  await until(() => has('.screen'));
  assert.match(await read('navigator.userAgent'), /Chrome\/102\./);
  const looks = { lower: {}, centre: { theme: 'vellum' }, area: { dice: 'oak' }, open: { dice: 'character' } };
  for (const [stage, look] of Object.entries(looks)) {
    await stream.look({ stage, theme: 'ember', ...look });
    await stream.play(`add ${stage}ling`);
    for (const [line, landed] of [
      [`${stage}ling rolled 6`, '.judgement.revealed'],
      [`dying ${stage}ling`],
      [`flip ${stage}ling rolled heads`, '.flip.revealed'],
    ]) {
      await stream.play(line);
      if (!landed) continue;
      await until(() => has(landed));
      await sleep(600);
      const inked = `(({ width }, pen) => pen.getImageData(width / 2, width / 2, 1, 1).data[3])(
        document.querySelector('.stage canvas'), document.querySelector('.stage canvas').getContext('2d'))`;
      assert.equal(await read(inked), 255, `${line} is drawn`);
      assert.deepEqual(await read(`(${misfits})({ least: 12 })`), [], `${line} fits`);
      const { data } = await send('Page.captureScreenshot');
      if (pictures) writeFileSync(join(pictures, `${stage}-${landed.split('.')[1]}.png`), data, 'base64');
    }
    await until(async () => !(await has('.stage')));
  }
  console.log('Chromium 102 played a roll and a coin on each stage.');
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
if (engine.pid) process.kill(-engine.pid);
await peril.stop();
process.exit();
