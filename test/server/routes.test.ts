import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verifyStream } from '../../src/protocol/verify.ts';
import { clientOf, newStream as found, from, request } from '../support/client.ts';
import { live } from '../support/live.ts';
import { listen } from '../support/socket.ts';

const world = live();

async function newStream(ruleset) {
  const stream = await found(world.peril, ruleset);
  await stream.play('add Ana, Bo, Cy');
  return stream;
}

/** Read from the source, so that a new route is tested without anyone remembering to list it. */
const routesIn = (file, base) =>
  [...readFileSync(file, 'utf8').matchAll(/^ {2}\.(get|post|put|patch|delete)\('(\/[^']*)'/gm)].map(
    ([, method, path]) => `${method.toUpperCase()} ${(base + path).replace(/\/$/, '')}`,
  );
const ROUTES = [
  ...new Set([
    'GET /rulesets',
    ...['api', 'owner'].flatMap((file) => routesIn(`src/worker/${file}.ts`, '')),
    ...readdirSync('durable-objects/api').flatMap((file) => routesIn(`durable-objects/api/${file}`, '/streams/:id')),
  ]),
];

const KINDS = ['none', 'setup', 'gm', 'overlay', 'bot', 'button', 'player', 'tool', 'another stream’s gm'];

/** Any route that is not listed must take the GM's key and no other. */
const ADMITTED = {
  'GET /rulesets': KINDS,
  'GET /rulesets/schema.json': KINDS,
  'GET /rulesets/:id': KINDS,
  'GET /foundry/module.json': KINDS,
  'POST /streams/:id/rolls': ['gm', 'tool'],
  'POST /streams/:id/sheets': ['gm', 'tool'],
  'POST /streams/:id/gifts': ['gm', 'tool'],
  'GET /streams': ['setup'],
  'POST /streams': ['setup'],
  'POST /streams/import': ['setup'],
  'POST /streams/:id/recover': ['setup'],
  'DELETE /damaged/:id': ['setup'],
  'POST /rescan': ['setup'],
  'PUT /plan': ['setup'],
  'GET /computer': ['setup'],
  'PUT /computer/lan': ['setup'],
  'POST /computer/stop': ['setup'],
  'POST /computer/adoptions': ['setup'],
  'GET /backups': ['setup'],
  'POST /backups/:stream/:file/restore': ['setup'],
  'POST /streams/:id/commands': ['gm', 'player'],
  'GET /streams/:id/state': ['gm', 'overlay'],
  'GET /streams/:id/view': ['gm', 'overlay', 'player'],
  'GET /streams/:id/socket': ['gm', 'overlay', 'player'],
  'GET /streams/:id/portraits/:portrait': KINDS,
  'GET /streams/:id/sounds/:sound': KINDS,
  'GET /streams/:id/watch': KINDS,
  'GET /streams/:id/watch/seat': KINDS,
  'GET /streams/:id/watch/log': KINDS,
  'GET /streams/:id/watch/episodes': KINDS,
  'GET /streams/:id/watch/characters/:character': KINDS,
  'GET /streams/:id/watch/rolls': KINDS,
  'GET /streams/:id/watch/socket': KINDS,
};

/** Each from an address of its own, so that these wrong setup keys do not add up to a guesser. */
let callers = 0;
const elsewhere = () => from(world.peril, `198.51.${Math.floor(++callers / 250)}.${callers % 250}`);

async function keyed() {
  const [stream, other] = [await newStream(), await newStream()];
  const button = (await stream.issue({ role: 'button', command: 'pause' })).key;
  const player = (await stream.issue({ role: 'player', character: (await stream.card('Ana')).id })).key;
  return {
    stream,
    keys: {
      none: '',
      setup: world.peril.setupKey,
      ...stream.keys,
      button,
      player,
      tool: (await stream.issue({ role: 'tool' })).key,
      'another stream’s gm': other.keys.gm,
    },
  };
}

