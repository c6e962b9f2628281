import { restVerb } from '../../mechanics/days-of-rest.ts';
import type { Param } from '../model/params.ts';
import type { Phrase, Rulebook, RuleSet, Verb } from '../model/rule-set.ts';
import { clockVerbs } from '../verbs/clock.ts';
import { correctionVerbs, optionVerbs } from '../verbs/corrections.ts';
import { mendVerb } from '../verbs/injuries.ts';
import { partyVerbs } from '../verbs/party.ts';
import { rollVerb } from '../verbs/roll.ts';
import { onVerb } from '../verbs/table-rolls.ts';

/** Chat commands that change nothing in the game, and so never reach the rules. */
export const QUESTIONS = ['status', 'help', 'watch', 'vote', 'top', 'score'] as const;

export function wordsOf(verb: Verb): string[] {
  return verb.words ?? [verb.name];
}

export function keywordsOf(param: Param): string[] {
  if (param.offChat) return [];
  if (param.kind === 'choice') return param.choices.map(({ value }) => value);
  if (param.kind === 'flag') return param.words;
  return param.lead ? [param.lead] : [];
}

interface Chapter {
  rules: RuleSet;
  verbs: Verb[];
  words: ReturnType<Rulebook['wordsAt']>;
}

function chapterOf(rules: RuleSet): Chapter {
  // Any rule set's characters can take an injury from a table, and so must be able to heal it.
  const rests = rules.verbs.some(({ name }) => name === 'rest');
  const tableVerbs = [
    onVerb,
    ...(rules.holdsWounds ? [] : [mendVerb]),
    ...(rests ? [] : [restVerb() as unknown as Verb]),
  ];
  const verbs = [
    ...optionVerbs(rules),
    ...rules.verbs,
    ...tableVerbs,
    ...partyVerbs,
    ...clockVerbs,
    ...correctionVerbs,
    rollVerb,
  ];
  const spoken = verbs.filter((verb) => wordsOf(verb).length > 0);
  const commands = new Map<string, Phrase[]>([...QUESTIONS, ...(rules.pollWords ?? [])].map((word) => [word, []]));
  for (const verb of spoken) {
    for (const phrase of wordsOf(verb).filter(Boolean)) {
      const [first = '', ...rest] = phrase.split(' ');
      commands.set(first, [...(commands.get(first) ?? []), { verb, phrase, length: rest.length + 1 }]);
    }
  }
  const params = spoken.flatMap((verb) => Object.values(verb.params));
  const keywords = new Set(params.filter(({ sparesNames }) => !sparesNames).flatMap(keywordsOf));
  return { rules, verbs, words: { commands, keywords } };
}

export function bindRulebook(ruleSets: readonly RuleSet[]): Rulebook {
  const chapters = new Map(ruleSets.map((rules) => [rules.id, chapterOf(rules)]));
  const chapter = (id: string): Chapter => {
    const found = chapters.get(id);
    if (!found) throw new Error(`No rule set ${id}`);
    return found;
  };
  return {
    ruleSets,
    rulesOf: (state) => chapter(state.ruleset).rules,
    verbsOf: (state) => chapter(state.ruleset).verbs,
    wordsAt: (table) => chapter(table.ruleset).words,
    commandWords: new Set([...chapters.values()].flatMap(({ words }) => [...words.commands.keys()])),
  };
}
