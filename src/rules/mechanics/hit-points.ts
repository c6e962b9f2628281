// D6 to D9: hit points, for every rule set that has them. What a blow does at 0 is the rule set's to say.

import { gameWord, m, stopped, type Text } from '../../messages/text.ts';
import { toggle, type ValuesOf } from '../core/model/fields.ts';
import { amount, choice, type Param } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import { type HitPointRules, type Turn, type Verb, verbOn } from '../core/model/rule-set.ts';
import type { Character, RuleTypes } from '../core/model/state.ts';
import { heal } from '../core/verbs/injuries.ts';

export interface HitPoints {
  /** 0 where hit points are not tracked. */
  maxHp: number;
  hp: number;
  tempHp: number;
}

export const MOST_HP = 9999;
const HP_SHOWN = ['numbers', 'bar', 'nothing'] as const;
const SHOWN = { numbers: m('hitPoints.numbers'), bar: m('hitPoints.aBarAlone'), nothing: m('hitPoints.nothing') };

export const hitPointOptions = {
  hpShown: {
    param: choice(m('hitPoints.hitPointsOthers'), HP_SHOWN, (one) => SHOWN[one]),
    initial: 'numbers' as const,
  },
  playersHp: toggle(m('hitPoints.playersKeepOwn'), false, m('hitPoints.ownAbout')),
};

export interface HitPointTypes extends RuleTypes {
  sheet: HitPoints;
  options: ValuesOf<typeof hitPointOptions>;
}

export const HP_NUMBERS: Record<keyof HitPoints, Param<number>> = {
  maxHp: { ...amount(m('hitPoints.maxHitPoints'), MOST_HP), about: m('hitPoints.zeroForUntracked') },
  hp: amount(m('hitPoints.hitPoints'), MOST_HP),
  tempHp: amount(m('hitPoints.temporaryHitPoints'), MOST_HP),
};

/** By the word after `set`. */
export const HP_KEYS = { maxhp: 'maxHp', hp: 'hp', temp: 'tempHp' } as const;

/** What a rule set makes of them. */
export interface Wounding<K extends HitPointTypes> extends Pick<HitPointRules<K>, 'flags' | 'strike'> {
  maximumOf(sheet: K['sheet'], options: K['options']): number;

  /** They have just come to exactly 0, by no blow that was counted. */
  drop(turn: Turn<K>, hero: Character<K>, lost: number): void;
  /** They are healed, and were not on their feet if `wasDown`. */
  healed(turn: Turn<K>, hero: Character<K>, wasDown: boolean): void;
}

export function hitPointsOf({ hp, tempHp }: HitPoints, maximum: number): Text {
  return m('hitPoints.hitPointsTemporary', { hp, maximum, hasTemp: tempHp > 0, tempHp });
}

/** Where the numbers are hidden, everyone is told `vague`, and the GM the rest. */
export function tell<K extends HitPointTypes>(turn: Turn<K>, exact: Text, vague: Text): void {
  const hidden = turn.state.options.hpShown !== 'numbers';
  if (hidden) turn.whisper(exact);
  turn.say(hidden ? vague : exact);
}

function change<K extends HitPointTypes>(turn: Turn<K>, hero: Character<K>, changes: Partial<HitPoints>): void {
  turn.change(hero, changes as Partial<K['sheet']>);
}

/** Gives what is left once temporary hit points have taken their share. */
export function soak<K extends HitPointTypes>(turn: Turn<K>, hero: Character<K>, damage: number): number {
  const soaked = Math.min(hero.sheet.tempHp, damage);
  if (soaked > 0) change(turn, hero, { tempHp: hero.sheet.tempHp - soaked });
  return damage - soaked;
}

/** A blow on someone who is on their feet. Gives their hit points, or how far below 0 it would take them. */
export function wound<K extends HitPointTypes>(
  turn: Turn<K>,
  hero: Character<K>,
  maximum: number,
  { amount, loss = amount, type = '' }: { amount: number; loss?: number; type?: string },
): number {
  const { name, sheet } = hero;
  refuseIf(maximum === 0 && m('hitPoints.useDownWhen', { untracked: m('hitPoints.untracked', { name }), name }));
  refuseIf(amount === 0 && m('hitPoints.sayHowMuch', { name }));
  const left = sheet.hp - soak(turn, hero, loss);
  change(turn, hero, { hp: Math.max(0, left) });
  const taken = m('hitPoints.takesDamage', { name, amount, typed: !!type, type: gameWord(type) });
  const exact = left > 0 ? m('hitPoints.andHas', { taken, hitPoints: hitPointsOf(sheet, maximum) }) : stopped(taken);
  tell(turn, exact, m('hitPoints.isHit', { name }));
  return left;
}

