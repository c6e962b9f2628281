import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { EN } from '../../src/messages/en/index.ts';
import { PAGES } from '../../src/messages/en/pages/index.ts';
import { SOURCES } from '../support/sources.ts';

const SERVER = [...SOURCES].filter(([file]) =>
  /^(durable-objects|src\/(rules|chat|tables|twitch|worker))\//.test(file),
);
/** Starter tables, which the GM then words; the headings of a table's CSV, which is read back; bots' names; and the JSON Schema's own notes. */
const CONTENT = /custom\/model|starter-table|tables\/(cells|draft|write)|bot-adapters|data\/definition/;

test('every message is valid ICU, and is used', () => {
  const code = [...SOURCES].flatMap(([file, code]) => (file.startsWith('src/messages/en/') ? [] : code)).join();
  for (const icu of Object.values({ ...EN, ...PAGES }))
    expect(() => new IntlMessageFormat(icu, 'en'), icu).not.toThrow();
  expect(Object.keys({ ...EN, ...PAGES }).filter((id) => !code.includes(`'${id}'`))).toEqual([]);
});

test('the server has no sentence outside the catalogue, but for its own errors and examples of what to type', () => {
  const sentences = SERVER.filter(([file]) => !CONTENT.test(file)).flatMap(([file, code]) =>
    [
      ...code
        .replace(/(Error|console\.\w+|close|abort)\([^;]*;|example: .*/g, '')
        .matchAll(/(['`])[A-Z][a-z]+ (?:[^'`\n ]+ )+[^'`\n]*\1/g),
    ].map(([found]) => `${file}: ${found}`),
  );
  expect(sentences).toEqual([]);
});
