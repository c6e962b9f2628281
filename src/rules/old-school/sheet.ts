import { capitalized, gameWord, m, sentences } from '../../messages/text.ts';
import { type Badge, type CardFace, FOR_GOOD } from '../core/model/display.ts';
import { type Field, sheetField } from '../core/model/fields.ts';
import { choice, flag, number, type Param, text } from '../core/model/params.ts';
import { healingFields, injuryField } from '../core/views/injuries.ts';
import {
  type Adventurer,
  daysToHeal,
  KINDS,
  type OldSchool,
  type OwnInjury,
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
  const title = m('oldSchool.injuryPlace', { place });
  const edit = <T>(
    key: 'kind' | 'side' | 'severity',
    param: Param<T>,
    write: (one: OwnInjury, value: T) => void,
  ): Field => injuryField(injury, key, param, injury[key] as T, (one, value) => write(one as OwnInjury, value));
  const side = edit(
    'side',
    choice(m('oldSchool.whichArmTitle', { title }), SIDES),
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
    edit('severity', choice(m('oldSchool.severityTitle', { title }), SEVERITIES), (one, severity) =>
      Object.assign(one, { severity, restDaysLeft: daysToHeal(one.kind, severity) }),
    ),
    ...healingFields(injury, title),
  ];
}

export function fields(one: Adventurer): Field<OldSchool>[] {
  return [
    sheetField(one.sheet, 'level', number(m('oldSchool.level'), 0, 99)),
    sheetField(one.sheet, 'save', number(m('oldSchool.saveAgainstParalysis'), 1, 20)),
    sheetField(one.sheet, 'helpless', flag(m('oldSchool.helpless'))),
    sheetField(one.sheet, 'changed', flag(m('oldSchool.changedForGood'))),
    sheetField(one.sheet, 'change', text(m('oldSchool.howChanged'))),
    ...ownInjuries(one).flatMap((injury, i) => injuryFields(injury, i + 1)),
  ];
}

function badgeOf(injury: OwnInjury): Badge {
  const { kind, severity, restDaysLeft, note } = injury;
  const [days, heals] = [restDaysLeft ?? 0, restDaysLeft !== null];
  return {
    icon: WOUNDS[kind].icon,
    label: m('oldSchool.badge', { place: placeOf(injury), severity: gameWord(severity), heals, days }),
    short: m('oldSchool.badgeShort', { kind: capitalized(gameWord(kind)), heals, days }),
    tone: severity === 'minor' ? 'hurt' : 'deadly',
    gravity: kind === 'cosmetic' ? 0 : (restDaysLeft ?? FOR_GOOD),
    detail: sentences([note, WOUNDS[kind].effect]),
  };
}

export function card(one: Adventurer): CardFace {
  const { level, save, helpless, changed, change } = one.sheet;
  const changedBadge: Badge[] = changed
    ? [
        {
          icon: 'mask',
          label: m('oldSchool.changed'),
          tone: 'gold',
          gravity: 2 * FOR_GOOD,
          ...(change && { detail: change }),
        },
      ]
    : [];
  return {
    ...(helpless &&
      one.status !== 'dead' && { state: { icon: 'bone', label: m('oldSchool.helpless'), tone: 'deadly' } }),
    caption: m('oldSchool.levelCaption', { level }),
    scores: [{ label: m('oldSchool.saveAgainstParalysis'), value: String(save) }],
    badges: [...ownInjuries(one).map(badgeOf), ...changedBadge],
    published: { level, save, helpless, changed, change },
  };
}
