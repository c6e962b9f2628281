import { env, listDurableObjectIds, runDurableObjectAlarm } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { formatOf, MIGRATIONS, migrate } from '../../durable-objects/storage/migrations.ts';
import app from '../../src/worker/index.ts';
import { clientOf, request, user } from '../support/client.ts';
import { eventually, forgetMemory, inside, listen, newStream, objectOf, stored, worker } from '../support/object.ts';

const alarmOf = (stream) => inside(stream, (_, { storage }) => storage.getAlarm());
const coins = async (stream) =>
  (await stream.gm('GET', '/log')).lines.filter(({ text }) => text.includes('The coin shows'));

test('G8 an object that wakes with its memory gone has the party, the undo, the links and the command ids', async () => {
  const stream = await newStream();
  await stream.play('link Bo @bo', 'Bo rolled 6', 'pause');
  await stream.chat('status', { user: user('bo') });
  const first = await stream.chat('Ana', { id: 'once' });
  const before = await stream.state();
  await forgetMemory();
  expect(await stream.chat('Ana', { id: 'once' })).toEqual(first);
  expect(await stream.state()).toEqual(before);
  expect((await stream.chat('marked Bo', { user: user('bo', 'viewer', 'someone-else') })).ok).toBe(false);
  await stream.play('undo');
  expect(await stream.card('Ana')).toMatchObject({ injuries: [], crisis: false });
  expect((await stream.gm('GET', '/log')).lines[1]).toMatchObject({ text: first.reply, undone: true, roll: 2 });
});

test('the same id at once acts once, and a refused id stays refused', async () => {
  const stream = await newStream();
  const answers = await Promise.all(Array.from({ length: 10 }, () => stream.chat('Ana', { id: 7 })));
  expect([new Set(answers.map(({ reply }) => reply)).size, (await stream.state()).seq]).toEqual([1, 2]);
  const refused = await stream.chat('resume', { id: 'early' });
  await stream.play('pause');
  expect(await stream.chat('resume', { id: 'early' })).toEqual(refused);
});

test('W8 the alarm flips the coin with no request, and firing again flips nothing', async () => {
  const stream = await newStream();
  const overlay = await listen(stream, stream.keys.overlay);
  await stream.play('set dying 1s', 'Ana rolled 6', 'dying Ana');
  await eventually(() => expect(overlay.messages.at(-1).moments[0].kind).toBe('coin'));
  await forgetMemory();
  await inside(stream, async (object) => {
    await object.alarm();
    await object.alarm();
  });
  expect(await coins(stream)).toMatchObject([{ by: 'The clock', cause: 'clock' }]);
});

test('a firing of the alarm that is early or stale does nothing, and leaves it set', async () => {
  const stream = await newStream();
  await stream.play('Ana rolled 6', 'dying Ana', 'extend Ana 1m');
  expect(await runDurableObjectAlarm(objectOf(stream))).toBe(true);
  expect([await coins(stream), await alarmOf(stream)]).toEqual([[], expect.any(Number)]);
});

test('G3 with the alarm lost, a refused command still settles what is due', async () => {
  const stream = await newStream();
  await stream.play('set dying 2s', 'Ana rolled 6', 'dying Ana');
  const due = await alarmOf(stream);
  await inside(stream, (_, { storage }) => storage.deleteAlarm());
  await eventually(() => expect(Date.now()).toBeGreaterThan(due));
  expect((await stream.chat('stabilize Ana')).ok).toBe(false);
  expect((await stored(stream)).log.at(-1).json).toContain('The coin shows');
});

test('a write that fails changes nothing, tells nobody, and leaves the alarm armed', async () => {
  const stream = await newStream();
  await stream.play('set dying 2s', 'Ana rolled 6', 'dying Ana');
  const overlay = await listen(stream, stream.keys.overlay);
  const due = await alarmOf(stream);
  const sql = (query) => inside(stream, (_, { storage }) => void storage.sql.exec(query));
  await sql("CREATE TRIGGER full BEFORE UPDATE ON documents BEGIN SELECT RAISE(ABORT, 'The disk is full'); END");
  const before = await stored(stream);
  await eventually(async () => expect(await alarmOf(stream)).toBeGreaterThan(due));
  expect([await stored(stream), overlay.messages.length]).toEqual([before, 1]);
  await sql('DROP TRIGGER full');
  await runDurableObjectAlarm(objectOf(stream));
  expect((await coins(stream)).length).toBe(1);
});

