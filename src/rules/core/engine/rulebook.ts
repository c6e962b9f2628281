import { SECOND_CHANCE, SHARED_MOMENTS } from '../model/moments.ts';
import type { Phrase, RuleSet, Rules } from '../model/rule-set.ts';
import { whyChoosing } from '../model/state.ts';
import { keywordsOf, QUESTIONS, wordsOf } from '../model/vocabulary.ts';
import { chanceVerbs } from '../verbs/chances.ts';
import { clockVerbs } from '../verbs/clock.ts';
import { conditionVerbs } from '../verbs/conditions.ts';
import { correctionVerbs, optionVerbs } from '../verbs/corrections.ts';
import { counterVerbs } from '../verbs/counters.ts';
import { damageVerbs } from '../verbs/damage.ts';
import { foeVerbs } from '../verbs/foes.ts';
import { injuryVerbs } from '../verbs/injuries.ts';
import { partyVerbs } from '../verbs/party.ts';
import { reportVerbs } from '../verbs/reports.ts';
import { rollVerb } from '../verbs/roll.ts';
import { onVerb } from '../verbs/table-rolls.ts';
import { callsOf } from '../views/polls.ts';

function resolved(rules: RuleSet, anyCommands: Set<string>): Rules {
  const own = [...optionVerbs(rules), ...rules.verbs];
  const shared = [
    onVerb,
    // Where the party has hit points, `heal Ana` is for those first.
    ...(rules.hitPoints ? [...damageVerbs(rules), ...injuryVerbs] : [...injuryVerbs, ...damageVerbs(rules)]),
    ...(rules.secondChances ? chanceVerbs : []),
    ...counterVerbs,
    ...conditionVerbs,
    ...partyVerbs,
    ...foeVerbs,
    ...clockVerbs,
    ...correctionVerbs,
    rollVerb,
    ...reportVerbs,
  ];
  // Of two with one name, the first stands.
  const verbs = [...own, ...shared].filter(({ name }, i, all) => all.findIndex((verb) => verb.name === name) === i);
  const calls = callsOf(rules);
  const pollWords = [
    ...(rules.advice?.words ?? []),
    ...calls.map(({ word }) => word),
    ...calls.flatMap(({ also }) => also ?? []),
  ];
  const spoken = verbs.filter((verb) => wordsOf(verb).length > 0);
  const commands = new Map<string, Phrase[]>([...QUESTIONS, ...pollWords].map((word) => [word, []]));
  for (const verb of spoken) {
    for (const phrase of wordsOf(verb).filter(Boolean)) {
      const [first = '', ...rest] = phrase.split(' ');
      commands.set(first, [...(commands.get(first) ?? []), { verb, phrase, length: rest.length + 1 }]);
    }
  }
  for (const word of commands.keys()) anyCommands.add(word);
  const params = spoken.flatMap((verb) => Object.values(verb.params));
  const keywords = new Set(params.filter(({ sparesNames }) => !sparesNames).flatMap(keywordsOf));
  const moments = [
    ...SHARED_MOMENTS,
    ...(rules.dying.moments ?? []),
    ...(rules.moments ?? []),
    ...(rules.secondChances ? [SECOND_CHANCE] : []),
  ];
  const roll: Rules['roll'] = {
    ...rules.roll,
    whyNot: (one, state) => whyChoosing(one) ?? rules.roll.whyNot(one, state),
  };
  return { ...rules, roll, verbs, moments, commands, keywords, pollWords, anyCommands };
}

/** Makes each rule set ready to play. `known` are the command words of any others. */
export function resolve(ruleSets: readonly RuleSet[], known?: ReadonlySet<string>): Rules[] {
  const anyCommands = new Set(known);
  return ruleSets.map((rules) => resolved(rules, anyCommands));
}
