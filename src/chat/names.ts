import type { Character } from '../rules/core/model/state.ts';
import { unaccented } from '../rules/core/model/text.ts';
import { keyOf, type Word, wordsIn } from './words.ts';

/** The characters that the next `length` words could mean. More than one is ambiguous. */
export interface NameMatch {
  length: number;
  whole: boolean;
  characters: Named[];
}

/** One that is `hidden` answers only to its whole name, so that no refusal can list it. */
export type Named = Pick<Character, 'id' | 'name' | 'namedAfterCommand'> & { hidden?: boolean };

export type NameMatcher = (words: readonly Word[]) => NameMatch[];

interface Spelling {
  key: string;
  plain: string;
  length: number;
}

/** Every line is read against the same few names. */
const spellings = new Map<string, Spelling>();
const MOST_SPELLINGS = 1000;

function spellingOf(name: string): Spelling {
  const known = spellings.get(name);
  if (known) return known;
  const words = wordsIn(name);
  const spelling = { key: keyOf(words), plain: unaccented(keyOf(words)), length: words.length };
  if (spellings.size >= MOST_SPELLINGS) spellings.clear();
  spellings.set(name, spelling);
  return spelling;
}

/** Lists the readings of a name, best first: whole names, then beginnings, and the longer before the shorter. */
export function nameMatcher(party: readonly Named[]): NameMatcher {
  const known = party.map((character) => ({ character, ...spellingOf(character.name) }));
  const longest = Math.max(0, ...known.map(({ length }) => length));
  return (words) => {
    const comma = words.findIndex(({ closed }) => closed);
    const matches: NameMatch[] = [];
    for (let length = Math.min(longest, comma < 0 ? words.length : comma + 1); length > 0; length--) {
      const typed = keyOf(words.slice(0, length));
      const bare = unaccented(typed);
      const tiers = [
        known.filter(({ key }) => key === typed),
        known.filter(({ plain }) => plain === bare),
        known.filter(({ key, character }) => !character.hidden && key.startsWith(typed)),
        known.filter(({ plain, character }) => !character.hidden && plain.startsWith(bare)),
      ];
      const best = tiers.findIndex((tier) => tier.length > 0);
      const characters = tiers[best]?.map(({ character }) => character);
      if (characters) matches.push({ length, whole: best < 2, characters });
    }
    return matches.sort((a, b) => Number(b.whole) - Number(a.whole));
  };
}
