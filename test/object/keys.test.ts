import { env } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { streamApi } from '../../durable-objects/api/index.ts';
import app from '../../src/worker/index.ts';
import { from, request } from '../support/client.ts';
import { eventually, forgetMemory, listen, newStream, stored, worker } from '../support/object.ts';

test('with no setup key, nothing is created and the answer says what to set', async () => {
  for (const key of ['', 'undefined']) {
    const response = await app.request(
      '/api/streams',
      { method: 'POST', headers: { Authorization: `Bearer ${key}` }, body: '{"name":"x"}' },
      { ...env, SETUP_KEY: undefined },
    );
    expect([response.status, (await response.json()).reply]).toEqual([
      403,
      expect.stringContaining('Set the secret SETUP_KEY'),
    ]);
  }
});

test('the setup key lists the streams and recovers one; a deleted stream is gone whole', async () => {
  const stream = await newStream();
  const listed = async () =>
    (await request(worker, worker.setupKey, 'GET', '/api/streams')).streams.map(({ id }) => id);
  expect(await listed()).toContain(stream.id);
  const { key } = await stream.as(worker.setupKey, 'POST', '/recover');
  expect((await stream.as(key, 'DELETE', '')).ok).toBe(true);
  expect([(await stream.state()).status, await stored(stream), (await listed()).includes(stream.id)]).toEqual([
    404,
    {},
    false,
  ]);
});

test('no response holds the next secret, and only the GM’s own view holds any key', async () => {
  const stream = await newStream();
  const player = (await stream.issue({ role: 'player', character: '1-1' })).key;
  const keys = { none: '', setup: worker.setupKey, ...stream.keys, player };
  await stream.play('Ana', 'Bo');
  const { secret } = JSON.parse((await stored(stream)).documents.find(({ name }) => name === 'snapshot').json).chain;
  expect(secret).toHaveLength(64);
  const routes = [...app.routes.filter(({ path }) => path.startsWith('/api')), ...streamApi.routes]
    .filter(({ method, path }) => method === 'GET' && !path.endsWith('socket'))
    .map(({ path }) => path.replace(':id', stream.id).replace(/:\w+/, '1-1'));
  for (const path of new Set(routes)) {
    for (const kind of ['none', 'setup', 'gm', 'overlay', 'player']) {
      const text = await (await worker.fetch(path, { headers: { Authorization: `Bearer ${keys[kind]}` } })).text();
      const hidden =
        kind === 'gm' && path.endsWith('/view') ? [keys.gm, keys.setup] : Object.values(keys).filter(Boolean);
      expect(
        [secret, ...hidden].filter((word) => text.includes(word)),
        `${kind} ${path}`,
      ).toEqual([]);
    }
  }
});

test('shutting everyone else out stops every key that a leaked GM link could read, and keeps what they were for', async () => {
  const stream = await newStream();
  await stream.look({ theme: 'vellum' });
  const leaked = (await stream.issue({ role: 'gm', name: 'Leaked' })).key;
  const player = (await stream.issue({ role: 'player', name: 'Ana', character: '1-1' })).key;
  const pages = [
    await listen(stream, leaked),
    await listen(stream, stream.keys.overlay),
    await listen(stream, stream.keys.gm),
  ];
  const { replaced } = await stream.gm('POST', '/keys/replace');
  expect(replaced.map(({ name }) => name)).toEqual(['Main overlay', 'Chat bot', 'Leaked', 'Ana']);
  await eventually(() => expect(pages.map(({ closed }) => closed)).toEqual([4401, 4401, undefined]));
  await forgetMemory();
  for (const key of [leaked, player, stream.keys.overlay])
    expect((await stream.as(key, 'GET', '/view')).status).toBe(401);
  expect(await stream.nightbot('dead Ana')).toContain('wrong or shut out');
  const [, overlay, bot, ...rest] = (await stream.view()).keys;
  expect([
    (await stream.as(overlay.key, 'GET', '/view')).look.theme,
    await stream.nightbot('pause', { key: bot.key }),
    rest,
  ]).toMatchObject(['vellum', '🎲 The clock is paused.', [{ character: '1-1' }]]);
});

test('past the limit of wrong setup keys the right one waits too: at that address, or everywhere if it is short', async () => {
  const list = async (address, key, SETUP_KEY) => {
    const server = from({ fetch: (path, init) => app.request(path, init, { ...env, SETUP_KEY }) }, address);
    return request(server, key, 'GET', '/api/streams');
  };
  const long = 'a long enough setup key';
  const statuses = [];
  for (let i = 0; i < 21; i++) statuses.push((await list(`2001:db8::${i}`, 'guess', long)).status);
  expect([...statuses.slice(19), (await list('2001:db8::ff', long, long)).status]).toEqual([401, 429, 429]);
  expect([await list('192.0.2.1', long, long), await list('192.0.2.1', 'pw', 'pw')]).toMatchObject([
    { shortKey: false },
    { shortKey: true },
  ]);
  for (let i = 0; i < 60; i++) await list(`203.0.113.${i}`, 'guess', 'pw');
  expect((await list('192.0.2.1', 'pw', 'pw')).status).toBe(429);
  await forgetMemory();
});
