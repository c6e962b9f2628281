import { expect, test } from 'vitest';
import { MIGRATIONS, migrate } from '../../durable-objects/storage/migrations.ts';
import { Store } from '../../durable-objects/storage/store.ts';
import { clientOf, request } from '../support/client.ts';
import { forgetMemory, inside, newStream, stored, worker } from '../support/object.ts';

async function rewrite(stream, ...queries) {
  await inside(stream, (_, { storage }) => queries.map((query) => storage.sql.exec(query).toArray()));
  await forgetMemory();
}

const longTable = (title) => ({
  title,
  dice: 'd200',
  rows: Array.from({ length: 200 }, (_, i) => ({ from: i + 1, name: `Row ${i}`, effect: 'x'.repeat(600) })),
});
const sizeOf = (rows) => JSON.stringify(rows).length;

test('settings and looks from a later Peril are ignored, and are still there after a change', async () => {
  const stream = await newStream();
  await stream.look({ volume: 10 });
  await rewrite(
    stream,
    `UPDATE documents SET json = json_set(json, '$.later', 1, '$.shortForms.later', '!l', '$.mostWatchers', 9999) WHERE name = 'settings'`,
    `UPDATE keys SET json = json_set(json, '$.look.later', 2, '$.look.theme', 'neon') WHERE json ->> 'role' = 'overlay'`,
  );
  const { settings, keys } = await stream.view();
  expect([settings.later, settings.mostWatchers, keys[1].look.later]).toEqual([undefined, 200, undefined]);
  expect(keys[1].look).toMatchObject({ theme: 'ember', volume: 10 });
  expect((await request(worker, worker.setupKey, 'GET', '/api/streams')).status).toBe(200);
  const { status, ...file } = await stream.gm('GET', '/export');
  expect((await request(worker, worker.setupKey, 'POST', '/api/streams/import', file)).status).toBe(201);
  expect([(await stream.configure({ funRolls: false })).ok, (await stream.look({ muted: true })).ok]).toEqual([
    true,
    true,
  ]);
  expect((await stream.gm('GET', '/export')).stream).toMatchObject({
    settings: { later: 1, shortForms: { later: '!l' }, funRolls: false },
    pages: [{ look: { later: 2, muted: true } }, {}],
  });
});

test.each([
  ['whirlwind', 'Ana rolled 1', { sheet: { injuries: [{ kind: 'fitness' }] }, wounds: [{ kind: 'Burn' }] }],
  ['custom', 'Ana rolled 8', { sheet: { injuries: [{ kind: 'Burn' }, { kind: 'Cracked ribs' }] } }],
])(
  'an export keeps injuries where it always has, and they come back as they were (%s)',
  async (ruleset, line, kept) => {
    const stream = await newStream(ruleset);
    await stream.gm('POST', '/tables', {
      table: { title: 'Fire', dice: 'd2', rows: [{ from: 1, to: 2, name: 'Burn' }] },
    });
    await stream.play('Ana on fire', line, 'away Ana');
    const { status, ...file } = await stream.gm('GET', '/export');
    expect([file.stream.game.table.party[0], file.undo.at(-1).table.party[0]]).toMatchObject([kept, kept]);
    const copy = clientOf(worker, await request(worker, worker.setupKey, 'POST', '/api/streams/import', file));
    await copy.play('undo');
    expect((await copy.card('Ana')).injuries).toEqual((await stream.card('Ana')).injuries);
  },
);

test('a long table is stored once for all of undo, comes back with undo, and goes once nothing needs it', async () => {
  const stream = await newStream('custom');
  await stream.gm('PUT', '/table', longTable('First'));
  for (let i = 0; i < 6; i++) await stream.play('away Ana', 'back Ana');
  const { undo_points, shared } = await stored(stream);
  expect([sizeOf(undo_points) < 20_000, shared.length]).toEqual([true, 2]);
  await stream.gm('PUT', '/table', longTable('Second'));
  await forgetMemory();
  await stream.play('undo');
  expect((await stream.gm('GET', '/table')).table).toMatchObject({ title: 'First', rows: { length: 200 } });
  await forgetMemory();
  await stream.gm('PUT', '/table', longTable('Third'));
  expect((await stored(stream)).shared.map(({ json }) => JSON.parse(json).title).sort()).toEqual([
    'First',
    'Lasting wounds',
    'Third',
  ]);
});

test('the copies of a table in format 1’s undo become one, and read back as they were', async () => {
  const points = ['A', 'A', 'B'].map((title, n) => ({
    n,
    table: { ruleset: 'custom', party: [], scene: null, options: { table: longTable(title), dyingMs: n } },
  }));
  await inside({ id: 'format-1' }, (_, { storage }) => {
    migrate(storage, MIGRATIONS.slice(0, 1));
    for (const point of points)
      storage.sql.exec('INSERT INTO undo_points VALUES (?, ?)', point.n, JSON.stringify(point));
    migrate(storage);
    expect(sizeOf(storage.sql.exec('SELECT * FROM undo_points').toArray())).toBeLessThan(1000);
    expect(storage.sql.exec('SELECT id FROM shared').toArray().length).toBe(2);
    expect(new Store(storage).undoPoints.all()).toMatchObject(points);
  });
});

test('a portrait that an earlier release imported is served only if it is a picture, and no answer can run as a page', async () => {
  const stream = await newStream();
  await stream.gm('PATCH', '/characters/1-1', { portrait: 'data:image/png;base64,AAAA' });
  const { portrait } = await stream.card('Ana');
  const paths = [
    portrait,
    `${stream.path}/export`,
    `${stream.path}/watch`,
    `/bot/${stream.id}/x/nightbot`,
    '/api/streams',
  ];
  for (const path of paths) {
    const response = await worker.fetch(path, { headers: { Authorization: `Bearer ${stream.keys.gm}` } });
    await response.arrayBuffer();
    expect(Object.fromEntries(response.headers), path).toMatchObject({
      'content-type': expect.stringMatching(/^(image\/png|application\/json|text\/plain)/),
      'content-security-policy': expect.stringMatching(/^default-src 'none';.* sandbox$/),
      'x-content-type-options': 'nosniff',
    });
  }
  await rewrite(stream, `UPDATE portraits SET json = '"data:text/html;base64,AAAA"'`);
  expect((await worker.fetch(portrait)).status).toBe(404);
});
