import { env, listDurableObjectIds, runInDurableObject } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { Checksum, LISTS } from '../../durable-objects/transfer/export-format.ts';
import { Verifier } from '../../src/protocol/verify.ts';
import { clientOf, request, user } from '../support/client.ts';
import { inside, newStream, worker } from '../support/object.ts';

const exportOf = async (stream) =>
  (await worker.fetch(`${stream.path}/export`, { headers: { Authorization: `Bearer ${stream.keys.gm}` } })).text();
const importOf = (file) => request(worker, worker.setupKey, 'POST', '/api/streams/import', file);

async function played() {
  const stream = await newStream();
  await stream.configure({ gms: ['cogm'], prefix: '!peril' });
  await stream.look({ theme: 'vellum' });
  await stream.gm('PATCH', '/characters/1-1', { colour: '#123456', portrait: 'data:image/png;base64,AAAA' });
  await stream.play(
    'add 美咲 “the Bold”',
    'link Bo @bo',
    'Cy',
    'undo',
    'Ana rolled 6',
    'dying Ana',
    'Bo rolled 6',
    'dead Cy',
    'pause',
  );
  await stream.chat('status', { user: user('bo') });
  return stream;
}

async function streamsHoldingData() {
  const ids = await listDurableObjectIds(env.STREAMS);
  const tables = await Promise.all(
    ids.map((id) =>
      runInDurableObject(env.STREAMS.get(id), (_, { storage }) =>
        storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'").toArray(),
      ),
    ),
  );
  return tables.filter(({ length }) => length > 0).length;
}

test('an export imports whole, under new keys, and plays on from where it was', async () => {
  const stream = await played();
  const copy = clientOf(worker, await importOf(await exportOf(stream)));
  const same = async (route, pick) =>
    expect(pick(await copy.gm('GET', route))).toEqual(pick(await stream.gm('GET', route)));
  await same('/state', ({ chain, party, ...rest }) => [rest, party.map(({ portrait, ...card }) => card)]);
  await same('/log', (page) => page);
  await same('/view', ({ settings, undo, keys }) => [settings, undo, keys.map(({ name, look }) => [name, look])]);
  await same('/watch', ({ fallen, faces }) => [fallen, faces]);
  expect((await worker.fetch((await copy.card('Ana')).portrait)).headers.get('Content-Type')).toBe('image/png');
  expect((await copy.as(stream.keys.gm, 'GET', '/state')).status).toBe(401);
  expect((await copy.chat('marked', { user: user('bo', 'viewer', 'impostor') })).ok).toBe(false);
  await copy.play('undo', 'Cy');
  const verifier = new Verifier();
  for (const record of (await copy.gm('GET', '/watch/rolls')).rolls) verifier.add(record);
  expect(verifier.verdict).toMatchObject({ ok: true, rolls: 5, restarts: [4] });
});

test('a file that a tool has re-spaced, re-ordered or given a BOM still imports', async () => {
  const file = JSON.parse(await exportOf(await played()));
  const reversed = JSON.stringify(
    file,
    (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value),
    2,
  );
  expect((await importOf(`\ufeff${reversed.replaceAll('\n', '\r\n')}`)).status).toBe(201);
});

const edited = (edit) => (text) => {
  const file = JSON.parse(text);
  edit(file);
  return file;
};

test.each([
  ['newer', edited((file) => Object.assign(file, { version: 2 })), 'format 2, from a newer Peril'],
  ['cut short', (text) => text.slice(0, -900), 'cut short'],
  ['short of an entry', edited(({ log }) => log.splice(2, 1)), 'log entry 3 is missing'],
  ['short of its last entry', edited(({ log }) => log.pop()), 'checksum'],
  [
    'given another face',
    edited(({ rolls }) => Object.assign(rolls[1].dice[0], { face: (rolls[1].dice[0].face % 6) + 1 })),
    'roll 1 shows a',
  ],
  ['given another party', edited(({ stream }) => stream.game.table.party.pop()), 'checksum'],
  ['without its stream', edited((file) => delete file.stream), 'stream is missing'],
  ['some other JSON', () => '{"log":[]}', 'not a Peril export'],
  ['not JSON', () => 'd6,Name\n1,Ouch', 'not a Peril export'],
  ['empty', () => '', 'not a Peril export'],
])('a file that is %s is refused by name, and leaves nothing behind', async (_, spoil, reply) => {
  const file = spoil(await exportOf(await played()));
  const before = await streamsHoldingData();
  expect(await importOf(file)).toMatchObject({ status: 400, reply: expect.stringContaining(reply) });
  expect(await streamsHoldingData()).toBe(before);
});

