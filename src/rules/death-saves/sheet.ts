import { gameWord, m } from '../../messages/text.ts';
import type { Reader } from '../core/model/counters.ts';
import { type Badge, type CardFace, FOR_GOOD, type Meter } from '../core/model/display.ts';
import { type Field, field, sheetField } from '../core/model/fields.ts';
import { choice, number } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { healthOf, hitPointFields } from '../mechanics/hit-point-views.ts';
import {
  type DeathSaves,
  EDGES,
  FATAL_EXHAUSTION,
  type Hero,
  isSecret,
  maximumOf,
  NEEDED,
  type Table,
} from './model.ts';
import { BONUS, standingOf } from './saves.ts';

function badgesOf({ status, sheet }: Hero, secret: boolean): Badge[] {
  const { exhaustion, failures, hidden } = sheet;
  const standing = status === 'dying' && standingOf(sheet);
  const all: (Badge | false)[] = [
    exhaustion > 0 && { icon: 'hourglass', tone: 'hurt', label: m('deathSaves.exhaustionLevel', { exhaustion }) },
    status !== 'dying' &&
      failures > 0 && { icon: 'cross', tone: 'deadly', label: m('deathSaves.failedSaves', { failures }) },
    !!standing && { icon: 'star', tone: 'gold', label: m('deathSaves.toSave', { standing }) },
    secret && {
      icon: 'mask',
      tone: 'plain',
      label:
        hidden.length > 0 ? m('deathSaves.secretSaveCount', { count: hidden.length }) : m('deathSaves.secretSaves'),
    },
  ];
  // Each bears on the next save, which an old injury does not.
  return status === 'dead' ? [] : all.flatMap((badge) => (badge ? { ...badge, gravity: 2 * FOR_GOOD } : []));
}

export function cardOf(hero: Hero, { options }: Pick<Table, 'options'>, reader: Reader): CardFace {
  const { status, sheet } = hero;
  const { successes, failures, exhaustion } = sheet;
  const secret = reader !== 'gm' && isSecret(hero, options);
  const health = healthOf(hero, maximumOf(sheet, options), options, reader);
  const meters: Meter[] = [
    { icon: 'check', label: m('deathSaves.saves'), tone: 'good', value: successes, max: NEEDED },
    { icon: 'cross', label: m('deathSaves.fails'), tone: 'deadly', value: failures, max: NEEDED },
  ];
  return {
    ...(status === 'resting' && { state: { icon: 'moon', label: m('deathSaves.stable'), tone: 'plain' } }),
    ...health,
    scores:
      status !== 'dying' && standingOf(sheet) ? [{ label: m('deathSaves.deathSaves'), value: standingOf(sheet) }] : [],
    badges: badgesOf(hero, secret),
    meters: status === 'dying' && !secret ? meters : [],
    published: {
      successes: secret ? null : successes,
      failures: secret ? null : failures,
      ...health.published,
      exhaustion,
    },
  };
}

export function fieldsOf(hero: Hero, _now: number, { options }: Table): Field<DeathSaves>[] {
  const { sheet } = hero;
  const tallies = (['successes', 'failures'] as const).map((key) =>
    field<DeathSaves, number>(
      key,
      number(key === 'failures' ? m('deathSaves.failures') : m('deathSaves.successes'), 0, NEEDED - 1),
      Math.min(sheet[key], NEEDED - 1),
      (draft, count) => {
        const lasts = key === 'failures' && options.failuresLast;
        refuseIf(
          draft.status !== 'dying' && !lasts && m('deathSaves.onlyDying', { key: gameWord(key), name: draft.name }),
        );
        draft.sheet[key] = count;
      },
    ),
  );
  const most = FATAL_EXHAUSTION - 1;
  const exhaustion = sheetField(sheet, 'exhaustion', number(m('deathSaves.exhaustion'), 0, most));
  return [
    ...tallies.map((one) => ({ ...one, secret: options.secretSaves })),
    ...hitPointFields(hero, options),
    { ...exhaustion, value: Math.min(most, sheet.exhaustion), badged: hero.status !== 'dead' },
    sheetField(sheet, 'edge', choice(m('deathSaves.everyDeathSave'), EDGES)),
    sheetField(sheet, 'bonus', { ...BONUS, label: m('deathSaves.bonusEveryDeath') }),
  ];
}