test.each(ROUTES)('%s lets in only the right kinds of key', async (route) => {
  const { stream, keys } = await keyed();
  const [method, path] = route.split(' ');
  const admitted = [];
  // The GM's goes last, as it may delete the stream.
  for (const kind of [...KINDS.filter((kind) => kind !== 'gm'), 'gm']) {
    const address = `/api${path.replace(':id', stream.id).replace(/:\w+/, 'x')}`;
    const status = path.endsWith('socket')
      ? await listen(world.peril, stream, path.includes('watch') ? undefined : keys[kind] || 'none').then(
          ({ socket }) => socket.close() ?? 101,
          ({ message }) => Number(/\d{3}/.exec(message)),
        )
      : (await request(elsewhere(), keys[kind], method, address, method === 'GET' ? undefined : {})).status;
    expect(status).toBeLessThan(500);
    if (![401, 403].includes(status)) admitted.push(kind);
  }
  expect(admitted.sort()).toEqual([...(ADMITTED[route] ?? ['gm'])].sort());
});

test('the bot’s and the button’s routes obey only their own kind of key', async () => {
  const { stream, keys } = await keyed();
  const obeyed = [];
  for (const kind of KINDS) {
    if ((await stream.nightbot('skip 1s', { key: keys[kind] })).includes('Skipped')) obeyed.push(`bot: ${kind}`);
    if ((await request(world.peril, '', 'POST', `/button/${stream.id}/${keys[kind]}`)).ok)
      obeyed.push(`button: ${kind}`);
  }
  expect(obeyed).toEqual(['bot: bot', 'button: button']);
});

test('a new stream comes with its keys and absolute links', async () => {
  const { id, keys, links, status } = await request(world.peril, world.peril.setupKey, 'POST', '/api/streams', {
    name: 'A show',
    ruleset: 'old-school',
  });
  expect([status, links]).toEqual([
    201,
    {
      gm: `${world.peril.origin}/gm?s=${id}#${keys.gm}`,
      overlay: `${world.peril.origin}/overlay?s=${id}#${keys.overlay}`,
      watch: `${world.peril.origin}/watch?s=${id}`,
    },
  ]);
  expect(
    (await request(world.peril, world.peril.setupKey, 'POST', '/api/streams', { name: 'A show', ruleset: 'chess' }))
      .reply,
  ).toContain('whirlwind, old-school, death-saves, custom, pathfinder-2e');
});

test.each([
  ['POST', '/chat', '{"text":'],
  ['POST', '/chat', 'null'],
  ['POST', '/chat', { text: 5 }],
  ['POST', '/chat', { text: '!peril pause', user: { role: 'king' } }],
  ['POST', '/commands', { verb: 'peril', args: [] }],
  ['PATCH', '/settings', { prefix: 'two words' }],
  ['PATCH', '/settings', { channel: 'not a channel' }],
  ['PATCH', '/settings', { surprise: 1 }],
  ['PATCH', '/characters/1-1', { portrait: 'data:image/svg+xml;base64,AAAA' }],
  ['PATCH', '/characters/1-1', { colour: 'red;background:url(x)' }],
  ['POST', '/keys', { role: 'owner', name: 'x' }],
  ['GET', '/log?limit=many', undefined],
])('%s %s with %j gets a sentence, and changes nothing', async (method, route, body) => {
  const stream = await newStream();
  const before = await stream.view();
  expect(await stream.gm(method, route, body)).toMatchObject({
    status: 400,
    ok: false,
    code: expect.any(String),
    reply: expect.stringMatching(/^\S+ .*\.$/),
  });
  expect(await stream.view()).toEqual(before);
});

test.each([
  ['peril', { who: ['nobody'] }],
  ['peril', { who: 7 }],
  ['constructor', {}],
  ['skip', { length: -1 }],
  ['correct', { who: '1-1', changes: { ap: 'lots' } }],
  ['options', { changes: { dyingMs: null } }],
])('the command %s with %j is refused', async (verb, args) => {
  const stream = await newStream();
  expect([(await stream.gm('POST', '/commands', { verb, args })).ok, (await stream.state()).seq]).toEqual([false, 1]);
});

