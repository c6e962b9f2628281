import { rollVerb } from '../mechanics/roll-verb.ts';
import { clockVerbs } from './clock-verbs.ts';
import { correctionVerbs, optionVerbs } from './corrections.ts';
import { COIN_FACES } from './dice.ts';
import type { Param } from './params.ts';
import { partyVerbs } from './party-verbs.ts';
import type { Rulebook, RuleSet, Verb } from './rule-set.ts';

/** Chat commands that change nothing in the game, and so never reach the rules. */
export const QUESTIONS = ['status', 'help', 'watch', 'vote'] as const;

export function wordsOf(verb: Verb): string[] {
  return verb.words ?? [verb.name];
}

export function keywordsOf(param: Param): string[] {
  if (param.offChat) return [];
  if (param.kind === 'choice') return param.choices.map(({ value }) => value);
  if (param.kind === 'flag') return param.words;
  return param.lead ? [param.lead] : [];
}

export function bindRulebook(ruleSets: readonly RuleSet[]): Rulebook {
  const shared = [...partyVerbs, ...clockVerbs, ...correctionVerbs, rollVerb];
  const chapters = new Map(
    ruleSets.map((rules) => [rules.id, { rules, verbs: [...optionVerbs(rules), ...rules.verbs, ...shared] }]),
  );
  const chapter = (id: string): { rules: RuleSet; verbs: Verb[] } => {
    const found = chapters.get(id);
    if (!found) throw new Error(`No rule set ${id}`);
    return found;
  };
  const spoken = [...chapters.values()].flatMap(({ verbs }) => verbs).filter((verb) => wordsOf(verb).length > 0);
  const firstWords = spoken.flatMap(wordsOf).map((word) => word.split(' ')[0] ?? '');
  return {
    ruleSets,
    rulesOf: (table) => chapter(table.ruleset).rules,
    verbsOf: (table) => chapter(table.ruleset).verbs,
    commandWords: new Set([...firstWords.filter(Boolean), ...QUESTIONS, ...COIN_FACES, 'all']),
    keywords: new Set(spoken.flatMap(({ params }) => Object.values(params).flatMap(keywordsOf))),
  };
}
