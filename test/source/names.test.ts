import { expect, test } from 'vitest';
import { newCharacter, newState } from '../../src/rules/core/model/fresh.ts';
import { ruleSets } from '../../src/rules/registry.ts';
import { SOURCES } from '../support/sources.ts';

/** Words of a rule set's that the rest of Peril also uses, in a sense of its own. They count only beside one of the game's. */
const ORDINARY =
  `set go check save change changed level hidden bonus sheet mark marked offer owed grant danger challenge
  peril custom wander successes setAttribute down standing`.split(/\s+/);

function wordsOf(rules) {
  const state = newState(rules);
  const character = newCharacter(rules, '1-1', 'Ana');
  const { published, styles = [] } = rules.sheet.card(character, state, 'gm');
  const fields = [character.sheet, state.scene, state.options, published].flatMap((holder) =>
    Object.keys(holder ?? {}),
  );
  return [rules.id, ...fields, ...styles, ...rules.verbs.map(({ name }) => name), ...rules.moments.map(({ id }) => id)];
}

/** Its words that are neither core's nor a shared mechanic's, which the smallest rule set has all of. Any roll may be a reroll, and foes have hit points. */
function ownWordsOf(rules) {
  const shared = [
    'reroll',
    'hp',
    'maxHp',
    'tempHp',
    'hit',
    'playersHp',
    ...wordsOf(ruleSets.find(({ id }) => id === 'custom')).slice(1),
  ];
  return [...new Set(wordsOf(rules))].filter((word) => !shared.includes(word));
}

test.each(ruleSets.filter(({ definition }) => !definition))(
  '$id’s fields, verbs and moments are named only in its folder, and where the released API is kept or called',
  (rules) => {
    const allowed = new RegExp(
      `^src/(released/|control/player/beyond20/|control/gm/set-up/house-rules/|messages/|rules/(registry|data/|mechanics/hit-point|${ruleSets.map(({ id }) => id).join('|')}))`,
    );
    const outside = [...SOURCES].filter(([file]) => !allowed.test(file));
    const named = ownWordsOf(rules).flatMap((word) => {
      const inGame = `(verb|motif|ruleset)(:| [!=]==) '${word}'|\\b(card|sheet|options)\\.${word}\\b(?!\\()|\\.(banner|card)\\.${word}\\b`;
      // As a string, a property, a key or a class, and not as a word in a label.
      const anywhere = `['"/]${word}['"/]|(?<!m\\('\\w+|\\.)\\.${word}\\b(?!-)|[{,]\\s*${word}\\s*[:,}]`;
      const use = new RegExp(ORDINARY.includes(word) ? inGame : anywhere);
      return outside.filter(([, code]) => use.test(code)).map(([file]) => `${word} in ${file}`);
    });
    expect(named).toEqual([]);
  },
);

test.each(ruleSets.filter(({ id, definition }) => definition && id !== 'house-rules'))(
  '$id has no code of its own: the interpreter quotes none of its names',
  ({ id, definition: { switches = [], counters, moves } }) => {
    const words = [id, ...[...switches, ...counters, ...moves].map(({ id }) => id)].filter((word) => word !== 'dying');
    const code = [...SOURCES].flatMap(([file, code]) => (file.startsWith('src/rules/data/') ? code : [])).join();
    expect(words.filter((word) => new RegExp(`(?<!\\w\\[)'${word}'`).test(code))).toEqual([]);
  },
);
