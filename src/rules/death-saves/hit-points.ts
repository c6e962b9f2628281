// D4 and D6 to D9: damage and healing, with hit points or without.

import { character, flag, optional, type Param } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import type { Turn } from '../core/model/rule-set.ts';
import { type Verb, verbsFor } from '../core/model/rule-set.ts';
import { counted } from '../core/model/words.ts';
import { heal } from '../core/verbs/injuries.ts';
import { die, fall, rise } from './fates.ts';
import { damageTypeOf, suggest } from './injuries.ts';
import {
  change,
  type DeathSaves,
  type Hero,
  isSecret,
  MOST_HP,
  maximumOf,
  NEEDED,
  type Options,
  type Sheet,
  tallyOf,
} from './model.ts';

const verb = verbsFor<DeathSaves>();

const DAMAGE_TYPE: Param<string> = { kind: 'text', label: 'Type of damage', max: 80, phrase: true };

function points(label: string): Param<number> {
  return { kind: 'number', label, min: 1, max: MOST_HP, amid: ['for', 'by', 'hp', 'hit', 'point', 'points'] };
}

export function hitPointsOf(sheet: Sheet, options: Options): string {
  return `${sheet.hp}/${maximumOf(sheet, options)} hit points${sheet.tempHp > 0 ? ` and ${sheet.tempHp} temporary` : ''}`;
}

/** Where the numbers are hidden, everyone is told `vague`, and the GM the rest. */
export function tell(turn: Turn<DeathSaves>, exact: string, vague: string): void {
  const hidden = turn.state.options.hpShown !== 'numbers';
  if (hidden) turn.whisper(exact);
  if (!hidden || vague) turn.say(hidden ? vague : exact);
}

export function drop(turn: Turn<DeathSaves>, hero: Hero, damage?: string, crit?: boolean): void {
  const { injuryAtZero, injuryOnCrit } = turn.state.options;
  fall(turn, hero);
  if (injuryAtZero) suggest(turn, hero, 'Dropped to 0 hit points', damage);
  else if (crit && injuryOnCrit) suggest(turn, hero, 'A critical hit', damage);
}

/** Gives what is left once temporary hit points have taken their share. */
function soak(turn: Turn<DeathSaves>, hero: Hero, damage: number): number {
  const soaked = Math.min(hero.sheet.tempHp, damage);
  if (soaked > 0) change(turn, hero, { tempHp: hero.sheet.tempHp - soaked });
  return damage - soaked;
}

function killOutright(turn: Turn<DeathSaves>, hero: Hero): void {
  die(turn, hero, 'Massive damage', `${hero.name} is killed outright by massive damage.`);
}

/** D4. */
function strikeWhileDown(turn: Turn<DeathSaves>, hero: Hero, crit: boolean): void {
  const { id: who, name, status, sheet } = hero;
  const failures = counted(crit ? 2 : 1, 'failure');
  if (status === 'resting') fall(turn, hero, `Struck while down: ${failures}`);
  turn.emit({ type: 'tallied', who, successes: 0, failures: crit ? 2 : 1 });
  if (sheet.failures >= NEEDED) {
    die(turn, hero, 'Struck while down', `${name} is struck while down, and is dead.`);
    return;
  }
  const secret = isSecret(hero, turn.state.options);
  turn.say(`${name} is struck while down${secret ? '' : `, and has ${tallyOf(sheet)}`}.`);
  if (secret) turn.whisper(`${name} has ${tallyOf(sheet)}.`);
  if (status === 'dying')
    turn.show({
      kind: 'banner',
      motif: 'news',
      character: who,
      name,
      verdict: { icon: 'wound', label: 'Is struck', tone: 'deadly', detail: failures },
    });
}

function untracked({ name }: Hero): string {
  return `${name} is on their feet, and Peril tracks no hit points for them.`;
}

export const hitPointVerbs: Verb<DeathSaves>[] = [
  verb({
    name: 'down',
    example: 'down Ana',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = turn.living(who);
      refuseIf(hero.status !== 'active' && `${hero.name} is already at 0 hit points. Use hit if they take damage.`);
      soak(turn, hero, MOST_HP);
      drop(turn, hero);
    },
  }),
  verb({
    name: 'hit',
    example: 'hit Ana 14 crit',
    open: 'player',
    openWith: 'playersHp',
    params: {
      who: character(),
      amount: optional(points('Damage')),
      crit: flag('A critical hit', 'crit', 'critical'),
      type: optional(DAMAGE_TYPE),
    },
    decide(turn, { who, amount = 0, crit, type = '' }) {
      const hero = turn.living(who);
      const { name, status, sheet } = hero;
      const { options } = turn.state;
      const damage = damageTypeOf(type, turn.library.titles);
      const most = maximumOf(sheet, options);
      const injures = crit && options.injuryOnCrit;
      turn.label = `The hit on ${name}`;
      if (status !== 'active') {
        if (soak(turn, hero, amount) >= most && most > 0) killOutright(turn, hero);
        else strikeWhileDown(turn, hero, crit);
      } else if (most === 0) {
        refuseIf(!injures && `${untracked(hero)} Use down when they drop to 0, or set ${name} maxhp 30.`);
      } else {
        refuseIf(amount === 0 && `Say how much damage ${name} takes. Use hit ${name} 14, for one.`);
        const left = sheet.hp - soak(turn, hero, amount);
        change(turn, hero, { hp: Math.max(0, left) });
        const taken = `${name} takes ${amount} ${damage && `${damage} `}damage`;
        tell(turn, left > 0 ? `${taken}, and has ${hitPointsOf(sheet, options)}.` : `${taken}.`, `${name} is hit.`);
        if (left <= -most) return killOutright(turn, hero);
        if (left <= 0) return drop(turn, hero, damage, crit);
      }
      if (injures) suggest(turn, hero, 'A critical hit', damage);
    },
  }),
  verb({
    name: 'heal',
    example: 'heal Ana 7',
    open: 'player',
    openWith: 'playersHp',
    params: { who: character(), amount: optional(points('Healing')) },
    decide(turn, { who, amount }) {
      const hero = turn.living(who);
      const { name, status, sheet } = hero;
      const { options } = turn.state;
      if (status === 'active') {
        const wound = turn.actor.gm ? hero.injuries[0] : undefined;
        if (!amount && wound && sheet.hp === maximumOf(sheet, options)) return heal(turn, hero);
        refuseIf(sheet.maxHp === 0 && `${untracked(hero)} Use heal on the dying or the stable.`);
        refuseIf(
          !amount &&
            `Say how much ${name} heals. Use heal ${name} 7, ${wound ? `or heal ${name} ${wound.kind}` : 'for one'}.`,
        );
      }
      turn.label = `Healing ${name}`;
      if (sheet.maxHp > 0) {
        change(turn, hero, { hp: Math.min(maximumOf(sheet, options), sheet.hp + (amount ?? 1)) });
        tell(turn, `${name} is healed, and has ${hitPointsOf(sheet, options)}.`, `${name} is healed.`);
      }
      if (status !== 'active') rise(turn, hero, 'Healed');
    },
  }),
];
