import fc from 'fast-check';
import { expect, test } from 'vitest';
import { briefNames } from '../../src/protocol/brief-names.ts';
import { widthOf } from '../../src/protocol/width.ts';

const briefly = (names) => briefNames(names.map((name) => ({ name, shortName: null })));

test('a long name comes down to a word that is its own, and no title', () => {
  const names = {
    'Captain Maria Delgado': 'Maria',
    'Captain Jonas Blackwater': 'Jonas',
    'Lady Seraphina Moonwhisper': 'Seraphina',
    'The Nameless Wanderer': 'Nameless',
    'X Æ the Unpronounceable': 'Unpronounce…',
    'Brother Aldous the Unwashed': 'Unwashed',
    'Brother Aldous the Younger': 'Younger',
    'Ana of the Ninefold Vale': 'Ninefold',
    Ana: 'Ana',
    'Jo of the Far Marsh': 'Jo',
  };
  expect(briefly(Object.keys(names))).toEqual(Object.values(names));
});

test('no two of a party are ever called alike, and none is over 12 letters wide', () => {
  const word = fc.constantFrom(
    'Sir',
    'the',
    'Ana',
    'Ed',
    '2',
    'Featherstonehaugh',
    'Featherstonehall',
    '武蔵坊弁慶寿限無',
    '🐉',
  );
  const name = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  const party = fc.array(fc.record({ name, shortName: fc.constantFrom(null, null, 'Ana', 'Ana 2') }), {
    maxLength: 12,
  });
  fc.assert(
    fc.property(party, (party) => {
      const briefs = briefNames(party);
      expect(new Set(briefs).size).toBe(party.length);
      expect(briefs.filter((brief) => brief === '' || widthOf(brief) > 12)).toEqual([]);
    }),
    { seed: 20261229 },
  );
});
