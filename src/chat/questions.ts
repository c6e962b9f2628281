// The lines that change nothing. Their names are read apart from their kind, against the party that the asker has seen.

import { m, namesOf } from '../messages/text.ts';
import { character, characters, choice, optional } from '../rules/core/model/params.ts';
import { attempt, type Refusal, refusal } from '../rules/core/model/refusal.ts';
import type { Rules } from '../rules/core/model/rule-set.ts';
import type { CharacterId, GameState } from '../rules/core/model/state.ts';
import { QUESTIONS } from '../rules/core/model/vocabulary.ts';
import { Reader } from './reader.ts';
import { keyOf, type Word, wordsIn } from './words.ts';

export interface Question {
  ok: true;
  kind: (typeof QUESTIONS)[number];
  /** What follows its word. */
  words: readonly Word[];
}

export function questionIn(rules: Rules, words: readonly Word[]): Question | undefined {
  const first = words[0]?.key ?? '';
  const kind = QUESTIONS.find((word) => word === first);
  if (kind) return { ok: true, kind, words: words.slice(1) };
  // "heads" can only be a vote. "dying" is a player's choice, so a vote for it has to say so.
  const bareVote = rules.pollWords.includes(first) && !rules.verbs.some(({ name }) => name === first);
  return bareVote ? { ok: true, kind: 'vote', words } : undefined;
}

/** The character whom these words call by their brief name, as the overlay shows it. */
function briefly({ party }: GameState, briefs: readonly string[], words: readonly Word[]): CharacterId | undefined {
  const bare = (some: readonly Word[]): string => keyOf(some).replace(/[.…]/g, '');
  return party.find((_, i) => words.length > 0 && bare(wordsIn(briefs[i] ?? '')) === bare(words))?.id;
}

/** Whom `status` asks after. With no names, everyone. */
export function readNames(
  table: GameState,
  words: readonly Word[],
  briefs: readonly string[] = [],
): { ok: true; who?: CharacterId[] } | Refusal {
  const { party } = table;
  const one = briefly(table, briefs, words);
  if (one) return { ok: true, who: [one] };
  return attempt(() => {
    const reader = new Reader(party);
    const args = reader.read({ who: optional(characters()) }, words, 'status Ana');
    if (args) return { ok: true, ...(Array.isArray(args.who) && { who: args.who }) };
    if (reader.trouble.code !== 'unknown_name' || party.length === 0) return reader.trouble;
    return refusal('unknown_name', m('chat.characterNotParty', { names: namesOf(party) }));
  });
}

export function readVote(
  rules: Rules,
  table: GameState,
  words: readonly Word[],
  briefs: readonly string[] = [],
): { ok: true; word: string; who: CharacterId | undefined } | Refusal {
  const choices = rules.pollWords;
  return attempt(() => {
    const reader = new Reader(table.party);
    const params = { word: choice(m('chat.aVote'), choices), who: optional(character()) };
    const who = briefly(table, briefs, words.slice(1));
    const args = reader.read(params, who ? words.slice(0, 1) : words, ['vote', choices[0], 'Ana'].join(' '));
    return args
      ? { ok: true, word: String(args.word), who: who ?? (args.who as CharacterId | undefined) }
      : reader.trouble;
  });
}
