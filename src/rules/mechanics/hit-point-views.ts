// How hit points are shown, and their buttons and fields.

import { m, type Text } from '../../messages/text.ts';
import { type ReadyBoon, WHO } from '../core/model/command.ts';
import type { Reader } from '../core/model/counters.ts';
import type { Bar, CardFace, Icon, Move } from '../core/model/display.ts';
import { type Field, field, sheetField } from '../core/model/fields.ts';
import type { Param } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import type { Character } from '../core/model/state.ts';
import { barOf, damageMoves } from '../core/views/damage.ts';
import { type HitPointTypes, HP_KEYS, HP_NUMBERS, hitPointsOf, setMaximum } from './hit-points.ts';

type Hero = Character<HitPointTypes>;
type Options = HitPointTypes['options'];

function vaguely(bar: Bar | undefined): Text {
  if (!bar) return m('hitPoints.standing');
  return bar.low ? m('hitPoints.bloodied') : bar.share < 1 ? m('hitPoints.hurt') : m('hitPoints.inGoodShape');
}

export function healthOf({ status, sheet }: Hero, max: number, options: Options, reader: Reader): CardFace {
  const shown = reader === 'anyone' ? options.hpShown : 'numbers';
  const exact = max > 0 && shown === 'numbers';
  const bar =
    max > 0 && shown !== 'nothing' && status !== 'dead' ? barOf(sheet.hp, max, exact, sheet.tempHp) : undefined;
  return {
    ...(status === 'active' && { caption: bar?.low ? m('hitPoints.bloodiedLabel') : m('hitPoints.standingLabel') }),
    ...(status === 'active' && max > 0 && { summary: exact ? hitPointsOf(sheet, max) : vaguely(bar) }),
    ...(bar && { bar }),
    published: {
      hp: exact ? sheet.hp : null,
      maxHp: exact ? max : null,
      tempHp: exact || max === 0 ? sheet.tempHp : null,
    },
  };
}

/** With `upAtZero`, the rules let someone stay on their feet with none. */
export function hitPointFields({ sheet }: Hero, options: Options, upAtZero: boolean = false): Field<HitPointTypes>[] {
  const hp = field<HitPointTypes, number>('hp', HP_NUMBERS.hp, sheet.hp, (draft, points) => {
    const up = draft.status === 'active';
    refuseIf(points > draft.sheet.maxHp && m('hitPoints.moreThanMaximum', { name: draft.name }));
    refuseIf(points > 0 !== up && !(up && upAtZero) && m('hitPoints.onlyActiveMore'));
    draft.sheet.hp = points;
  });
  return [
    field<HitPointTypes, number>('maxHp', HP_NUMBERS.maxHp, sheet.maxHp, (draft, max) => {
      setMaximum(draft.sheet, max);
      if (draft.status !== 'active') draft.sheet.hp = 0;
    }),
    hp,
    sheetField(sheet, 'tempHp', HP_NUMBERS.tempHp),
  ].map((one) => ({ ...one, secret: options.hpShown !== 'numbers' }));
}

/** `flags` are what the form for damage asks besides its amount. */
export function hitAndHeal({ status, sheet }: Hero, flags: string[]): { hit: Move; heal: Move } {
  const { hit, heal } = damageMoves(flags);
  if (sheet.maxHp > 0)
    return {
      hit: { ...hit, ...(status !== 'active' && { required: [] }), ...(status === 'dying' && { tone: undefined }) },
      heal,
    };
  return {
    hit: { verb: hit.verb, inputs: flags, label: m('hitPoints.takesDamageLabel'), icon: 'wound' },
    heal: { ...heal, inputs: undefined },
  };
}

/** Those of someone who is not dying. */
export function healthMoves({ status, sheet }: Hero, { hit, heal }: { hit: Move; heal: Move }): Move[] {
  const main = (...moves: Move[]): Move[] => moves.map((move) => ({ ...move, main: true }));
  const down: Move = { verb: 'down', label: m('hitPoints.dropsTo0'), icon: 'pulse', tone: 'deadly' };
  if (status === 'active') return sheet.maxHp > 0 ? [...main(hit, heal), down] : main(down);
  return status === 'resting' ? main(hit, heal) : [];
}

/** A form for one number, through the rule set's `set`. */
export function setMove(word: string, param: Param, value: number | undefined, label: Text, icon: Icon): Move {
  return { verb: 'set', args: { field: word, value }, label, icon, inputs: ['value'], choices: { value: param } };
}

export function setHitPointMoves({ sheet }: Hero): Move[] {
  const set = (word: keyof typeof HP_KEYS, label: Text, icon: Icon): Move =>
    setMove(word, HP_NUMBERS[HP_KEYS[word]], sheet[HP_KEYS[word]] || undefined, label, icon);
  return sheet.maxHp > 0
    ? [set('temp', m('hitPoints.temporaryHitPoints'), 'shield'), set('maxhp', m('hitPoints.maxHitPoints'), 'heart')]
    : [set('maxhp', m('hitPoints.trackHitPoints'), 'heart')];
}

export function potionOf(dice: string): ReadyBoon {
  return { id: 'potion', title: m('hitPoints.potion'), command: `heal ${WHO} ${dice}` };
}
