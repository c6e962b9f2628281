// All the English that a language's file stands in for.
import { EN } from '../../src/messages/en/index.ts';
import { PAGES } from '../../src/messages/en/pages/index.ts';
import { WORDS } from '../../src/messages/en/words.ts';
import { FIRST_TABLE } from '../../src/rules/custom/model.ts';
import { allWordsOf } from '../../src/rules/data/definition.ts';
import { ruleSets } from '../../src/rules/registry.ts';

export const GAMES = ruleSets.filter(({ definition }) => definition);
export const STARTER_TABLES = [FIRST_TABLE, ...ruleSets.flatMap(({ starterTable }) => starterTable ?? [])];

const words = [
  ...WORDS,
  ...GAMES.flatMap(({ definition }) => allWordsOf(definition)),
  ...STARTER_TABLES.flatMap(({ title, rows }) => [title, ...rows.flatMap(({ name, effect }) => [name, effect])]),
];

export const IN_ENGLISH = {
  words: Object.fromEntries(words.filter(Boolean).map((word) => [word, word])),
  messages: Object.fromEntries(Object.entries(EN).filter(([id]) => !(id in PAGES))),
  pages: PAGES,
};
