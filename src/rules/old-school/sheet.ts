import type { CardFace } from '../core/model/display.ts';
import { type Badge, FOR_GOOD } from '../core/model/display.ts';
import type { Field } from '../core/model/fields.ts';
import { field } from '../core/model/fields.ts';
import type { Param } from '../core/model/params.ts';
import { choice, flag, number, text } from '../core/model/params.ts';
import { capitalized, counted, sentences } from '../core/model/words.ts';
import { healingFields, injuryField } from '../core/views/injuries.ts';
import type { OwnInjury } from './model.ts';
import {
  type Adventurer,
  daysToHeal,
  KINDS,
  type OldSchool,
  ownInjuries,
  placeOf,
  SEVERITIES,
  type Sheet,
  SIDES,
  WOUNDS,
} from './model.ts';

export function newSheet(): Sheet {
  return { level: 1, save: 14, helpless: false, changed: false, change: '', owed: null };
}

function injuryFields(injury: OwnInjury, place: number): Field[] {
  const title = `Injury ${place}`;
  const edit = <T>(
    key: 'kind' | 'side' | 'severity',
    param: Param<T>,
    write: (one: OwnInjury, value: T) => void,
  ): Field => injuryField(injury, key, param, injury[key] as T, (one, value) => write(one as OwnInjury, value));
  const side = edit(
    'side',
    choice(`${title}: which arm`, SIDES),
    (one, side) => one.side && Object.assign(one, { side }),
  );
  return [
    edit('kind', choice(title, KINDS), (one, kind) => {
      if (one.severity === 'permanent') one.restDaysLeft = daysToHeal(kind, one.severity);
      one.kind = kind;
      if (kind === 'arm') one.side = 'sword';
      else delete one.side;
    }),
    ...(injury.side ? [side] : []),
    edit('severity', choice(`${title}: severity`, SEVERITIES), (one, severity) =>
      Object.assign(one, { severity, restDaysLeft: daysToHeal(one.kind, severity) }),
    ),
    ...healingFields(injury, title),
  ];
}

export function fields(one: Adventurer): Field<OldSchool>[] {
  const plain = <Key extends 'level' | 'save' | 'helpless' | 'changed' | 'change'>(
    key: Key,
    param: Field['param'],
  ): Field<OldSchool> =>
    field<OldSchool, unknown>(key, param, one.sheet[key], (draft, value) =>
      Object.assign(draft.sheet, { [key]: value }),
    );
  return [
    plain('level', number('Level', 0, 99)),
    plain('save', number('Save against paralysis', 1, 20)),
    plain('helpless', flag('Helpless')),
    plain('changed', flag('Changed for good')),
    plain('change', text('How they have changed')),
    ...ownInjuries(one).flatMap((injury, i) => injuryFields(injury, i + 1)),
  ];
}

function badgeOf(injury: OwnInjury): Badge {
  const { kind, severity, restDaysLeft, note } = injury;
  const time = restDaysLeft === null ? '' : `, ${counted(restDaysLeft, 'day')}`;
  return {
    icon: WOUNDS[kind].icon,
    label: `${placeOf(injury)}: ${severity}${time}`,
    short: `${capitalized(kind)} ${restDaysLeft === null ? 'for good' : `${restDaysLeft}d`}`,
    tone: severity === 'minor' ? 'hurt' : 'deadly',
    gravity: kind === 'cosmetic' ? 0 : (restDaysLeft ?? FOR_GOOD),
    detail: sentences([note, WOUNDS[kind].effect]),
  };
}

export function card(one: Adventurer): CardFace {
  const { level, save, helpless, changed, change } = one.sheet;
  const changedBadge: Badge[] = changed
    ? [{ icon: 'mask', label: 'Changed', tone: 'gold', gravity: 2 * FOR_GOOD, ...(change && { detail: change }) }]
    : [];
  return {
    ...(helpless && one.status !== 'dead' && { state: { icon: 'bone', label: 'Helpless', tone: 'deadly' } }),
    caption: `Level ${level}`,
    scores: [{ label: 'Save against paralysis', value: String(save) }],
    badges: [...ownInjuries(one).map(badgeOf), ...changedBadge],
    published: { level, save, helpless, changed, change },
  };
}
