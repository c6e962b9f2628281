// C5: injuries from a table, and how they are shown, corrected and healed.

import { type Holder, healingFields, hintOf, mendWound } from '../../mechanics/days-of-rest.ts';
import type { Turn } from '../engine/turn.ts';
import { type Badge, FOR_GOOD, type Move } from '../model/display.ts';
import { LIMITS } from '../model/limits.ts';
import { character, offChat, optional, text } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type Field, field, type Verb, verbsFor } from '../model/rule-set.ts';
import type { Character, RuleTypes, Wound } from '../model/state.ts';
import { nameKey } from '../model/text.ts';
import { capitalized, counted, listed, quoted, sentences } from '../model/words.ts';

export function badgeOf({ kind, effect, note, restDaysLeft }: Wound): Badge {
  const detail = sentences([note, effect]);
  const [label, short] =
    restDaysLeft === null ? [kind, kind] : [`${kind}, ${counted(restDaysLeft, 'day')}`, `${kind} ${restDaysLeft}d`];
  return { icon: 'wound', tone: 'hurt', label, short, gravity: restDaysLeft ?? FOR_GOOD, ...(detail && { detail }) };
}

export function woundFields<K extends RuleTypes>(wound: Wound, title: string, held: Holder<K, Wound>): Field<K>[] {
  const wording = (key: 'kind' | 'effect', label: string, most: number): Field<K> =>
    field<K, string>(`${wound.id} ${key}`, text(label, most), wound[key], (draft, words) => {
      refuseIf(key === 'kind' && words === '' && 'An injury needs a name. Remove it if it is gone.');
      for (const one of held(draft)) if (one.id === wound.id) one[key] = words;
    });
  return [
    wording('kind', title, LIMITS.rowName),
    wording('effect', `${title}: effect`, LIMITS.rowEffect),
    ...healingFields<K>(wound, title, held),
  ];
}

/** The one that is meant by its id, its name or the start of that. With one kind, nothing need be said. */
export function woundMeant(name: string, wounds: Wound[], kind: string = '', id?: string): Wound {
  refuseIf(
    wounds.length === 0 &&
      `${name} has no such injury${kind && ` as ${quoted(kind)}`}. Use status to see what they have.`,
  );
  const begun = wounds.filter((one) => (id ?? one.id) === one.id && nameKey(one.kind).startsWith(nameKey(kind)));
  const [wound] = [
    ...begun.filter((one) => nameKey(one.kind) === nameKey(kind)),
    ...(new Set(begun.map(({ kind }) => kind)).size === 1 ? begun : []),
  ];
  const kinds = listed([...new Set(wounds.map(({ kind }) => kind))], 'or');
  return wound ?? refuse('not_now', `Say which of ${name}’s injuries you mean: ${kinds}.`);
}

export function healWound<K extends RuleTypes>(turn: Turn<K>, hero: Character<K>, kind?: string, id?: string): void {
  mendWound(turn, hero, woundMeant(hero.name, hero.wounds ?? [], kind, id));
}

export function woundMoves({ id: who, status, wounds = [] }: Character): Move[] {
  return (status === 'dead' ? [] : wounds).map((one) => ({
    verb: 'mend',
    args: { who, injury: one.id },
    label: `Heal: ${one.kind}`,
    hint: capitalized(hintOf(one)),
    icon: 'heal',
  }));
}

export const HEAL_PARAMS = {
  who: character(),
  kind: optional(text('Which injury', LIMITS.rowName)),
  injury: offChat(optional(text('The injury’s id'))),
};

/** In chat it comes after the rule set's own `heal`. */
export const mendVerb: Verb = verbsFor<RuleTypes>()({
  name: 'mend',
  words: ['heal'],
  example: 'heal Ana broken arm',
  params: HEAL_PARAMS,
  decide: (turn, { who, kind, injury }) => healWound(turn, turn.living(who), kind, injury),
});