test('rolls for fun, questions and chatter write nothing as they come, and leave seq alone', async () => {
  const stream = await newStream();
  const before = await stored(stream);
  for (const [i, line] of ['', 'roll d20', 'status', 'help', 'undo'].entries())
    await stream.chat(line, { id: `m${i}`, user: user(`viewer${i}`) });
  expect((await stream.chat('')).reply).toMatch(/^For fun, The GM rolls [1-6]: /);
  expect((await stream.gm('POST', '/chat', { text: 'Ana' })).code).toBe('not_a_command');
  expect(await stored(stream)).toEqual(before);
});

test('an unknown stream id makes no object', async () => {
  const before = (await listDurableObjectIds(env.STREAMS)).length;
  for (const id of ['0123456789ab', 'nope'])
    expect(await request(worker, 'x', 'GET', `/api/streams/${id}/state`)).toMatchObject({
      status: 404,
      code: 'unknown_stream',
    });
  expect((await listDurableObjectIds(env.STREAMS)).length).toBe(before);
});

test('migrations run once and in order, all or nothing, and a newer format is left alone', async () => {
  const stream = await newStream();
  await inside(stream, (_, { storage }) => {
    const next = [...MIGRATIONS, 'CREATE TABLE later (x)'];
    expect(() => migrate(storage, [...next, 'NOT SQL'])).toThrow();
    expect(formatOf(storage.sql)).toBe(MIGRATIONS.length);
    migrate(storage, next);
    migrate(storage, next);
    expect(formatOf(storage.sql)).toBe(next.length);
    expect(() => migrate(storage)).toThrow('newer Peril');
  });
});

test('a Worker that meets an object of the release before asks for another try, and passes it nothing', async () => {
  const id = 'abcabcabcabc';
  await env.DIRECTORY.getByName('directory').note([{ id, name: 'Old', createdAt: 0 }]);
  const passed = [];
  // The directory stands in for it: a real object with no `summary`.
  const old = { summary: () => env.DIRECTORY.getByName('directory').summary(), fetch: (url) => passed.push(url) };
  const response = await app.request(
    `/api/streams/${id}/chat`,
    { method: 'POST', body: '{"text":"!peril Ana"}' },
    { ...env, STREAMS: { getByName: () => old } },
  );
  expect([response.status, (await response.json()).code, passed]).toEqual([429, 'updating', []]);
  await env.DIRECTORY.getByName('directory').remove(id);
});

test('with the disk full a command names it, and a read or an export is tried again with nothing settled', async () => {
  const stream = await newStream();
  // As workerd was seen to fail on a full disk: after the object has answered, for any request that settles.
  const full = {
    summary: () => objectOf(stream).summary(),
    fetch: async (url, init) => {
      if (!init.headers.has('Peril-Read-Only')) throw new Error('database or disk is full: SQLITE_FULL');
      return objectOf(stream).fetch(url, init);
    },
  };
  const fetch = (path, init) => app.request(path, init, { ...env, STREAMS: { getByName: () => full } });
  const cramped = clientOf({ fetch }, stream);
  expect(await cramped.chat('Ana')).toMatchObject({ status: 503, code: 'disk_full' });
  expect((await cramped.view()).warnings).toEqual([expect.stringContaining('disk that Peril saves to is full')]);
  expect((await cramped.gm('GET', '/export')).log.length).toBe(1);
  expect((await stream.view()).warnings).toEqual([]);
  expect((await worker.fetch(`${stream.path}/watch`, { headers: { 'Peril-Read-Only': 'true' } })).status).toBe(400);
});

test('with no disk of its own, Peril notes when the GM last downloaded an export', async () => {
  const stream = await newStream();
  await stream.play('start', 'end');
  expect((await stream.view()).backup).toEqual({ automatic: false, takenAt: null, failed: false });
  const { exportedAt } = (await stream.gm('GET', '/export')).stream;
  expect((await stream.view()).backup.takenAt).toBe(exportedAt);
});
