import { expect, test } from 'vitest';
import { importsOf, SOURCES } from '../support/sources.ts';

const within = (parent, folders) => folders.split(' ').map((folder) => `${parent}/${folder}/`);

test.each([
  [
    'the object',
    within(
      'durable-objects',
      'platform storage access history timeline game audience gifts transfer outbound chat delivery api',
    ),
  ],
  ['the rules', [...within('src/rules/core', 'model dice views verbs engine'), 'src/rules/mechanics/']],
])('no folder of %s imports from one that comes after it', (_, order) => {
  const rankOf = (file) => order.findIndex((folder) => file.startsWith(folder));
  const files = [...SOURCES.keys()].filter((file) => rankOf(file) >= 0);
  const backwards = files.flatMap((file) =>
    importsOf(file)
      .filter((other) => rankOf(other) > rankOf(file))
      .map((other) => `${file} > ${other}`),
  );
  expect([new Set(files.map(rankOf)).size, backwards]).toEqual([order.length, []]);
});
