import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { live } from '../support/live.ts';

const world = live();

const peril = (...args) =>
  new Promise((done) =>
    execFile(process.execPath, ['dist/cli/peril.js', ...args], (error, out, err) =>
      done([error?.code ?? 0, (out + err).replaceAll('\n', ' ')]),
    ),
  );

const saved = (content) => {
  const path = join(world.peril.data, 'export.json');
  writeFileSync(path, JSON.stringify(content));
  return path;
};

test('peril verify checks a watch link or an export, and names the first bad roll', async () => {
  const { stream } = await world.show();
  await stream.play('Ana', 'Bo', 'Cy rolled 1');
  const file = await stream.gm('GET', '/export');
  expect(await peril('verify', stream.links.watch, '--seal', `2 ${file.rolls[2].hash.slice(0, 16)}`)).toEqual([
    0,
    expect.stringContaining('The dice check out, up to roll 3'),
  ]);
  expect(await peril('verify', stream.links.watch, '--seal', '2 0000000000000000')).toEqual([
    1,
    expect.stringContaining('Roll 2 is not the one that was seen'),
  ]);
  expect(await peril('verify', saved(file))).toEqual([0, expect.stringContaining('Rolls that Peril threw: 2')]);
  expect(await peril('verify', saved({ ...file, rolls: file.rolls.slice(0, -1) }))).toEqual([
    1,
    expect.stringContaining('should end at roll 3'),
  ]);
  expect(await peril('verify', saved({ ...file, rolls: file.rolls.toSpliced(1, 1) }))).toEqual([
    1,
    expect.stringContaining('Roll 1 is missing'),
  ]);
});

test('a check counts the undone rolls, from a link and from a file', async () => {
  const { stream } = await world.show();
  await stream.play('Ana', 'undo', 'Ana', 'undo', 'add Di', 'undo', 'Ana');
  for (const source of [stream.links.watch, saved(await stream.gm('GET', '/export'))])
    expect(await peril('verify', source)).toEqual([0, expect.stringContaining('Rolls that the GM undid: 2,')]);
});

test('a seal that is still held back from the watch page is not called rigging outright', async () => {
  const { stream } = await world.show();
  await stream.configure({ streamDelaySeconds: 60 });
  await stream.play('start', 'Ana');
  const { hash } = (await stream.gm('GET', '/export')).rolls[1];
  for (const seal of [`1 ${hash}`, hash])
    expect(await peril('verify', stream.links.watch, '--seal', seal)).toEqual([
      1,
      expect.stringContaining('If the roll was made just now, check again'),
    ]);
});

test.each([
  [['verify', 'no-such-file'], 'cannot be opened'],
  [['verify', 'LICENSE'], 'not a whole JSON file'],
  [['verify', 'package.json'], 'holds no rolls'],
  [['verify', 'http://127.0.0.1:9/watch?s=x'], 'No Peril answers there'],
  [['verify', 'LICENSE', '--seal', 'abc'], 'is not a seal'],
  [['--fast'], 'try peril --help'],
])('peril %j says what is wrong', async (args, sentence) => {
  expect(await peril(...args)).toEqual([2, expect.stringContaining(sentence)]);
});
