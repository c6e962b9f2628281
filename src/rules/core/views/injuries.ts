// How injuries are shown, and the buttons and fields for them.

import { capitalized, m, sentences, type Text } from '../../../messages/text.ts';
import { type Badge, FOR_GOOD, type Move } from '../model/display.ts';
import { type Field, field } from '../model/fields.ts';
import { LIMITS } from '../model/limits.ts';
import { flag, number, type Param, text } from '../model/params.ts';
import { refuseIf } from '../model/refusal.ts';
import { type Character, type GameState, type Injury, idsOf, isFromTable, present, whyDead } from '../model/state.ts';
import { forParty } from './buttons.ts';

export function badgeOf({ kind, effect = '', note, restDaysLeft }: Injury): Badge {
  const detail = sentences([note, effect]);
  const [label, short] =
    restDaysLeft === null
      ? [kind, kind]
      : [m('core.injuryWithDays', { kind, restDaysLeft }), m('core.injuryShort', { kind, days: restDaysLeft })];
  return { icon: 'wound', tone: 'hurt', label, short, gravity: restDaysLeft ?? FOR_GOOD, ...(detail && { detail }) };
}

export function daysLeft({ restDaysLeft }: Injury): Text {
  return restDaysLeft === null ? m('core.restWillNot') : m('core.restLeft', { restDaysLeft });
}

/** What tells an injury from another of its kind, on a button. */
export function hintOf(injury: Injury): Text {
  return injury.note || daysLeft(injury);
}

export function restMoves(state: GameState): Move[] {
  const form = { args: { days: 1, who: idsOf(present(state)) }, inputs: ['days', 'who'] };
  return forParty(present(state), { verb: 'rest', ...form, label: m('core.daysOfRest'), icon: 'sun', main: true });
}

export function whyNoMoreInjuries(character: Character): Text | null {
  const full = character.injuries.length >= LIMITS.injuries;
  return whyDead(character) ?? (full ? m('core.injuriesFull', { most: LIMITS.injuries, name: character.name }) : null);
}

export function noteMove({ id: injury, note }: Injury, label: Text): Move {
  return { verb: 'note', args: { injury, note }, inputs: ['note'], label, icon: 'book' };
}

/** For those from tables. A rule set gives the buttons for its own. */
export function injuryMoves({ status, injuries }: Character): Move[] {
  return (status === 'dead' ? [] : injuries.filter(isFromTable)).flatMap((one): Move[] => {
    const { id: injury, kind } = one;
    const hint = capitalized(hintOf(one));
    return [
      { verb: 'mend', args: { injury }, label: m('core.heal', { kind }), hint, icon: 'heal' },
      { ...noteMove(one, m('core.noteKind', { kind })), hint },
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
export function healingFields(injury: Injury, title: Text): Field[] {
  const days = number(m('core.daysField', { title }), 0, LIMITS.days);
  return [
    injuryField(injury, 'days', days, injury.restDaysLeft ?? 0, (one, left) =>
      Object.assign(one, { restDaysLeft: left || null }),
    ),
    injuryField(injury, 'note', text(m('core.noteField', { title })), injury.note, (one, note) =>
      Object.assign(one, { note }),
    ),
    field(`${injury.id} removed`, flag(m('core.removeField', { title })), false, (draft) => {
      draft.injuries = draft.injuries.filter(({ id }) => id !== injury.id);
    }),
  ];
}

export function tableInjuryFields(injury: Injury, title: Text): Field[] {
  const effect = text(m('core.effectField', { title }), LIMITS.rowEffect);
  return [
    injuryField(injury, 'kind', text(title, LIMITS.rowName), injury.kind, (one, kind) => {
      refuseIf(kind === '' && m('core.injuryNeedsName'));
      one.kind = kind;
    }),
    injuryField(injury, 'effect', effect, injury.effect ?? '', (one, effect) => Object.assign(one, { effect })),
    ...healingFields(injury, title),
  ];
}
