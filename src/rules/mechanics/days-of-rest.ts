// O18: days of rest, for every rule set whose injuries heal with them.

import type { Turn } from '../core/engine/turn.ts';
import type { Move } from '../core/model/display.ts';
import type { WoundEvent } from '../core/model/events.ts';
import { LIMITS } from '../core/model/limits.ts';
import { character, characters, days, flag, number, offChat, optional, text } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import { type Field, field, type Tale, type Verb, verbsFor } from '../core/model/rule-set.ts';
import {
  type Character,
  type CharacterId,
  type GameState,
  idsOf,
  present,
  type RuleTypes,
  type Wound,
  whyDead,
} from '../core/model/state.ts';
import { counted, namesOf, stopped } from '../core/model/words.ts';

export interface Healing {
  id: string;
  /** Null if rest never heals it. */
  restDaysLeft: number | null;
  note: string;
}

export type HealingEvent<Injury> =
  | { type: 'injured'; who: CharacterId; injury: Injury }
  | { type: 'daysRested'; who: CharacterId; days: number }
  | { type: 'mended'; who: CharacterId; injury: string }
  | { type: 'noted'; who: CharacterId; injury: string; note: string };

type HealingTypes = RuleTypes & { sheet: { injuries: Healing[] } };

export function applyHealing<Injury extends Healing>(sheet: { injuries: Injury[] }, event: HealingEvent<Injury>): void {
  if (event.type === 'injured') sheet.injuries.push(event.injury);
  if (event.type === 'mended') sheet.injuries = sheet.injuries.filter(({ id }) => id !== event.injury);
  for (const injury of sheet.injuries) {
    if (event.type === 'noted' && injury.id === event.injury) injury.note = event.note;
    if (event.type === 'daysRested' && injury.restDaysLeft !== null)
      injury.restDaysLeft = Math.max(0, injury.restDaysLeft - event.days);
  }
}

const isHealed = ({ restDaysLeft }: Healing): boolean => restDaysLeft === 0;
const factOf = (id: string): string => `injury ${id}.`;

export function healingTale(any: { type: string }): Tale | undefined {
  const event = any as HealingEvent<Healing> | WoundEvent;
  if (event.type === 'injured' || event.type === 'wounded') return { kind: 'injury', begins: factOf(event.injury.id) };
  if (event.type === 'mended' || event.type === 'woundMended') return { kind: 'healing', ends: [factOf(event.injury)] };
  return event.type === 'noted' || any.type === 'changed' ? { kind: 'note' } : undefined;
}

export function healingFacts({ injuries = [] }: { injuries?: Healing[] }): string[] {
  return injuries.map(({ id }) => factOf(id));
}

export function daysLeft({ restDaysLeft }: Healing): string {
  return restDaysLeft === null ? 'rest will not heal it' : `${counted(restDaysLeft, 'day')} of rest`;
}

/** What tells an injury from another of its kind, on a button. */
export function hintOf(injury: Healing): string {
  return injury.note || daysLeft(injury);
}

export function whyNoMoreInjuries(character: Character<HealingTypes>): string | null {
  const full = character.sheet.injuries.length >= LIMITS.injuries;
  return (
    whyDead(character) ??
    (full ? `The limit is ${LIMITS.injuries} injuries, and ${character.name} has them all. Heal one first.` : null)
  );
}

export function mendWound<K extends RuleTypes>(
  turn: Turn<K>,
  { id: who, name }: Character<K>,
  { id, kind }: Wound,
): void {
  turn.emit({ type: 'woundMended', who, injury: id });
  turn.say(stopped(`Healed for ${name}: ${kind}`));
}

