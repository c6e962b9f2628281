// The words that a verb takes in chat.

import type { Param } from './params.ts';
import type { Verb } from './rule-set.ts';

/** Chat commands that change nothing in the game, and so never reach the rules. */
export const QUESTIONS = ['status', 'help', 'watch', 'vote', 'top', 'score', 'boons'] as const;

export function wordsOf(verb: Verb): string[] {
  return verb.words ?? [verb.name];
}

export function keywordsOf(param: Param): string[] {
  if (param.offChat) return [];
  if (param.kind === 'choice') return param.choices.map(({ value }) => value);
  if (param.kind === 'flag') return param.words;
  return param.lead ? [param.lead] : [];
}
