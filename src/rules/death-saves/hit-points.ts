// D4 and D6 to D9: damage and healing, with hit points or without.

import { gameWord, m, stopped, type Text } from '../../messages/text.ts';
import type { Badge } from '../core/model/display.ts';
import { character, flag, optional, type Param } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { type Turn, type Verb, verbOn, verbsFor } from '../core/model/rule-set.ts';
import { heal } from '../core/verbs/injuries.ts';
import { die, fall, rise } from './fates.ts';
import { damageTypeOf, suggest } from './injuries.ts';
import {
  type DeathSaves,
  type Hero,
  isSecret,
  MOST_HP,
  maximumOf,
  NEEDED,
  type Options,
  type Sheet,
  tally,
  tallyOf,
} from './model.ts';

const verb = verbsFor<DeathSaves>();

const DAMAGE_TYPE: Param<string> = { kind: 'text', label: m('deathSaves.typeOfDamage'), max: 80, phrase: true };

function points(label: Text): Param<number> {
  return { kind: 'number', label, min: 1, max: MOST_HP, amid: ['for', 'by', 'hp', 'hit', 'point', 'points'] };
}

export function hitPointsOf(sheet: Sheet, options: Options): Text {
  return m('deathSaves.hitPointsTemporary', {
    hp: sheet.hp,
    maximum: maximumOf(sheet, options),
    hasTemp: sheet.tempHp > 0,
    tempHp: sheet.tempHp,
  });
}

/** Where the numbers are hidden, everyone is told `vague`, and the GM the rest. */
export function tell(turn: Turn<DeathSaves>, exact: Text, vague: Text): void {
  const hidden = turn.state.options.hpShown !== 'numbers';
  if (hidden) turn.whisper(exact);
  if (!hidden || vague) turn.say(hidden ? vague : exact);
}

export function drop(turn: Turn<DeathSaves>, hero: Hero, damage?: string, crit?: boolean): void {
  const { injuryAtZero, injuryOnCrit } = turn.state.options;
  fall(turn, hero);
  if (injuryAtZero) suggest(turn, hero, m('deathSaves.droppedToZero'), damage);
  else if (crit && injuryOnCrit) suggest(turn, hero, m('deathSaves.aCriticalHit'), damage);
}

/** Gives what is left once temporary hit points have taken their share. */
function soak(turn: Turn<DeathSaves>, hero: Hero, damage: number): number {
  const soaked = Math.min(hero.sheet.tempHp, damage);
  if (soaked > 0) turn.change(hero, { tempHp: hero.sheet.tempHp - soaked });
  return damage - soaked;
}

function killOutright(turn: Turn<DeathSaves>, hero: Hero): void {
  die(turn, hero, m('deathSaves.massiveDamage'), m('deathSaves.killedOutright', { name: hero.name }));
}

/** D4. */
function strikeWhileDown(turn: Turn<DeathSaves>, hero: Hero, crit: boolean): void {
  const { name, status, sheet } = hero;
  const failures = m('deathSaves.failureCount', { count: crit ? 2 : 1 });
  if (status === 'resting') fall(turn, hero, m('deathSaves.struckWhileDown', { failures }));
  tally(turn, hero, 0, crit ? 2 : 1);
  if (sheet.failures >= NEEDED) {
    die(turn, hero, m('deathSaves.struckWhileDownLabel'), m('deathSaves.struckWhileDownDead', { name }));
    return;
  }
  const secret = isSecret(hero, turn.state.options);
  turn.tell('saved', hero, m('deathSaves.struckWhileDownTally', { name, secret, tally: tallyOf(sheet) }));
  if (secret) turn.whisper(m('deathSaves.hasTally', { name, tally: tallyOf(sheet) }));
  const struck: Badge = { icon: 'wound', label: m('deathSaves.isStruck'), tone: 'deadly', detail: failures };
  if (status === 'dying') turn.showBanner('news', hero, struck);
}

function untracked({ name }: Hero): Text {
  return m('deathSaves.untracked', { name });
}

export const hitPointVerbs: Verb<DeathSaves>[] = [
  verbOn('down', (turn, { id: who }) => {
    const hero = turn.living(who);
    refuseIf(hero.status !== 'active' && m('deathSaves.alreadyDown', { name: hero.name }));
    soak(turn, hero, MOST_HP);
    drop(turn, hero);
  }),
  verb({
    name: 'hit',
    example: 'hit Ana 14 crit',
    open: 'player',
    openWith: 'playersHp',
    params: {
      who: character(),
      amount: optional(points(m('deathSaves.damage'))),
      crit: flag(m('deathSaves.aCriticalHit'), 'crit', 'critical'),
      type: optional(DAMAGE_TYPE),
    },
    decide(turn, { who, amount = 0, crit, type = '' }) {
      const hero = turn.living(who);
      const { name, status, sheet } = hero;
      const { options } = turn.state;
      const damage = damageTypeOf(type, turn.library.titles);
      const most = maximumOf(sheet, options);
      const injures = crit && options.injuryOnCrit;
      turn.label = m('deathSaves.theHitOn', { name });
      if (status !== 'active') {
        if (soak(turn, hero, amount) >= most && most > 0) killOutright(turn, hero);
        else strikeWhileDown(turn, hero, crit);
      } else if (most === 0) {
        refuseIf(!injures && m('deathSaves.useDownWhen', { untracked: untracked(hero), name }));
      } else {
        refuseIf(amount === 0 && m('deathSaves.sayHowMuch', { name }));
        const left = sheet.hp - soak(turn, hero, amount);
        turn.change(hero, { hp: Math.max(0, left) });
        const taken = m('deathSaves.takesDamage', { name, amount, typed: !!damage, type: gameWord(damage) });
        tell(
          turn,
          left > 0 ? m('deathSaves.andHas', { taken, hitPoints: hitPointsOf(sheet, options) }) : stopped(taken),
          m('deathSaves.isHit', { name }),
        );
        if (left <= -most) return killOutright(turn, hero);
        if (left <= 0) return drop(turn, hero, damage, crit);
      }
      if (injures) suggest(turn, hero, m('deathSaves.aCriticalHit'), damage);
    },
  }),
  verb({
    name: 'heal',
    example: 'heal Ana 7',
    open: 'player',
    openWith: 'playersHp',
    params: { who: character(), amount: optional(points(m('deathSaves.healing'))) },
    decide(turn, { who, amount }) {
      const hero = turn.living(who);
      const { name, status, sheet } = hero;
      const { options } = turn.state;
      if (status === 'active') {
        const wound = turn.actor.gm ? hero.injuries[0] : undefined;
        if (!amount && wound && sheet.hp === maximumOf(sheet, options)) return heal(turn, hero);
        refuseIf(sheet.maxHp === 0 && m('deathSaves.useHealDying', { untracked: untracked(hero) }));
        refuseIf(!amount && m('deathSaves.sayHowMuchHeals', { name, hasWound: !!wound, kind: wound?.kind ?? '' }));
      }
      turn.label = m('deathSaves.healingName', { name });
      if (sheet.maxHp > 0) {
        turn.change(hero, { hp: Math.min(maximumOf(sheet, options), sheet.hp + (amount ?? 1)) });
        tell(
          turn,
          m('deathSaves.healed', { name, hitPoints: hitPointsOf(sheet, options) }),
          m('deathSaves.isHealed', { name }),
        );
      }
      if (status !== 'active') rise(turn, hero, m('deathSaves.healedLabel'));
    },
  }),
];