/** D6: one who was at their maximum, or had none, is at the new one. */
export function setMaximum(sheet: HitPoints, maxHp: number): void {
  if (sheet.hp >= sheet.maxHp) sheet.hp = maxHp;
  sheet.maxHp = maxHp;
}

/** G8. Everyone starts the new rules on their feet. */
export function inheritHitPoints(sheet: HitPoints, old: unknown): void {
  const { maxHp = 0, hp = 0, tempHp = 0 } = old as Partial<HitPoints>;
  Object.assign(sheet, { maxHp, hp: Math.min(maxHp, hp || 1), tempHp });
}

/** Refuses what `set` cannot do. */
export function checkSet({ name, sheet }: Character<HitPointTypes>, maximum: number, key: string, value: number): void {
  if (key === 'hp' || key === 'tempHp') refuseIf(sheet.maxHp === 0 && m('hitPoints.needsHitPoint', { name }));
  if (key === 'hp' && value > maximum) refuse('bad_argument', m('hitPoints.moreThanMaximumRaise', { name }));
}

/** Numbers that are written in, by hand or from a player's own sheet. */
export function writeHitPoints<K extends HitPointTypes>(
  turn: Turn<K>,
  hero: Character<K>,
  given: Partial<HitPoints>,
  rules: Pick<Wounding<K>, 'maximumOf' | 'drop' | 'healed'>,
): void {
  const { name, status, sheet } = hero;
  const { hp: had, maxHp: tracked, tempHp } = sheet;
  const next = { ...sheet };
  setMaximum(next, given.maxHp ?? sheet.maxHp);
  const { maxHp } = next;
  const maximum = rules.maximumOf(next, turn.state.options);
  const hp = Math.min(maximum, given.hp ?? (status === 'active' ? next.hp : 0));
  change(turn, hero, { maxHp, hp, tempHp: maxHp > 0 ? (given.tempHp ?? tempHp) : 0 });
  if ((given.maxHp ?? given.hp ?? given.tempHp) === undefined) return;
  const exact = m('hitPoints.hasHitPoints', { name, hitPoints: hitPointsOf(sheet, maximum) });
  if (maxHp === 0) turn.say(m('hitPoints.perilTracksNo', { name }));
  else tell(turn, exact, m('hitPoints.hitPointsSet', { name }));
  if (maxHp > 0 && hp === 0 && (had > 0 || !tracked) && status === 'active') rules.drop(turn, hero, had);
  else if (hp > had) rules.healed(turn, hero, status !== 'active');
}

export function downVerb<K extends HitPointTypes>(rules: Wounding<K>): Verb<K> {
  return verbOn('down', (turn, { id: who }) => {
    const hero = turn.living(who);
    const { hp } = hero.sheet;
    refuseIf(hero.status !== 'active' && m('hitPoints.alreadyDown', { name: hero.name }));
    change(turn, hero, { hp: 0, tempHp: 0 });
    rules.drop(turn, hero, hp);
  });
}

export function hitPointRules<K extends HitPointTypes>(
  rules: Wounding<K>,
  follow: HitPointRules<K>['follow'],
): HitPointRules<K> {
  return {
    flags: rules.flags,
    strike: rules.strike,
    follow,
    canBeHit: ({ status, sheet }) => sheet.maxHp > 0 || status !== 'active',
    heal(turn, hero, amount) {
      const { name, status, sheet } = hero;
      const maximum = rules.maximumOf(sheet, turn.state.options);
      if (status === 'active') {
        const injury = turn.actor.gm ? hero.injuries[0] : undefined;
        if (!amount && injury && sheet.hp === maximum) return heal(turn, hero);
        refuseIf(maximum === 0 && m('hitPoints.useHealDying', { untracked: m('hitPoints.untracked', { name }) }));
        refuseIf(!amount && m('hitPoints.sayHowMuchHeals', { name, hasWound: !!injury, kind: injury?.kind ?? '' }));
      }
      if (maximum > 0) {
        change(turn, hero, { hp: Math.min(maximum, sheet.hp + (amount || 1)) });
        const exact = m('hitPoints.healed', { name, hitPoints: hitPointsOf(sheet, maximum) });
        tell(turn, exact, m('hitPoints.isHealed', { name }));
      }
      rules.healed(turn, hero, status !== 'active');
    },
  };
}
