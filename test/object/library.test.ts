import { expect, test } from 'vitest';
import { clientOf, request } from '../support/client.ts';
import { forgetMemory, newStream, worker } from '../support/object.ts';
import { addTables, largestTable, TABLES } from '../support/tables.ts';

const titlesOf = async (stream) => (await stream.gm('GET', '/tables')).tables.map(({ title }) => title);
const change = (stream, to) => stream.gm('POST', '/commands', { verb: 'ruleset', args: { to, confirm: true } });

test('C5 the library outlasts undo, a change of rule set and back, a restart and an export', async () => {
  const stream = await newStream('custom');
  const own = { ...TABLES[1], title: 'Ours' };
  await stream.gm('PUT', '/table', own);
  await stream.play('Ana rolled 1');
  await addTables(stream);
  await stream.play('undo');
  await change(stream, 'old-school');
  await forgetMemory();
  await stream.play('Bo on ours rolled 3');
  expect((await stream.card('Bo')).injuries).toMatchObject([{ kind: 'Break' }]);
  const { status, ...file } = await stream.gm('GET', '/export');
  const copy = clientOf(worker, await request(worker, worker.setupKey, 'POST', '/api/streams/import', file));
  for (const one of [stream, copy]) {
    expect((await one.card('Bo')).injuries).toHaveLength(1);
    await change(one, 'custom');
    expect(await titlesOf(one)).toEqual(['Ours', 'Fire', 'Falling']);
    expect((await one.gm('GET', '/table')).table).toEqual(own);
  }
});

test('a save from an older revision is refused, and C4 an edit or a removal changes no injury', async () => {
  const stream = await newStream();
  await addTables(stream);
  await stream.play('Ana on fire rolled 3');
  const [{ id, revision }] = (await stream.view()).tables;
  const save = (title) => stream.gm('PUT', `/tables/${id}`, { table: { ...TABLES[1], title }, revision });
  expect((await save('falling')).reply).toContain('already a table called');
  expect([(await save('Heat')).ok, (await save('Flame')).code]).toEqual([true, 'stale']);
  expect(await titlesOf(stream)).toEqual(['Heat', 'Falling']);
  await stream.gm('DELETE', `/tables/${id}`);
  expect(await titlesOf(stream)).toEqual(['Falling']);
  expect((await stream.card('Ana')).injuries).toMatchObject([{ kind: 'Burn', restDaysLeft: 3 }]);
});

test('the largest table is kept and exported whole, and a 31st is refused by the limit', async () => {
  const stream = await newStream();
  await addTables(stream, [
    largestTable('大'),
    ...Array.from({ length: 29 }, (_, i) => ({ ...TABLES[0], title: `T${i}` })),
  ]);
  expect(await stream.gm('POST', '/tables', { table: TABLES[0] })).toMatchObject({
    status: 400,
    reply: expect.stringContaining('30 tables'),
  });
  const { status, ...file } = await stream.gm('GET', '/export');
  const copy = clientOf(worker, await request(worker, worker.setupKey, 'POST', '/api/streams/import', file));
  expect((await copy.gm('GET', '/tables')).tables[0]).toMatchObject(largestTable('大'));
});

test('C5 a table that was edited under other rules keeps the edit when that change of rules, and more, is undone', async () => {
  const stream = await newStream('custom');
  await stream.gm('PUT', '/table', TABLES[0]);
  await stream.play('Ana rolled 3');
  await change(stream, 'old-school');
  await stream.gm('PUT', '/tables/own', { table: TABLES[1] });
  for (const injuries of [1, 0]) {
    await stream.play('undo');
    await forgetMemory();
    expect([(await stream.gm('GET', '/table')).table, (await stream.card('Ana')).injuries.length]).toEqual([
      TABLES[1],
      injuries,
    ]);
  }
});

test('C7 a table that is saved with no title keeps its own, and rows that lead to it follow a new one', async () => {
  const stream = await newStream();
  await addTables(stream);
  const [, { id }] = (await stream.view()).tables;
  await stream.gm('PUT', `/tables/${id}`, { table: { ...TABLES[1], title: '' } });
  expect(await titlesOf(stream)).toEqual(['Fire', 'Falling']);
  await stream.gm('PUT', `/tables/${id}`, { table: { ...TABLES[1], title: 'Drops' } });
  await stream.play('Ana on fire rolled 6 4 3');
  expect((await stream.card('Ana')).injuries).toMatchObject([{ kind: 'Further' }, { kind: 'Break' }]);
  expect((await stream.gm('DELETE', `/tables/${id}`)).reply).toContain('rows in Fire that led to it now lead nowhere');
});

test('the starter table takes another title beside a namesake, and is added only once', async () => {
  const stream = await newStream('death-saves');
  await addTables(stream, [{ ...TABLES[0], title: 'Lingering Injuries' }]);
  for (const status of [201, 400]) expect((await stream.gm('POST', '/tables/starter')).status).toBe(status);
  expect(await titlesOf(stream)).toEqual(['Lingering Injuries', 'Lingering injuries (Peril’s)']);
});