/** An edit by someone who has read how the checksum is made. */
const forged = (text, edit) => {
  const file = edited(edit)(text);
  const checksum = new Checksum();
  checksum.add('stream', file.stream);
  for (const list of LISTS) for (const item of file[list]) checksum.add(list, item);
  return { ...file, checksum: checksum.finish() };
};
const set = (path, value) => (file) => {
  const keys = path.split('.');
  keys.slice(0, -1).reduce((holder, key) => holder[key], file)[keys.at(-1)] = value;
};

test('an import with a right checksum is still refused for anything that the API would refuse', async () => {
  const file = await exportOf(await played());
  const before = await streamsHoldingData();
  for (const [path, value, reply] of [
    ['portraits.0.picture', `data:text/html;base64,${btoa('<script>alert(1)</script>')}`, 'must be a PNG'],
    ['stream.likenesses.1-1.colour', 'red;background:url(x)', 'must be a colour'],
    ['stream.likenesses.1-1.portrait', '../../watch', 'likenesses.1-1.portrait'],
    ['stream.settings.streamDelaySeconds', 9999, 'A setting is not'],
    ['stream.pages.0.look.scale', 50, 'A look is not'],
    ['stream.pages.0.role', 'gm', 'pages.0.role'],
    ['stream.game.table.party.0.name', 'x'.repeat(81), 'A name can be at most'],
    ['stream.game.table.party.0.sheet.ap', 'lots', 'Adventure points must be'],
    ['stream.game.table.party.1.id', '1-1', 'Two characters have one id'],
    ['stream.game.table.options.dyingMs', -5, 'Time to die must be'],
    ['stream.game.entries', 3, 'does not end where'],
    ['undo.1.table.party.0.status', 'undead', 'party.0.status'],
    ['log.0.text', { html: '<b>' }, 'log.text'],
  ]) {
    expect(await importOf(forged(file, set(path, value))), path).toMatchObject({
      status: 400,
      reply: expect.stringContaining(reply),
    });
  }
  expect(await streamsHoldingData()).toBe(before);
});

test('an import keeps the fields that this version does not know, and fills in those that the file lacks', async () => {
  const file = forged(await exportOf(await played()), ({ stream }) => {
    stream.settings.later = 1;
    stream.pages[0].look.later = 2;
    stream.game.table.party[0].sheet.later = 3;
    delete stream.game.table.party[0].sheet.maxAp;
    delete stream.game.table.options.restMs;
  });
  const copy = clientOf(worker, await importOf(file));
  const { settings, pages, game } = (await copy.gm('GET', '/export')).stream;
  expect([settings.later, pages[0].look.later, game.table.options.restMs]).toEqual([1, 2, 3_600_000]);
  expect(game.table.party[0].sheet).toMatchObject({ later: 3, maxAp: 3 });
});

test('W8 an imported dying clock gets the alarm for its last minute, with no request to prompt it', async () => {
  const stream = await newStream();
  await stream.play('Ana rolled 6', 'dying Ana');
  const copy = await importOf(await exportOf(stream));
  expect(Math.round(((await inside(copy, (_, { storage }) => storage.getAlarm())) - Date.now()) / 60_000)).toBe(9);
});

test('a long export or import stands aside for other work as it goes', async () => {
  const stream = await newStream();
  for (const [i, letter] of [...'ABC'].entries()) {
    const portrait = `data:image/png;base64,${letter.repeat(160_000)}`;
    await stream.gm('PATCH', `/characters/1-${i + 1}`, { portrait });
  }
  const send = (to, path, init) =>
    inside(to, async (object) => {
      let interrupted = false;
      const timer = setTimeout(() => {
        interrupted = true;
      });
      const response = await object.fetch(new Request(`https://peril.test${path}`, init));
      const text = await response.text();
      clearTimeout(timer);
      return { status: response.status, text, interrupted };
    });
  const file = await send(stream, `${stream.path}/export`, { headers: { Authorization: `Bearer ${stream.keys.gm}` } });
  expect(file.text.length).toBeGreaterThan(480_000);
  expect(file).toMatchObject({ status: 200, interrupted: true });
  const id = 'abcdefabcdef';
  expect(await send({ id }, `/import/${id}`, { method: 'POST', body: file.text })).toMatchObject({
    text: expect.stringContaining('"links"'),
    interrupted: true,
  });
});
