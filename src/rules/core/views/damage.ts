// The types of damage, the forms for damage and healing, and the bar.

import { m } from '../../../messages/text.ts';
import type { Bar, Move } from '../model/display.ts';
import { choice, optional, type Param } from '../model/params.ts';

export const DAMAGE_TYPES = [
  ...['acid', 'bludgeoning', 'cold', 'fire', 'force', 'lightning', 'necrotic'],
  ...['piercing', 'poison', 'psychic', 'radiant', 'slashing', 'thunder'],
  ...['bleed', 'electricity', 'magic', 'mental', 'physical', 'sonic', 'spirit', 'vitality', 'void'],
];

const DAMAGE_CHOICE: Param = {
  ...optional(choice(m('hitPoints.typeOfDamage'), DAMAGE_TYPES)),
  blank: m('hitPoints.noneGiven'),
};

/** `flags` are what the form for damage asks besides its amount. */
export function damageMoves(flags: string[]): { hit: Move; heal: Move } {
  const form = { inputs: ['amount', 'several'], required: ['amount'] };
  return {
    hit: {
      ...form,
      verb: 'damage',
      inputs: [...form.inputs, ...flags, 'type'],
      choices: { type: DAMAGE_CHOICE },
      label: m('hitPoints.damage'),
      icon: 'wound',
      tone: 'deadly',
    },
    heal: { ...form, verb: 'healing', label: m('hitPoints.heal'), icon: 'heart', tone: 'good' },
  };
}

/** A bar with no numbers moves in steps, or its exact length would give them away. */
const STEPS = 10;

export function barOf(hp: number, max: number, exact: boolean, extra: number = 0): Bar {
  const shareOf = (points: number): number =>
    Math.min(1, exact ? points / max : Math.ceil((points * STEPS) / max) / STEPS);
  return {
    label: m('hitPoints.hitPoints'),
    share: shareOf(hp),
    extra: shareOf(extra),
    low: hp * 2 <= max,
    ...(exact && { count: { value: hp, max, extra } }),
  };
}
