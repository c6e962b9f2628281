// G7 and the table's options: the GM writes a value in directly.

import type { Turn } from '../engine/turn.ts';
import { copy } from '../model/game.ts';
import { LIMITS } from '../model/limits.ts';
import { rename } from '../model/names.ts';
import { changes, character, choice, duration, type Param, text } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import {
  type Field,
  field,
  type Library,
  type Option,
  OWN_TABLE,
  type Rulebook,
  type RuleSet,
  type Verb,
  verbsFor,
} from '../model/rule-set.ts';
import { type Character, type GameState, type RuleTypes, remainingMs, STATUSES } from '../model/state.ts';
import { listed, quoted, sentences, spoken, stopped } from '../model/words.ts';
import { checkValue } from './arguments.ts';
import { woundFields } from './injuries.ts';

const verb = verbsFor<RuleTypes>();

export function fieldsOf(book: Rulebook, state: GameState, character: Character, now: number): Field[] {
  const rules = book.rulesOf(state);
  const left = remainingMs(character, now);
  const timeLeft = field('remainingMs', duration('Time left'), left ?? 0, (draft, ms) => {
    if (draft.countdown) draft.countdown = { deadline: now + ms, lengthMs: Math.max(ms, draft.countdown.lengthMs) };
  });
  return [
    field('name', text('Name', LIMITS.name), character.name, (draft, name) => rename(book, state, draft, name)),
    field('status', choice('Status', STATUSES), character.status, (draft, status) => {
      const lengthMs = status === 'dying' || status === 'resting' ? rules.countdownFor(state, status) : null;
      draft.status = status;
      draft.countdown = lengthMs === null ? null : { deadline: now + lengthMs, lengthMs };
    }),
    ...(left === null ? [] : [timeLeft]),
    ...rules.fields(character, now, state),
    ...(character.wounds ?? []).flatMap((wound, i) =>
      woundFields(wound, `Injury ${i + 1} from a table`, (draft) => draft.wounds ?? []),
    ),
  ];
}

export function describeValue({ label, kind }: Param, value: unknown): string {
  if (kind === 'rows') return `${label} is replaced`;
  if (kind === 'duration') return `${label}: ${spoken(value as number)}`;
  if (kind === 'flag') return `${label}: ${value ? 'yes' : 'no'}`;
  return `${label}: ${value === '' ? 'none' : value}`;
}

function checkKeys(given: Record<string, unknown>, keys: string[]): void {
  const stray = Object.keys(given).find((key) => !keys.includes(key));
  if (stray !== undefined) refuse('bad_argument', `There is no ${quoted(stray)} to change. Try ${listed(keys, 'or')}.`);
}

/** A copy of the character with the given fields written in, and words for each one that differs. */
export function correctedCopy<K extends RuleTypes>(
  turn: Turn<K>,
  original: Character<K>,
  given: Record<string, unknown>,
): { character: Character<K>; notes: string[]; secrets: string[] } {
  const fields = fieldsOf(turn.book, turn.state, original, turn.now);
  checkKeys(
    given,
    fields.map(({ key }) => key),
  );
  const character = copy(original);
  const notes: string[] = [];
  const secrets: string[] = [];
  for (const { key, param, value, secret, write } of fields.filter(({ key }) => key in given)) {
    const checked = checkValue(param, given[key], turn.state);
    if (checked === value) continue;
    write(character, checked as never);
    (secret ? secrets : notes).push(describeValue(param, checked));
  }
  turn.rules.tidyCorrection?.(character);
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
    params: { who: character(), field: choice('What to set', keys), value: param },
    decide(turn, { who, field, value }) {
      const original = turn.living(who);
      guard?.(original, field, value);
      const { character, notes } = correctedCopy(turn, original, { [field]: value });
      if (notes.length > 0) turn.emit({ type: 'corrected', character });
      turn.say(`Set ${original.name}’s ${field} to ${value}.`);
    },
  });
}

export function optionsOf(rules: RuleSet): [string, Option<unknown>][] {
  return Object.entries(rules.options);
}

/** C5: the library's own table, as the option in which these rules hold it, if they do. */
export function ownTableFor(rules: RuleSet, library: Library): Record<string, unknown> | undefined {
  const [option] = optionsOf(rules).find(([, { param }]) => param.kind === 'rows') ?? [];
  const own = option && library.table(OWN_TABLE);
  return option && own ? { [option]: own } : undefined;
}

function setOptions(turn: Turn, given: Record<string, unknown>): void {
  const options = optionsOf(turn.rules);
  checkKeys(
    given,
    options.map(([key]) => key),
  );
  refuseIf(Object.keys(given).length === 0 && 'No option was given. Choose one to change.');
  const notes: string[] = [];
  for (const [key, { param }] of options.filter(([key]) => key in given)) {
    const value = checkValue(param, given[key], turn.state);
    if (value !== (turn.state.options as Record<string, unknown>)[key])
      turn.emit({ type: 'optionsSet', options: { [key]: value } });
    notes.push(describeValue(param, value));
  }
  turn.say(`${notes.join('. ')}.`);
  turn.label = notes.join(', ');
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
    words: [],
    example: '',
    params: { who: character(), changes: changes('Changes') },
    decide(turn, args) {
      const original = turn.character(args.who);
      const { character, notes, secrets } = correctedCopy(turn, original, args.changes);
      refuseIf(
        notes.length + secrets.length === 0 && `That is how ${original.name} already stands. Change a field first.`,
      );
      turn.correction = true;
      turn.label = `Correction to ${original.name}`;
      turn.say(stopped(sentences([`Corrected ${original.name}`, ...notes])));
      for (const secret of secrets) turn.whisper(stopped(secret));
      if (character.status === 'dead' && original.status !== 'dead') {
        turn.highlights.push({
          motif: 'death',
          character: character.id,
          name: character.name,
          text: `${character.name} is dead, by the GM’s ruling.`,
        });
      }
      turn.emit({ type: 'corrected', character, was: copy(original) });
    },
  }),
  verb({
    name: 'options',
    words: [],
    example: '',
    params: { changes: changes('Changes') },
    decide: (turn, args) => setOptions(turn, args.changes),
  }),
];