/** `rest 3d [Ana …]`, for injuries from a table. With `mend`, which takes one away, for the sheet's own too. */
export function restVerb<K extends HealingTypes>(
  mend?: (turn: Turn<K>, character: Character<K>, injury: K['sheet']['injuries'][number]) => void,
): Verb<K> {
  const ownOf = ({ sheet }: Character<K>): Healing[] => (mend ? sheet.injuries : []);
  return verbsFor<K>()({
    name: 'rest',
    example: 'rest 3d Ana',
    params: { days: days('Days of rest'), who: optional(characters('Who rests')) },
    decide(turn, { days, who }) {
      const resting = Array.isArray(who) ? who.map((id) => turn.living(id)) : present(turn.state);
      refuseIf(resting.length === 0 && 'Nobody is there to rest. Use add or back first.');
      const name = resting.length > 2 ? 'The party' : namesOf(resting);
      turn.say(`${counted(days, 'day')} of rest for ${namesOf(resting)}.`);
      const healed = resting.flatMap((character) =>
        [...ownOf(character), ...(character.wounds ?? [])].filter(
          ({ restDaysLeft }) => restDaysLeft !== null && restDaysLeft <= days,
        ),
      );
      const detail =
        healed.length > 0 ? `${counted(healed.length, 'injury heals', 'injuries heal')}` : 'Nothing heals yet';
      turn.show({
        kind: 'banner',
        motif: 'refresh',
        name,
        verdict: { icon: 'sun', label: `${counted(days, 'day')} of rest`, tone: 'good', detail },
      });
      for (const character of resting) {
        turn.emit({ type: 'daysRested', who: character.id, days } as K['event']);
        for (const injury of ownOf(character).filter(isHealed)) mend?.(turn, character, injury);
        for (const wound of character.wounds?.filter(isHealed) ?? []) mendWound(turn, character, wound);
      }
    },
  });
}

export function restMoves(state: GameState): Move[] {
  const who = idsOf(present(state));
  return who.length > 0
    ? [
        {
          verb: 'rest',
          args: { days: 1, who },
          inputs: ['days', 'who'],
          among: who,
          label: 'Days of rest',
          icon: 'sun',
          main: true,
        },
      ]
    : [];
}

/** `note Ana a cracked rib`, on the latest injury unless a page names another. */
export function noteVerb<K extends HealingTypes>(nameOf: (injury: K['sheet']['injuries'][number]) => string): Verb<K> {
  return verbsFor<K>()({
    name: 'note',
    example: 'note Ana a cracked rib',
    open: 'player',
    params: { who: character(), injury: offChat(optional(text('The injury’s id'))), note: text('A note') },
    decide(turn, { who, injury: id, note }) {
      const { name, sheet } = turn.living(who);
      const injury = sheet.injuries.filter((one) => (id ?? one.id) === one.id).at(-1);
      if (!injury) refuse('not_now', `${name} has no such injury. Use status to see what they have.`);
      turn.emit({ type: 'noted', who, injury: injury.id, note } as K['event']);
      turn.label = `The note on ${name}’s ${nameOf(injury)}`;
      turn.say(`Noted on ${name}’s ${nameOf(injury)}: ${note || 'nothing'}`);
    },
  });
}

/** Gives the list in which a character keeps an injury. */
export type Holder<K extends RuleTypes, Injury = Healing> = (character: Character<K>) => Injury[];

/** G7: what can be corrected of any injury that rest may heal. */
export function healingFields<K extends RuleTypes>(
  { id, restDaysLeft, note }: Healing,
  title: string,
  held: Holder<K>,
): Field<K>[] {
  const change = (draft: Character<K>, changes: Partial<Healing>): void => {
    for (const injury of held(draft)) if (injury.id === id) Object.assign(injury, changes);
  };
  return [
    field<K, number>(
      `${id} days`,
      number(`${title}: days of rest left, or 0 for never`, 0, LIMITS.days),
      restDaysLeft ?? 0,
      (draft, days) => change(draft, { restDaysLeft: days || null }),
    ),
    field<K, string>(`${id} note`, text(`${title}: note`), note, (draft, note) => change(draft, { note })),
    field<K, boolean>(`${id} removed`, flag(`${title}: remove it`), false, (draft) => {
      held(draft).splice(
        held(draft).findIndex((injury) => injury.id === id),
        1,
      );
    }),
  ];
}
