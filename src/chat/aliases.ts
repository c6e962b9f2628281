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
  const isName = (word: Word): boolean =>
    nameMatcher(named)([word]).length > 0 ||
    named.some(({ name }) => wordsIn(name).some(({ key }) => unaccented(key) === unaccented(word.key)));
  const read = (word: Word, mayBeName: boolean): Word => {
    const typed = withoutMark(word.key);
    const english = aliases.get(unaccented(typed));
    if (!english || rules.commands.has(typed) || rules.keywords.has(typed) || (mayBeName && isName(word))) return word;
    return { ...word, key: typed === word.key ? english : COMMAND_MARK + english };
  };
  const command = read(first, acts);
  const leads = LEAD_ON.includes(withoutMark(command.key));
  return [command, ...rest.map((word, i) => (leads ? read(word, i > 0 || withoutMark(command.key) !== 'vote') : word))];
}
