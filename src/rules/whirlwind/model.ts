import { m, type Text } from '../../messages/text.ts';
import type { Icon } from '../core/model/display.ts';
import { toggle, type ValuesOf } from '../core/model/fields.ts';
import { type Turn, verbsFor } from '../core/model/rule-set.ts';
import {
  type Character,
  type CharacterId,
  type GameState,
  type Injury,
  isFromTable,
  whyDead,
} from '../core/model/state.ts';
import { dyingOptions } from '../mechanics/dying.ts';

/** W1: in the order of the die's faces. A 6 is death. */
export const ATTRIBUTES = ['fitness', 'dexterity', 'charisma', 'learning', 'awareness'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ATTRIBUTE_ICONS: Record<Attribute, Icon> = {
  fitness: 'muscle',
  dexterity: 'sprint',
  charisma: 'mask',
  learning: 'book',
  awareness: 'eye',
};

export const INJURY_PENALTY = -2;
export const SACRIFICE_BONUS = 10;

export interface Sheet {
  attributes: Record<Attribute, number>;
  ap: number;
  maxAp: number;
  marked: boolean;
  /** The game clock's reading when the crisis began. */
  crisisSince: number | null;
  /** W5: the latest peril roll, while it may be rerolled, with the injury that it gave. */
  offer: { face: number; injury: Attribute | null } | null;
}

export interface Check {
  who: CharacterId;
  name: string;
  total: number;
  /** The two kept dice while the lower may be rerolled; null for a total that was typed in, or after the reroll. */
  kept: number[] | null;
}

/** A challenge that is gathering or unwon, or a failed lone check. */
export interface Trial {
  kind: 'check' | 'challenge';
  gathering: boolean;
  /** Null when the GM has judged it lost. */
  dc: number | null;
  checks: Check[];
  /** From sacrifices. Every total counts this much higher. */
  bonus: number;
  /** Those whose players have offered a sacrifice. */
  volunteers: CharacterId[];
}

export interface Scene {
  trial: Trial | null;
  /** W19: the danger that goes on after peril. */
  danger: { dc: number | null } | null;
}

export const OPTIONS = {
  ...dyingOptions,
  playersRoll: toggle(m('whirlwind.playersThrowOwn')),
  tiesAllSpared: toggle(m('whirlwind.tieHighestSpares')),
  spareTheDead: toggle(m('whirlwind.afterSacrificeHighest')),
};

export interface Whirlwind {
  sheet: Sheet;
  scene: Scene;
  options: ValuesOf<typeof OPTIONS>;
}

export type Hero = Character<Whirlwind>;
export type WhirlwindState = GameState<Whirlwind>;
export type WhirlwindTurn = Turn<Whirlwind>;

export const verb = verbsFor<Whirlwind>();

/** W2: there is at most one for each attribute, so that is its id too. */
export function injuryTo(kind: Attribute): Injury {
  return { id: kind, kind, note: '', restDaysLeft: null };
}

export function ownInjuries({ injuries }: Hero): (Injury & { kind: Attribute })[] {
  return injuries.filter((injury) => !isFromTable(injury)) as (Injury & { kind: Attribute })[];
}

export function isInjured({ injuries }: Hero, kind: Attribute): boolean {
  return injuries.some(({ id }) => id === kind);
}

export function inCrisis({ sheet }: Hero): boolean {
  return sheet.crisisSince !== null;
}

/** W3: the injury that a face gives this character, or null if it is a crisis for them. */
export function injuryFrom(hero: Hero, face: number): Attribute | null {
  const kind = ATTRIBUTES[face - 1];
  return kind && !isInjured(hero, kind) ? kind : null;
}

export function canRerollPeril({ sheet }: Hero): boolean {
  return sheet.offer !== null && sheet.ap > 0;
}

export function whyNotRoll(hero: Hero): Text | null {
  if (hero.status === 'dying') return m('whirlwind.dyingCannotAct', { name: hero.name });
  if (inCrisis(hero)) return m('whirlwind.crisisChooseFirst', { name: hero.name, marked: !!hero.sheet.marked });
  return whyDead(hero);
}

/** Why a character cannot check, join a challenge or sacrifice themself. */
export function whyNotAct(hero: Hero): Text | null {
  const resting = hero.status === 'resting' ? m('whirlwind.restingCannotAct', { name: hero.name }) : null;
  return whyNotRoll(hero) ?? resting;
}
