// Peril as the download starts it, and what the setup page can do to it.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { hostOf } from '../../scripts/host.ts';
import { clientOf, newStream, request } from '../support/client.ts';
import { eventually } from '../support/live.ts';
import { NOWHERE, startPeril, WINDOWS } from '../support/server.ts';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'peril app '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

async function app(env) {
  const peril = await startPeril({ args: ['app'], env: { BROWSER: 'none', ...env } });
  onTestFinished(peril.stop);
  return { peril, ask: (method, path, body) => request(peril, peril.setupKey, method, `/api/computer${path}`, body) };
}

const click = (env) =>
  new Promise((done) =>
    execFile(
      process.execPath,
      ['dist/cli/peril.js', 'app'],
      { env: { ...process.env, ...NOWHERE, PORT: '', SETUP_KEY: '', ...env } },
      (error, out, err) => done({ code: error?.code ?? 0, said: out + err }),
    ),
  );

/** A stand-in that notes each address. It is a shell script. */
function browserIn(folder) {
  const [BROWSER, file] = [join(folder, 'browser'), join(folder, 'opened')];
  writeFileSync(BROWSER, `#!/bin/sh\necho "$1" >> "${file}"\n`, { mode: 0o755 });
  return { BROWSER, opened: () => readFileSync(file, 'utf8').trim().split('\n') };
}

test.runIf(process.platform === 'linux')('each click opens the setup page of the one Peril', async () => {
  const { BROWSER, opened } = browserIn(scratch());
  const { peril } = await app({ BROWSER });
  expect((await click({ BROWSER, PERIL_DATA: peril.data })).code).toBe(0);
  await eventually(() => expect(opened()).toEqual([peril.link, peril.link]));
});

test.runIf(process.platform === 'linux')(
  'a port that is taken is explained, on a page where there is no window',
  async () => {
    const PERIL_DATA = scratch();
    const { BROWSER, opened } = browserIn(PERIL_DATA);
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => other.close());
    await once(other, 'listening');
    const { port } = other.address();
    // As Notepad may save it.
    writeFileSync(join(PERIL_DATA, 'port.txt'), `\ufeff${port} \r\n`);
    const told = new RegExp(`Port ${port} is already in use.+close that program.+port\\.txt`, 's');
    expect(await click({ BROWSER, PERIL_DATA })).toEqual({ code: 2, said: expect.stringMatching(told) });
    await eventually(() => expect(readFileSync(fileURLToPath(opened()[0]), 'utf8')).toMatch(told));
  },
);

// Only Linux answers at every loopback address, which stands in here for the network.
test.runIf(process.platform === 'linux')(
  'phones are let in and shut out again, and the choice outlasts a stop',
  async () => {
    const { peril, ask } = await app();
    const stream = await newStream(peril);
    const reached = () =>
      fetch(`${peril.origin.replace('127.0.0.1', '127.0.0.2')}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      );
    expect(await reached()).toBe(false);
    await ask('PUT', '/lan', { lan: true });
    await eventually(async () => expect(await reached()).toBe(true));
    await ask('POST', '/stop', { stop: true });
    expect(await peril.closed).toEqual([0, null]);
    await peril.start();
    expect(await reached()).toBe(true);
    await ask('PUT', '/lan', { lan: false });
    await eventually(async () => expect([(await stream.state()).status, await reached()]).toEqual([200, false]));
    expect(peril.printed).not.toContain('engine stopped');
  },
);

test('campaigns come over from an npm start folder with their links and backups, once, and not while it runs', async () => {
  const folder = scratch();
  const old = await startPeril({ env: { PERIL_DATA: join(folder, 'peril-data') } });
  onTestFinished(old.stop);
  const stream = await newStream(old);
  await stream.play('add Ana', 'start', 'Ana rolled 3', 'end');
  await eventually(async () => expect((await stream.view()).backup.takenAt).not.toBeNull());
  const state = await stream.state();
  const { peril, ask } = await app();
  const bring = (folder) => ask('POST', '/adoptions', { folder });
  expect((await bring(folder)).code).toBe('running');
  await old.kill();
  mkdirSync(join(folder, 'empty'));
  for (const wrong of ['', join(folder, 'empty'), join(folder, 'none')])
    expect((await bring(wrong)).code).toBe('no_campaigns');

  const { port } = new URL(old.origin);
  expect((await bring(` "${folder}" `)).reply).toMatch(new RegExp(`^1 campaign was brought over.+port ${port}`));
  const moved = clientOf(peril, stream);
  expect(await moved.state()).toEqual(state);
  expect(existsSync(join(peril.data, 'backups', stream.id))).toBe(true);
  await moved.play('add Bo');
  expect((await bring(WINDOWS ? folder : folder.replaceAll(' ', '\\ '))).reply).toContain('1 was here already');
  expect((await moved.state()).party).toHaveLength(2);
});

test('the port that reaches this computer’s files answers nobody without its key', async () => {
  const host = hostOf(scratch(), 'key', {});
  const statusWith = async (headers) => (await host.request('/backups', { headers })).status;
  expect(
    await Promise.all([{}, { Authorization: 'Bearer guess' }, { Authorization: 'Bearer key' }].map(statusWith)),
  ).toEqual([401, 401, 200]);
});
