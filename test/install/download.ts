// Uses the archive in release/ as a streamer would: unpacks it, starts it with no Node installed, rolls, and updates.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newStream, request } from '../support/client.ts';
import { freePort, ROOT, startPeril, WINDOWS } from '../support/server.ts';

const archive = join(ROOT, 'release', readdirSync(join(ROOT, 'release'))[0]);
const scratch = mkdtempSync(join(tmpdir(), 'peril-download-'));
const [folder, home] = ['Mes téléchargements (2)', 'Zoë Müller'].map((name) => join(scratch, name));
const system32 = join(process.env.SystemRoot ?? '', 'System32');
const PATIENTLY = { recursive: true, force: true, maxRetries: 10 };

function unpack() {
  rmSync(folder, PATIENTLY);
  mkdirSync(folder);
  execFileSync(WINDOWS ? join(system32, 'tar') : 'tar', ['-xf', archive], { cwd: folder });
  const top = join(folder, 'Peril');
  return { top, launcher: readdirSync(top).find((name) => name.startsWith('Start Peril')) };
}

async function click({ top, launcher }, PORT) {
  const began = performance.now();
  const peril = await startPeril({
    command: WINDOWS ? [join(system32, 'cmd.exe'), '/c', launcher] : [join(top, launcher)],
    cwd: WINDOWS ? top : scratch,
    env: { PATH: home, HOME: home, LOCALAPPDATA: home, XDG_DATA_HOME: '', PERIL_DATA: '', BROWSER: 'none', PORT },
  });
  assert.equal((await fetch(peril.link)).status, 200);
  console.log(`It served ${((performance.now() - began) / 1000).toFixed(1)} s after the click (target 3 s).`);
  return peril;
}

let peril = null;
try {
  const megabytes = statSync(archive).size / 1e6;
  console.log(`The archive is ${megabytes.toFixed(0)} MB (target 100).`);
  assert.ok(megabytes <= 100);
  mkdirSync(home);
  const first = unpack();
  assert.match(readFileSync(join(first.top, 'Licences.txt'), 'utf8'), /Node\.js v[\s\S]+\npreact [\s\S]+\nworkerd /);
  peril = await click(first, String(await freePort()));
  const stream = await newStream(peril);
  await stream.play('add Ana');
  const { reply } = await stream.chat('Ana');
  assert.match(reply, /^Ana rolls [1-6]/);
  const owner = (method, path, body) => request(peril, peril.setupKey, method, `/api/computer${path}`, body);
  const { data } = await owner('GET', '');
  assert.ok(data.startsWith(home) && existsSync(data));
  await owner('POST', '/stop', { stop: true });
  assert.deepEqual(await peril.closed, [0, null]);

  // The stream's client still has the first one's port and keys.
  peril = await click(unpack(), '');
  assert.equal((await stream.gm('GET', '/log')).lines[0].text, reply);
  console.log('It rolls, and a fresh copy finds the campaign at the same links.');
} finally {
  await peril?.stop();
  rmSync(scratch, PATIENTLY);
}
