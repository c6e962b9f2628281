// K4: how foes are shown, and their buttons.

import { m } from '../../../messages/text.ts';
import { isShownTo } from '../model/counters.ts';
import type { Move } from '../model/display.ts';
import { choice } from '../model/params.ts';
import type { Foe, GameState } from '../model/state.ts';
import type { Card } from './cards.ts';
import { conditionBadge, conditionMoves, counterValues, meterOf } from './counters.ts';
import { barOf, damageMoves } from './damage.ts';

export interface FoeCard
  extends Pick<Foe, 'id' | 'name' | 'defeated' | 'hidden' | 'onAir'>,
    Pick<Card, 'badges' | 'meters' | 'counters' | 'conditions' | 'bar'> {
  /** Null where they are not tracked, or not for this reader. */
  hp: number | null;
  maxHp: number | null;
}

export function foeCards({ foes }: GameState, gm: boolean): FoeCard[] {
  return foes
    .filter(({ hidden }) => gm || !hidden)
    .map(({ id, name, hp, maxHp, defeated, hidden, onAir, ...foe }) => {
      const exact = maxHp > 0 && (gm || onAir === 'numbers');
      const counters = foe.counters.filter((one) => isShownTo(one, gm ? 'gm' : 'anyone'));
      return {
        ...{ id, name, defeated, hidden, onAir, hp: exact ? hp : null, maxHp: exact ? maxHp : null },
        bar: exact || (maxHp > 0 && onAir === 'bar') ? barOf(hp, maxHp, exact) : undefined,
        badges: foe.conditions.map(conditionBadge),
        meters: counters.map(meterOf),
        counters: counterValues(counters),
        conditions: foe.conditions.map(({ name, roundsLeft }) => ({ name, roundsLeft })),
      };
    });
}

const SHOWN = { numbers: m('hitPoints.numbers'), bar: m('hitPoints.aBarAlone'), name: m('foes.onlyItsName') };

export function foeMoves(foe: Foe, flags: string[], now: number): Move[] {
  const { name, hp, maxHp, defeated, hidden, onAir } = foe;
  const { hit, heal } = damageMoves(flags);
  const fell: Move = { verb: 'dead', label: m('foes.defeatIt'), icon: 'swords' };
  const as = choice(m('foes.onAirAs'), ['bar', 'numbers', 'name'] as const, (one) => SHOWN[one]);
  const fighting = maxHp > 0 ? [{ ...hit, main: true }, heal, fell] : [{ ...fell, main: true }];
  const moves: (Move | false)[] = [
    ...(defeated
      ? [{ verb: heal.verb, label: m('foes.backInFight'), icon: heal.icon }]
      : [...fighting, ...conditionMoves(foe, now)]),
    { verb: 'roll', inputs: ['dice', 'private'], label: m('foes.rollForIt'), icon: 'die' },
    {
      verb: 'reveal',
      args: { as: onAir === 'off' ? 'bar' : onAir },
      inputs: ['as'],
      choices: { as },
      label: m('foes.bossBar'),
      icon: 'crown',
    },
    (hidden || onAir !== 'off') && {
      verb: 'reveal',
      args: { as: 'off' },
      label: hidden ? m('foes.revealIt') : m('foes.takeOffAir'),
      icon: 'eye',
    },
    !hidden && { verb: 'conceal', label: m('foes.hideIt'), icon: 'mask' },
    {
      verb: 'setCounter',
      args: { value: 0 },
      inputs: ['name', 'value', 'max'],
      label: m('foes.addCounter'),
      icon: 'star',
    },
    {
      verb: 'editFoe',
      args: { name, hp, maxHp },
      inputs: ['name', 'hp', 'maxHp'],
      label: m('foes.editIt'),
      icon: 'book',
    },
    { verb: 'remove', label: m('core.remove'), tone: 'deadly' },
  ];
  return moves.filter((move) => !!move);
}

export function fightMoves({ foes }: GameState): Move[] {
  const add: Move = { verb: 'foe', inputs: ['name', 'hp', 'count', 'hidden'], label: m('foes.addFoes'), icon: 'wolf' };
  const clear: Move = { verb: 'clearFoes', label: m('foes.clearFight'), icon: 'check' };
  return foes.some(({ hidden, defeated }) => defeated || !hidden) ? [add, clear] : [add];
}
