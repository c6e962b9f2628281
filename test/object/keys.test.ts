import { env } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { streamApi } from '../../durable-objects/api/index.ts';
import app from '../../src/worker/index.ts';
import { request } from '../support/client.ts';
import { newStream, stored, worker } from '../support/object.ts';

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
