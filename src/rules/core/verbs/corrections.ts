// G7 and the table's options: the GM writes a value in directly.

import { joined, listed, m, quoted, sentences, stopped, type Text } from '../../../messages/text.ts';
import { copy } from '../model/game.ts';
import { optionOf, optionsOf } from '../model/options.ts';
import { changes, character, choice, type Param } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type RuleSet, type Turn, type Verb, verbsFor } from '../model/rule-set.ts';
import type { Character, RuleTypes } from '../model/state.ts';
import { whyChoosing } from '../model/state.ts';
import { describeValue, fieldsOf } from '../views/fields.ts';
import { checkValue } from './arguments.ts';

const verb = verbsFor<RuleTypes>();

function checkKeys(given: Record<string, unknown>, keys: string[]): void {
  const stray = Object.keys(given).find((key) => !keys.includes(key));
  if (stray !== undefined)
    refuse('bad_argument', m('core.noSuchField', { typed: quoted(stray), list: listed(keys, 'or') }));
}

/** A copy of the character with the given fields written in, and words for each one that differs. */
export function correctedCopy<K extends RuleTypes>(
  turn: Turn<K>,
  original: Character<K>,
  given: Record<string, unknown>,
): { character: Character<K>; notes: Text[]; secrets: Text[] } {
  const fields = fieldsOf(turn.rules, turn.state, original, turn.now);
  checkKeys(
    given,
    fields.map(({ key }) => key),
  );
  const character = copy(original);
  const notes: Text[] = [];
  const secrets: Text[] = [];
  for (const { key, param, value, secret, firm, write } of fields.filter(({ key }) => key in given)) {
    const checked = checkValue(param, given[key], turn.state);
    if (checked === value && !firm) continue;
    write(character, checked as never);
    // Only a new status settles a fate that waits.
    refuseIf(key !== 'name' && character.status === original.status && whyChoosing(original));
    if (key !== 'name') delete character.chance;
    (secret ? secrets : notes).push(describeValue(param, checked));
  }

  return { character, notes, secrets };
}

/** `set Ana ap 2`, for the given fields. `guard` may refuse what only a correction can do. */
export function setVerb<K extends RuleTypes, Key extends string>(
  name: string,
  keys: readonly Key[],
  param: Param<number>,
  example: string,
  guard?: (character: Character<K>, key: Key, value: number) => void,
): Verb<K> {
  return verbsFor<K>()({
    name,
    words: ['set'],
    example,
    params: { who: character(), field: choice(m('core.whatToSet'), keys), value: param },
    decide(turn, { who, field, value }) {
      const original = turn.living(who);
      guard?.(original, field, value);
      const { character, notes } = correctedCopy(turn, original, { [field]: value });
      if (notes.length > 0) turn.emit({ type: 'corrected', character });
      turn.say(m('core.fieldSet', { name: original.name, field, value }));
    },
  });
}

function setOptions(turn: Turn, given: Record<string, unknown>): void {
  const options = optionsOf(turn.rules);
  checkKeys(
    given,
    options.map(([key]) => key),
  );
  refuseIf(Object.keys(given).length === 0 && m('core.noOptionGiven'));
  const notes: Text[] = [];
  for (const [key, { param }] of options.filter(([key]) => key in given)) {
    const value = checkValue(param, given[key], turn.state);
    if (value !== optionOf(turn.state, key)) turn.emit({ type: 'optionsSet', options: { [key]: value } });
    notes.push(describeValue(param, value));
  }
  turn.say(joined(notes.map(stopped)));
  turn.label = joined(notes, ', ');
}

/** `set dying 10m`: one verb for each option that has a chat word. */
export function optionVerbs(rules: RuleSet): Verb[] {
  return optionsOf(rules).flatMap(([key, { word, param }]) =>
    word === undefined
      ? []
      : verb({
          name: `set ${word}`,
          example: `set ${word} 10m`,
          params: { value: param },
          decide: (turn, { value }) => setOptions(turn, { [key]: value }),
        }),
  );
}

export const correctionVerbs: Verb[] = [
  verb({
    name: 'correct',
    corrects: true,
    words: [],
    params: { who: character(), changes: changes(m('core.changes')) },
    decide(turn, args) {
      const original = turn.character(args.who);
      const { character, notes, secrets } = correctedCopy(turn, original, args.changes);
      refuseIf(notes.length + secrets.length === 0 && m('core.howAlreadyStands', { name: original.name }));
      turn.label = m('core.correctionTo', { name: original.name });
      turn.say(stopped(sentences([m('core.corrected', { name: original.name }), ...notes])));
      for (const secret of secrets) turn.whisper(stopped(secret));
      const { name, status } = character;
      if (status === 'dead' && original.status !== status) turn.record('died', character, m('core.deadByGm', { name }));
      if (status === 'dying' && original.status !== status)
        turn.record('fell', character, m('core.dyingByGm', { name }));
      turn.emit({ type: 'corrected', character });
    },
  }),
  verb({
    name: 'options',
    words: [],
    params: { changes: changes(m('core.changes')) },
    decide: (turn, args) => setOptions(turn, args.changes),
  }),
];
