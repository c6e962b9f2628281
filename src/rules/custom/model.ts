import { m, type Text } from '../../messages/text.ts';
import type { Character } from '../core/model/state.ts';
import type { InjuryTable } from '../core/model/table.ts';
import { whyNoMoreInjuries } from '../core/views/injuries.ts';
import type { DyingOptions } from '../mechanics/dying.ts';

export interface Custom {
  sheet: object;
  scene: null;
  options: DyingOptions & { table: InjuryTable };
}

export type Hero = Character<Custom>;

export function whyNotRoll(hero: Hero): Text | null {
  return hero.status === 'dying' ? m('custom.dyingCannotRoll', { name: hero.name }) : whyNoMoreInjuries(hero);
}

/** Something to play, and to edit, until a table brings its own. */
export const FIRST_TABLE: InjuryTable = {
  title: 'Lasting wounds',
  dice: 'd20',
  rows: [
    { from: 1, to: 1, name: 'Mortal wound', effect: '', outcome: 'dying', restDays: null },
    { from: 2, to: 3, name: 'Lost eye', effect: 'Poor at judging distance', outcome: 'injury', restDays: null },
    { from: 4, to: 7, name: 'Broken arm', effect: 'That arm is useless', outcome: 'injury', restDays: 21 },
    { from: 8, to: 12, name: 'Cracked ribs', effect: 'Cannot run or shout', outcome: 'injury', restDays: 7 },
    { from: 13, to: 17, name: 'Deep bruising', effect: 'Slow to act', outcome: 'injury', restDays: 2 },
    { from: 18, to: 20, name: 'A close call', effect: '', outcome: 'nothing', restDays: null },
  ],
};
