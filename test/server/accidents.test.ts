import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { clientOf, newStream, request } from '../support/client.ts';
import { eventually } from '../support/live.ts';
import { startPeril, WINDOWS } from '../support/server.ts';

async function running(options) {
  const peril = await startPeril(options);
  onTestFinished(peril.stop);
  const stream = await newStream(peril);
  await stream.play('add Ana', 'Ana rolled 1');
  const owner = (method, path, body) => request(peril, peril.setupKey, method, `/api${path}`, body);
  const databases = (kind) => {
    const folder = join(peril.data, `do/peril-${kind}Object`);
    return readdirSync(folder)
      .filter((name) => /^\w{64}\.sqlite$/.test(name))
      .map((name) => join(folder, name));
  };
  return { peril, stream, owner, databases };
}

function spoil(file, content) {
  for (const ending of ['-wal', '-shm']) rmSync(file + ending, { force: true });
  writeFileSync(file, content);
}

// This test, and the one that kills npm, signal processes as only Unix can.
test.skipIf(WINDOWS)(
  'a workerd that dies is started again, with a word, until it has died five times running',
  async () => {
    const { peril, stream } = await running();
    for (let deaths = 1; deaths < 5; deaths++) {
      process.kill(peril.workerdPid, 'SIGKILL');
      await eventually(() => expect(peril.printed.split('Peril is running again').length - 1).toBe(deaths));
      if (deaths === 1) expect((await stream.card('Ana')).injuries.length).toBe(1);
    }
    process.kill(peril.workerdPid, 'SIGKILL');
    expect([(await peril.closed)[0], peril.printed]).toEqual([
      2,
      expect.stringMatching(/stopped \(SIGKILL\).+giving up[^\n]+\.\n$/s),
    ]);
  },
);

test('a second Peril on the same data is refused with the first one’s address, and killing Node alone frees both', async () => {
  const { peril, stream } = await running();
  await expect(startPeril({ env: { PERIL_DATA: peril.data } })).rejects.toThrow(
    `already running on the data folder ${peril.data}, at ${peril.origin};`,
  );
  process.kill(peril.pid, 'SIGKILL');
  await eventually(() => expect(peril.fetch('/healthz')).rejects.toThrow());
  await peril.start();
  expect((await stream.state()).seq).toBe(2);
});

test.skipIf(WINDOWS)('killing npm alone ends all that npm start began', async () => {
  const { peril } = await running({ command: ['npm', 'start', '--silent'] });
  process.kill(peril.pid, 'SIGKILL');
  await peril.closed;
  await eventually(() => expect(peril.workerdPid).toBe(undefined));
});

test('a damaged stream is named and can be removed, and a lost directory or list of alarms is made again', async () => {
  const { peril, stream, owner, databases } = await running();
  const [sound] = databases('Stream');
  const other = await newStream(peril, 'custom', 'The Doomed');
  const doomed = databases('Stream').find((file) => file !== sound);
  await peril.kill();
  spoil(doomed, 'SQLite format 3\0 and then it was cut short');
  spoil(join(doomed, '../metadata.sqlite'), 'garbage');
  await peril.start();
  const streams = [{ id: stream.id, name: 'The Ashen Road' }];
  expect(await owner('GET', '/streams')).toMatchObject({ streams, damaged: [{ id: other.id, name: 'The Doomed' }] });
  expect((await owner('DELETE', `/damaged/${stream.id}`)).code).toBe('not_damaged');
  expect((await owner('DELETE', `/damaged/${other.id}`)).ok).toBe(true);
  for (const content of ['', 'garbage']) {
    await peril.kill();
    spoil(databases('Directory')[0], content);
    await peril.start();
    expect([await owner('GET', '/streams'), await stream.state()]).toMatchObject([
      { streams, damaged: [] },
      { seq: 2 },
    ]);
  }
});

test('each show’s end leaves a backup, the latest ten are kept, and one is restored; a refused import leaves no file', async () => {
  const { peril, stream, owner, databases } = await running();
  const backups = async () => (await owner('GET', '/backups')).backups;
  for (let show = 1; show <= 11; show++) {
    const { takenAt } = (await stream.view()).backup;
    await stream.play('start', `note Ana show ${show}`, 'end');
    await eventually(async () => expect((await stream.view()).backup.takenAt).not.toBe(takenAt));
  }
  const kept = await backups();
  expect([kept.length, kept[0].name]).toEqual([10, 'The Ashen Road']);
  await stream.gm('DELETE', '');
  const restored = clientOf(peril, await owner('POST', `/backups/${stream.id}/${kept[9].file}/restore`));
  expect((await restored.card('Ana')).injuries).toMatchObject([{ note: 'show 2' }]);
  expect((await owner('POST', `/backups/${stream.id}/name.txt/restore`)).status).toBe(404);
  const before = databases('Stream');
  expect((await owner('POST', '/streams/import', 'no export')).status).toBe(400);
  // Windows keeps the open file until the next start.
  if (!WINDOWS) expect(databases('Stream')).toEqual(before);

  writeFileSync(join(peril.data, 'backups', restored.id), 'a file where its folder should go');
  await restored.play('start', 'roll d6', 'end');
  await eventually(async () => expect((await restored.view()).backup).toMatchObject({ failed: true, takenAt: null }));
});

test('G13 a deadline that passes during a short stop kills nobody, and one that is still ahead runs on', async () => {
  const { peril, stream } = await running();
  const other = await newStream(peril);
  await other.play('add Bo', 'start', 'Bo rolled 6', 'dying Bo');
  await stream.play('start', 'set dying 2s', 'Ana rolled 6', 'dying Ana');
  await peril.kill();
  await sleep(2000);
  await peril.start();
  expect([await stream.view(), await other.view()]).toMatchObject([
    { paused: true, party: [{ status: 'dying' }], pausedBecause: expect.stringContaining('was not running') },
    { paused: false, party: [{ status: 'dying' }] },
  ]);
});
