// The moments that take the stage. These are every game's, and a rule set may add its own.

import { m, type Text } from '../../../messages/text.ts';
import type { BannerMoment } from './display.ts';
import type { FactKind } from './facts.ts';

export interface BigMoment extends Pick<BannerMoment, 'weight' | 'effect' | 'sound'> {
  /** The API's name for it, in banners, triggers and uploaded sounds. */
  id: string;
  /** With a label, set-up offers it a sound and, unless it is `everyday`, a trigger. */
  label?: Text;
  everyday?: true;
  /** What history keeps of it. */
  fact?: FactKind;
}

export const SHARED_MOMENTS: BigMoment[] = [
  { id: 'roll', label: m('core.diceAreThrown'), everyday: true },
  { id: 'high', label: m('core.aNaturalHigh'), everyday: true },
  { id: 'low', label: m('core.aNaturalLow'), everyday: true },
  { id: 'critical', label: m('core.critical') },
  { id: 'fumble', label: m('core.fumble') },
  { id: 'dying', label: m('core.someoneIsDying'), fact: 'fell' },
  { id: 'stabilized', label: m('core.stabilized'), fact: 'rose' },
  { id: 'death', label: m('core.aDeath'), fact: 'died', weight: 'solemn' },
  { id: 'revival', label: m('core.aRevival'), fact: 'returned', weight: 'solemn' },
  { id: 'defeat', label: m('foes.bossDefeated'), weight: 'tense', effect: 'embers', sound: 'brand' },
  { id: 'refresh', label: m('core.aRefresh'), everyday: true },
  { id: 'boon', label: m('gifts.moment') },
  { id: 'news' },
];

export const SECOND_CHANCE: BigMoment = {
  id: 'second-chance',
  label: m('chances.moment'),
  weight: 'tense',
  effect: 'sway',
  sound: 'omen',
};
