// The words of a campaign's language for the commands that viewers and players type.

import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '../messages/languages/index.ts';
import type { Rules } from '../rules/core/model/rule-set.ts';
import type { GameState } from '../rules/core/model/state.ts';
import { fold, unaccented } from '../rules/core/model/text.ts';
import { COMMAND_MARK, withoutMark } from './clean.ts';
import { nameMatcher } from './names.ts';
import { type Word, wordsIn } from './words.ts';

/** After these comes a word of the game's, such as a side or an attribute. */
const LEAD_ON = ['vote', 'check'];

const ALIASES = new Map(
  LANGUAGE_CODES.map((code) => [
    code,
    new Map(
      Object.entries(LANGUAGES[code].chat).flatMap(([english, typed]) =>
        typed.map((one) => [unaccented(fold(one)), english]),
      ),
    ),
  ]),
);

/** An alias takes nothing away: not an English word, and not a name from anyone who can `act` on one. */
export function withoutAliases(
  words: Word[],
  language: LanguageCode,
  rules: Rules,
  { party, foes }: GameState,
  acts: boolean,
): Word[] {
  const aliases = ALIASES.get(language);
  const [first, ...rest] = words;
  if (!first || !aliases?.size) return words;
  const named = [...party, ...foes];
  const startsName = (word: Word): boolean => nameMatcher(named)([word]).length > 0;
  const inName = (word: Word): boolean =>
    startsName(word) ||
    named.some(({ name }) => wordsIn(name).some(({ key }) => unaccented(key) === unaccented(word.key)));
  const read = (word: Word, isName: (word: Word) => boolean): Word => {
    const typed = withoutMark(word.key);
    const english = aliases.get(unaccented(typed));
    if (!english || rules.commands.has(typed) || rules.keywords.has(typed) || isName(word)) return word;
    return { ...word, key: typed === word.key ? english : COMMAND_MARK + english };
  };
  const command = read(first, (word) => acts && startsName(word));
  const verb = withoutMark(command.key);
  if (!LEAD_ON.includes(verb)) return [command, ...rest];
  const after = rest.map((word) => read(word, inName));
  // A vote needs a side, so with no other its first word is one.
  if (verb === 'vote' && rest[0] && !after.some(({ key }) => rules.pollWords.includes(key)))
    after[0] = read(rest[0], () => false);
  return [command, ...after];
}
