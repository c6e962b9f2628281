// V1 and V3: reading a boon's command, and the name in a giver's message.

import { m } from '../messages/text.ts';
import { type Command, WHO } from '../rules/core/model/command.ts';
import { newCharacter } from '../rules/core/model/fresh.ts';
import { type Refusal, refusal } from '../rules/core/model/refusal.ts';
import type { Rules } from '../rules/core/model/rule-set.ts';
import type { Character, CharacterId, GameState } from '../rules/core/model/state.ts';
import { tidy } from '../rules/core/model/text.ts';
import { nameMatcher } from './names.ts';
import { parseCommand } from './parse.ts';
import { THE_GM } from './roles.ts';
import { type Word, wordsIn } from './words.ts';

/** Their own name is never put in the line, where it could be read as something else. With nobody, it is only tried. */
export function commandFor(
  rules: Rules,
  table: GameState,
  line: string,
  character: Character = newCharacter(rules, '', WHO),
): { ok: true; command: Command } | Refusal {
  const party = [...table.party, { ...character, name: WHO, namedAfterCommand: false }];
  const intent = parseCommand(rules, { ...table, party }, line, THE_GM);
  if (!intent.ok) return intent;
  if (intent.kind !== 'command') return refusal('bad_argument', m('gifts.changesNothing'));
  const args = Object.entries(intent.command.args).map(([key, value]) => [
    key,
    typeof value === 'string' ? value.replaceAll(WHO, () => character.name) : value,
  ]);
  return { ok: true, command: { ...intent.command, args: Object.fromEntries(args) } };
}

/** "Ana’s", "(Ana)" and "Ana❤️" all hold the word Ana. */
function bare(text: string): string {
  return tidy(text).replace(/[^\p{L}\p{M}\p{N}]+|\ufe0f/gu, ' ');
}

/**
 * Whom a message names, by a whole name or by the `briefs` that are on screen. In a sentence the start of a name is too
 * easily some other word, so it counts only as the message's one word.
 */
export function namedIn(message: string, party: readonly Character[], briefs: readonly string[]): CharacterId[] {
  const names = party.flatMap(({ id, name }, i) =>
    [...new Set([bare(name).trim(), bare(briefs[i] ?? '').trim()])].filter(Boolean).map((name) => ({ id, name })),
  );
  const match = nameMatcher(names);
  const words: Word[] = wordsIn(bare(message));
  const named = new Set<CharacterId>();
  for (let i = 0; i < words.length; i++) {
    const [best] = match(words.slice(i));
    if (!best || !(best.whole || (words.length === 1 && (words[0]?.key.length ?? 0) > 2))) continue;
    for (const { id } of best.characters) named.add(id);
    i += best.length - 1;
  }
  return [...named];
}
