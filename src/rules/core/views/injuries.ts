// How injuries are shown, and the buttons and fields for them.

import type { Badge, Move } from '../model/display.ts';
import { FOR_GOOD } from '../model/display.ts';
import type { Field } from '../model/fields.ts';
import { field } from '../model/fields.ts';
import { LIMITS } from '../model/limits.ts';
import type { Param } from '../model/params.ts';
import { flag, number, text } from '../model/params.ts';
import { refuseIf } from '../model/refusal.ts';
import type { Character, GameState, Injury } from '../model/state.ts';
import { idsOf, isFromTable, present, whyDead } from '../model/state.ts';
import { capitalized, counted, sentences } from '../model/words.ts';

export function badgeOf({ kind, effect = '', note, restDaysLeft }: Injury): Badge {
  const detail = sentences([note, effect]);
  const [label, short] =
    restDaysLeft === null ? [kind, kind] : [`${kind}, ${counted(restDaysLeft, 'day')}`, `${kind} ${restDaysLeft}d`];
  return { icon: 'wound', tone: 'hurt', label, short, gravity: restDaysLeft ?? FOR_GOOD, ...(detail && { detail }) };
}

export function daysLeft({ restDaysLeft }: Injury): string {
  return restDaysLeft === null ? 'rest will not heal it' : `${counted(restDaysLeft, 'day')} of rest`;
}

/** What tells an injury from another of its kind, on a button. */
export function hintOf(injury: Injury): string {
  return injury.note || daysLeft(injury);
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

export function whyNoMoreInjuries(character: Character): string | null {
  const full = character.injuries.length >= LIMITS.injuries;
  return (
    whyDead(character) ??
    (full ? `The limit is ${LIMITS.injuries} injuries, and ${character.name} has them all. Heal one first.` : null)
  );
}

/** For those from tables. A rule set gives the buttons for its own. */
export function injuryMoves({ id: who, status, injuries }: Character): Move[] {
  return (status === 'dead' ? [] : injuries.filter(isFromTable)).flatMap((one): Move[] => {
    const { id: injury, kind, note } = one;
    const hint = capitalized(hintOf(one));
    return [
      { verb: 'mend', args: { who, injury }, label: `Heal: ${kind}`, hint, icon: 'heal' },
      { verb: 'note', args: { who, injury, note }, inputs: ['note'], label: `Note: ${kind}`, hint, icon: 'book' },
    ];
  });
}

/** G7: one thing about an injury that the GM can correct. */
export function injuryField<T>(
  { id }: Injury,
  key: string,
  param: Param<T>,
  value: T,
  write: (injury: Injury, value: T) => void,
): Field {
  return field(`${id} ${key}`, param, value, ({ injuries }, given) => {
    for (const one of injuries) if (one.id === id) write(one, given);
  });
}

/** What can be corrected of any injury that rest may heal. */
export function healingFields(injury: Injury, title: string): Field[] {
  const days = number(`${title}: days of rest left, or 0 for never`, 0, LIMITS.days);
  return [
    injuryField(injury, 'days', days, injury.restDaysLeft ?? 0, (one, left) =>
      Object.assign(one, { restDaysLeft: left || null }),
    ),
    injuryField(injury, 'note', text(`${title}: note`), injury.note, (one, note) => Object.assign(one, { note })),
    field(`${injury.id} removed`, flag(`${title}: remove it`), false, (draft) => {
      draft.injuries = draft.injuries.filter(({ id }) => id !== injury.id);
    }),
  ];
}

export function tableInjuryFields(injury: Injury, title: string): Field[] {
  const effect = text(`${title}: effect`, LIMITS.rowEffect);
  return [
    injuryField(injury, 'kind', text(title, LIMITS.rowName), injury.kind, (one, kind) => {
      refuseIf(kind === '' && 'An injury needs a name. Remove it if it is gone.');
      one.kind = kind;
    }),
    injuryField(injury, 'effect', effect, injury.effect ?? '', (one, effect) => Object.assign(one, { effect })),
    ...healingFields(injury, title),
  ];
}
