import { type Badge, FOR_GOOD } from '../core/model/display.ts';
import { choice, flag, number, text } from '../core/model/params.ts';
import { type CardFace, type Field, field } from '../core/model/rule-set.ts';
import { capitalized, counted, sentences } from '../core/model/words.ts';
import { healingFields } from '../mechanics/days-of-rest.ts';
import {
  type Adventurer,
  daysToHeal,
  type Injury,
  KINDS,
  type OldSchool,
  placeOf,
  SEVERITIES,
  type Sheet,
  SIDES,
  WOUNDS,
} from './model.ts';

export function newSheet(): Sheet {
  return { level: 1, save: 14, injuries: [], helpless: false, changed: false, change: '', owed: null };
}

function injuryFields(injury: Injury, place: number): Field<OldSchool>[] {
  const title = `Injury ${place}`;
  const edit =
    <T>(change: (injury: Injury, value: T) => void) =>
    ({ sheet }: Adventurer, value: T): void => {
      for (const one of sheet.injuries) if (one.id === injury.id) change(one, value);
    };
  return [
    field<OldSchool, Injury['kind']>(
      `${injury.id} kind`,
      choice(title, KINDS),
      injury.kind,
      edit((one, kind) => {
        if (one.severity === 'permanent') one.restDaysLeft = daysToHeal(kind, one.severity);
        one.kind = kind;
        if (kind === 'arm') one.side = 'sword';
        else delete one.side;
      }),
    ),
    ...(injury.side
      ? [
          field<OldSchool, typeof injury.side>(
            `${injury.id} side`,
            choice(`${title}: which arm`, SIDES),
            injury.side,
            edit((one, side) => one.side && Object.assign(one, { side })),
          ),
        ]
      : []),
    field<OldSchool, Injury['severity']>(
      `${injury.id} severity`,
      choice(`${title}: severity`, SEVERITIES),
      injury.severity,
      edit((one, severity) => Object.assign(one, { severity, restDaysLeft: daysToHeal(one.kind, severity) })),
    ),
    ...healingFields<OldSchool>(injury, title, (draft) => draft.sheet.injuries),
  ];
}

export function fields({ sheet }: Adventurer): Field<OldSchool>[] {
  const plain = <Key extends 'level' | 'save' | 'helpless' | 'changed' | 'change'>(
    key: Key,
    param: Field['param'],
  ): Field<OldSchool> =>
    field<OldSchool, unknown>(key, param, sheet[key], (draft, value) => Object.assign(draft.sheet, { [key]: value }));
  return [
    plain('level', number('Level', 0, 99)),
    plain('save', number('Save against paralysis', 1, 20)),
    plain('helpless', flag('Helpless')),
    plain('changed', flag('Changed for good')),
    plain('change', text('How they have changed')),
    ...sheet.injuries.flatMap((injury, i) => injuryFields(injury, i + 1)),
  ];
}

function badgeOf(injury: Injury): Badge {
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

export function card({ sheet, status }: Adventurer): CardFace {
  const { level, save, helpless, changed, change, injuries } = sheet;
  const changedBadge: Badge[] = changed
    ? [{ icon: 'mask', label: 'Changed', tone: 'gold', gravity: 2 * FOR_GOOD, ...(change && { detail: change }) }]
    : [];
  return {
    ...(helpless && status !== 'dead' && { state: { icon: 'bone', label: 'Helpless', tone: 'deadly' } }),
    caption: `Level ${level}`,
    scores: [{ label: 'Save against paralysis', value: String(save) }],
    badges: [...injuries.map(badgeOf), ...changedBadge],
    meters: [],
    facts: { level, save, helpless, changed, change, injuries },
  };
}