test('limits: 500 characters a line, 16 KB a request, 2 MB a table, 256 KB a portrait, 100 keys', async () => {
  const stream = await newStream('custom');
  const line = (length) => stream.gm('POST', '/chat', { text: '!peril status'.padEnd(length) });
  expect([(await line(500)).ok, (await line(501)).code]).toEqual([true, 'over_limit']);
  const { table } = await stream.gm('GET', '/table');
  for (const [method, route, body, most] of [
    ['POST', '/chat', { text: '!peril help' }, 16_384],
    ['PUT', '/table', table, 2_097_152],
    ['POST', '/table/read', { text: '1-6,Ouch' }, 2_097_152],
    ['PATCH', '/characters/1-1', { portrait: 'data:image/png;base64,AAAA' }, 262_144],
  ]) {
    expect((await stream.gm(method, route, JSON.stringify(body).padEnd(most))).ok, route).toBe(true);
    expect(await stream.gm(method, route, JSON.stringify(body).padEnd(most + 1))).toMatchObject({
      status: 413,
      reply: expect.stringContaining(`${most / 1024} KB`),
    });
  }
  for (let i = 3; i < 100; i++) expect((await stream.issue({ role: 'bot' })).status).toBe(201);
  expect((await stream.issue({ role: 'bot' })).code).toBe('over_limit');
  const { key } = await stream.as(world.peril.setupKey, 'POST', '/recover');
  expect([(await stream.as(key, 'GET', '/view')).keys.length, (await stream.view()).status]).toEqual([100, 401]);
});

test.each([
  ['a wrong setup key', 401, () => '/api/streams/import', (bytes) => bytes],
  ['its declared length', 413, ({ path }) => `${path}/chat`, (bytes) => bytes],
  ['its length in chunks', 413, ({ path }) => `${path}/chat`, (bytes) => new Blob([bytes]).stream()],
  ['its address', 404, () => '/api/nowhere', (bytes) => bytes],
])('an upload refused for %s gets the reason, and no broken connection', async (_, status, pathOf, bodyOf) => {
  const path = pathOf(await newStream());
  for (let i = 0; i < 20; i++) {
    const body = bodyOf(new Uint8Array(3_000_000));
    const response = await world.peril.fetch(path, { method: 'POST', body, duplex: 'half' });
    expect([response.status, (await response.json()).ok]).toEqual([status, false]);
  }
});

test('a body sent in chunks is read whole', async () => {
  const stream = await newStream();
  await world.peril.fetch(`${stream.path}/chat`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${stream.keys.gm}` },
    body: new Blob([JSON.stringify({ text: '!peril add Zoë' }).padStart(16_000)]).stream(),
    duplex: 'half',
  });
  expect(await stream.card('Zoë')).toMatchObject({ status: 'active' });
});

test('an upload that is too long and never ends is still refused', async () => {
  const body = new ReadableStream({ start: (controller) => controller.enqueue(new Uint8Array(20_000)) });
  const response = await world.peril.fetch(`${(await newStream()).path}/chat`, {
    method: 'POST',
    body,
    duplex: 'half',
  });
  expect(response.status).toBe(413);
});

test('wrong keys and a player’s flood are slowed down, and the GM never is', async () => {
  const { stream, keys } = await keyed();
  const statuses = async (key) =>
    new Set(
      (
        await Promise.all(Array.from({ length: 250 }, () => stream.as(key, 'POST', '/commands', { verb: 'resume' })))
      ).map(({ status }) => status),
    );
  expect([await statuses('wrong'), await statuses(keys.player), await statuses(keys.gm)]).toEqual([
    new Set([401, 429]),
    new Set([200, 429]),
    new Set([200]),
  ]);
});

test('a long history imports, pages as before, and exports again', async () => {
  const stream = await newStream();
  for (let i = 0; i < 25; i++) await Promise.all(Array.from({ length: 42 }, () => stream.chat('roll d6')));
  const file = await stream.gm('GET', '/export');
  const copy = clientOf(
    world.peril,
    await request(world.peril, world.peril.setupKey, 'POST', '/api/streams/import', file),
  );
  expect(await copy.gm('GET', '/log?before=320&limit=150')).toEqual(
    await stream.gm('GET', '/log?before=320&limit=150'),
  );
  expect((await copy.gm('GET', '/export')).log).toEqual(file.log);
  expect(await verifyStream(world.peril.origin + copy.path, [])).toMatchObject({ ok: true, rolls: 1051 });
});

test('a key that keeps connecting is slowed down, and the GM’s never is', async () => {
  const stream = await newStream();
  const refusals = async (key) => {
    const faults = new Set();
    for (let i = 0; i < 600 && faults.size === 0; i++) {
      await listen(world.peril, stream, key).then(
        ({ socket }) => once(socket.close() ?? socket, 'close'),
        ({ message }) => faults.add(message),
      );
    }
    return [...faults];
  };
  expect([await refusals(stream.keys.overlay), await refusals(stream.keys.gm)]).toEqual([
    [expect.stringContaining('429')],
    [],
  ]);
});
