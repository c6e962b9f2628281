import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { BackupFolder } from '../../scripts/backups.ts';
import { clientOf, request } from '../support/client.ts';
import { eventually, live } from '../support/live.ts';

const STREAM = 'abcdefabcdef';
const world = live();

function newRoot() {
  const root = mkdtempSync(join(tmpdir(), 'peril-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return root;
}

test('G14 empty episodes make no backup, and a backup has its episode’s name, even one typed after the end', async () => {
  const { stream } = await world.show();
  const owner = (method, path) => request(world.peril, world.peril.setupKey, method, `/api/backups${path}`);
  const named = (...names) =>
    eventually(async () => expect((await owner('GET', '')).backups.map(({ episode }) => episode)).toEqual(names));
  await stream.play('start', 'dead Ana', 'end');
  await named('Episode 1');
  for (let i = 0; i < 10; i++) await stream.play('start', 'end');
  await stream.play('start', 'dead Bo', 'end');
  await named('Episode 2', 'Episode 1');
  await stream.gm('PATCH', '/episodes/2', { title: 'The Ford' });
  await named('Episode 2: The Ford', 'Episode 1');
  const [{ file }] = (await owner('GET', '')).backups;
  const copy = clientOf(world.peril, await owner('POST', `/${stream.id}/${file}/restore`));
  expect((await copy.gm('GET', '/recap')).title).toBe('The Ford');
});

test('a run of brief episodes pushes out only one whole evening’s backup', async () => {
  const folder = new BackupFolder(newRoot());
  for (let entries = 1; entries <= 25; entries++) {
    await folder.save(STREAM, { name: 'Ours', episode: String(entries), entries, brief: entries > 10 }, ['{}']);
    await sleep(2);
  }
  expect(folder.list().map(({ episode }) => Number(episode))).toEqual([25, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
});

test('a backup that a kill cut short is cleared away at the next start, and an earlier release’s is still listed', () => {
  const root = newRoot();
  const file = '2026-01-02T03-04-05.678Z.json';
  mkdirSync(join(root, STREAM));
  for (const name of [file, `${file}.part`]) writeFileSync(join(root, STREAM, name), '{');
  expect([new BackupFolder(root).list(), readdirSync(join(root, STREAM))]).toMatchObject([
    [{ file, episode: '' }],
    [file],
  ]);
});

test('deleting an episode leaves the backup that holds it', async () => {
  const folder = new BackupFolder(newRoot());
  for (const episodes of [2, 1]) {
    await folder.save(STREAM, { name: 'Ours', episode: `Episode ${episodes}`, entries: 9, episodes, brief: false }, [
      '{}',
    ]);
    await sleep(2);
  }
  expect(folder.list().map(({ episode }) => episode)).toEqual(['Episode 1', 'Episode 2']);
});
