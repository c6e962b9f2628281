import { readdirSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/messages/languages/index.ts';
import { examineTable } from '../../src/rules/core/dice/injury-table.ts';
import { tableIn } from '../../src/rules/core/model/options.ts';
import { fold, unaccented } from '../../src/rules/core/model/text.ts';
import { withWords } from '../../src/rules/data/definition.ts';
import { examine } from '../../src/rules/data/faults.ts';
import { rulebookIn, ruleSets } from '../../src/rules/registry.ts';
import { GAMES, IN_ENGLISH, STARTER_TABLES } from '../support/english.ts';

const OTHERS = LANGUAGE_CODES.filter((code) => code !== 'en');
const TYPES = { select: 5, plural: 6, tag: 8 };

/** The values that a message shows, all that it uses, and whether it has advice for chat. */
function valuesIn(icu) {
  const found = { shown: new Set(), all: new Set(), advises: false };
  const walk = (elements, counted) => {
    for (const { type, value = counted, options = {}, children = [] } of elements) {
      if (type === TYPES.tag) found.advises = true;
      else if (type > 0) found.all.add(value);
      if (type > 0 && type !== TYPES.tag && type !== TYPES.select) found.shown.add(value);
      for (const branch of Object.values(options)) walk(branch.value, type === TYPES.plural ? value : counted);
      walk(children, counted);
    }
  };
  walk(new IntlMessageFormat(icu, 'en').getAst());
  return found;
}

/** A language may do without a choice that English makes, and may make a plural of a number. */
function faultIn(english, icu) {
  try {
    const [usual, own] = [english, icu].map(valuesIn);
    const missing = [...usual.shown].filter((name) => !own.shown.has(name));
    const strays = [...own.all].filter((name) => !usual.all.has(name));
    if (missing.length + strays.length > 0) return `lacks [${missing}], and has [${strays}] too`;
    return usual.advises === own.advises ? icu.includes("'") && 'has a straight apostrophe' : 'differs in <chat>';
  } catch (error) {
    return error.message;
  }
}

test('every file in the folder is a language', () => {
  const files = readdirSync('src/messages/languages').filter((file) => file.endsWith('.json'));
  expect(files.sort()).toEqual(OTHERS.map((code) => `${code}.json`).sort());
});

describe.each(OTHERS)('%s', (code) => {
  const language = LANGUAGES[code];
  const book = rulebookIn({ language: code });

  test.each(Object.keys(IN_ENGLISH))('has all the %s and no others, each with the same values', (part) => {
    expect(Object.keys(language[part]).sort()).toEqual(Object.keys(IN_ENGLISH[part]).sort());
    const faults = Object.entries(IN_ENGLISH[part]).map(([id, english]) => [id, faultIn(english, language[part][id])]);
    expect(faults.filter(([, fault]) => fault)).toEqual([]);
  });

  test('makes no choice in a line that the overlay fills in', () => {
    const lines = Object.entries(language.messages).filter(([id]) => id.startsWith('overlay.'));
    expect(lines.filter(([, icu]) => /\{\w+,/.test(icu))).toEqual([]);
    expect(lines.length).toBeGreaterThan(10);
  });

  test('words each game and starter table within their limits', () => {
    for (const { id, definition } of GAMES)
      expect(examine(withWords(definition, book.translated)).faults, id).toEqual([]);
    for (const table of STARTER_TABLES) expect(examineTable(tableIn(table, book)).faults).toEqual([]);
  });

  test('has aliases for the same commands as the others, and none that means two things', () => {
    expect(Object.keys(language.chat)).toEqual(Object.keys(LANGUAGES[OTHERS[0]].chat));
    const own = Object.entries(language.chat).flatMap(([english, all]) => all.filter((one) => one !== english));
    const keys = own.map((one) => unaccented(fold(one)));
    const taken = (key, i) => keys.indexOf(key) < i || / /.test(key) || ruleSets[0].anyCommands.has(key);
    expect(keys.filter(taken).filter((key) => !(key in language.chat))).toEqual([]);
  });

  test('gives the table reader plain words in small letters', () => {
    const { ranges, units, phrases } = language.tables;
    const all = [ranges, units, phrases].flatMap((some) => Object.values(some).flat());
    expect(all.filter((typed) => typed !== fold(typed) || !/^[\p{L}' ]+$/u.test(typed))).toEqual([]);
  });
});
