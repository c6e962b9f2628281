import { existsSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deploy } from '../../scripts/deployer.ts';
import { newStream } from '../support/client.ts';
import { live } from '../support/live.ts';
import { startPeril, WINDOWS } from '../support/server.ts';

const world = live();

test('G8 with no setup key it makes one, and keeps it and the streams through kill -9', async () => {
  const { peril } = world;
  const { stream } = await world.show();
  await stream.play('Ana', 'pause');
  const [key, state] = [peril.setupKey, await stream.state()];
  await peril.kill();
  await peril.start();
  expect([peril.setupKey, await stream.state(), (await peril.fetch('/healthz')).status]).toEqual([key, state, 200]);
});

test('a busy port, a bad port and an unwritable data folder each get one sentence', async () => {
  const file = join(world.peril.data, 'a-file');
  writeFileSync(file, '');
  const { port } = new URL(world.peril.origin);
  await expect(startPeril({ env: { PORT: port, PERIL_DATA: join(world.peril.data, 'another') } })).rejects.toThrow(
    /: Port \d+ is already in use[^\n]+\.\n$/,
  );
  await expect(startPeril({ env: { PORT: 'eighty', PERIL_DATA: join(world.peril.data, 'another') } })).rejects.toThrow(
    /: PORT must be a number[^\n]+\.\n$/,
  );
  await expect(startPeril({ env: { PERIL_DATA: join(file, 'data') } })).rejects.toThrow(
    /: Peril cannot write to the data folder[^\n]+E(NOTDIR|EXIST)[^\n]+\.\n$/,
  );
});

// Its stand-in engine is a shell script.
test.skipIf(WINDOWS)('an engine that is missing, or stops at once, is reported with its own cause', async () => {
  const engine = join(world.peril.data, 'workerd');
  const start = () => startPeril({ env: { MINIFLARE_WORKERD_PATH: engine, PERIL_DATA: `${engine}-data` } });
  await expect(start()).rejects.toThrow(/with 2: .+would not start.+\nworkerd: spawn \S+ ENOENT\n$/s);
  writeFileSync(engine, '#!/bin/sh\necho no such library >&2\nexit 53\n', { mode: 0o755 });
  await expect(start()).rejects.toThrow(/with 2: .+would not start.+\nworkerd: code 53\nno such library\n$/s);
});

// PowerShell drops the two dashes.
test.each(['-- --lan', '--lan'])(
  'npm start %s prints a QR code and tells the GM page the address; a given setup key is not written down',
  async (flags) => {
    const peril = await startPeril({
      command: ['npm', 'start', '--silent'],
      args: flags.split(' '),
      env: { SETUP_KEY: 'given' },
    });
    try {
      const onNetwork = Object.values(networkInterfaces())
        .flat()
        .some(({ family, internal }) => family === 'IPv4' && !internal);
      const { lanAddress } = await (await newStream(peril)).view();
      expect(peril.printed).toMatch(
        onNetwork ? new RegExp(`http://${lanAddress}:\\d+/#given[^]+█`) : /on no local network/,
      );
      expect(existsSync(join(peril.data, 'setup-key'))).toBe(false);
    } finally {
      await peril.stop();
    }
  },
);

test.each(['/', '/gm', '/overlay', '/player', '/watch'])(
  '%s carries a policy that bars inline scripts and allows OBS’s custom CSS',
  async (page) => {
    const response = await world.peril.fetch(page);
    expect([response.status, response.headers.get('Content-Security-Policy')]).toEqual([
      200,
      expect.stringMatching(/^default-src 'self'; style-src 'self' 'unsafe-inline'/),
    ]);
  },
);

test('no key reaches the server’s output, and no storage explorer is served', async () => {
  const { stream } = await world.show();
  await stream.nightbot('status');
  for (const path of [`/bot/${stream.id}/${stream.keys.bot}/%`, `/button/${stream.id}/${stream.keys.bot}`])
    await (await world.peril.fetch(path)).text();
  expect(Object.values(stream.keys).filter((key) => world.peril.printed.includes(key))).toEqual([]);
  expect((await world.peril.fetch('/cdn-cgi/explorer')).status).toBe(404);
});

function deployed(secrets, env = {}) {
  const put = [];
  const told = deploy(([command, action], { input, env }) => {
    if (command === 'deploy')
      writeFileSync(
        env.WRANGLER_OUTPUT_FILE_PATH,
        '{"type":"wrangler-session"}\n{"type":"deploy","targets":["https://peril.example"]}\n',
      );
    if (action === 'put') put.push(input);
    return JSON.stringify(secrets, null, 2);
  }, env);
  return { put, told };
}

test('a first deploy sets a setup key and prints its link; a later one leaves the key alone', () => {
  const { put, told } = deployed([]);
  expect([put[0].length, told]).toEqual([40, expect.stringContaining(`https://peril.example/#${put[0]}`)]);
  expect(deployed([{ name: 'SETUP_KEY' }]).put).toEqual([]);
  expect(deployed([{ name: 'SETUP_KEY' }], { SETUP_KEY: 'new' }).put).toEqual(['new']);
});
