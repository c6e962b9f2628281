// D6, D9 and D11: numbers that are written in, by hand or from a player's own sheet, and the long rest.

import { m, namesOf } from '../../messages/text.ts';
import { amount, character, characters, choice, optional, type Param, sparingNames } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../core/model/rule-set.ts';
import { checkNumber } from '../core/model/values.ts';
import { namedOrParty, rollersOf, showRespite } from '../core/verbs/rollers.ts';
import { die, rise } from './fates.ts';
import { drop, hitPointsOf, tell } from './hit-points.ts';
import { type DeathSaves, FATAL_EXHAUSTION, type Hero, MOST_HP, maximumOf, newSheet, type Sheet } from './model.ts';
import { makeSaves, ONCE } from './saves.ts';
import { termsOf } from './throws.ts';

const verb = verbsFor<DeathSaves>();

/** By the word after `set`. */
const KEYS = { maxhp: 'maxHp', hp: 'hp', temp: 'tempHp', exhaustion: 'exhaustion' } as const;
type Numbers = { [Key in (typeof KEYS)[keyof typeof KEYS]]?: number | undefined };

export const NUMBERS: Record<keyof Numbers, Param<number>> = {
  maxHp: { ...amount(m('deathSaves.maxHitPoints'), MOST_HP), about: m('deathSaves.zeroForUntracked') },
  hp: amount(m('deathSaves.hitPoints'), MOST_HP),
  tempHp: amount(m('deathSaves.temporaryHitPoints'), MOST_HP),
  exhaustion: amount(m('deathSaves.exhaustion'), FATAL_EXHAUSTION),
};

/** D6: one who was at their maximum, or had none, is at the new one. */
export function setMaximum(sheet: Sheet, maxHp: number): void {
  if (sheet.hp >= sheet.maxHp) sheet.hp = maxHp;
  sheet.maxHp = maxHp;
}

function writeIn(turn: Turn<DeathSaves>, hero: Hero, given: Numbers): void {
  const { name, status, sheet } = hero;
  const { options } = turn.state;
  const { tempHp = sheet.tempHp, exhaustion = sheet.exhaustion } = given;
  const next = { ...sheet, exhaustion };
  setMaximum(next, given.maxHp ?? sheet.maxHp);
  const { maxHp } = next;
  const hp = Math.min(maximumOf(next, options), given.hp ?? (status === 'active' ? next.hp : 0));
  turn.change(hero, { maxHp, hp, tempHp: maxHp > 0 ? tempHp : 0, exhaustion });
  if (given.exhaustion !== undefined)
    turn.say(m('deathSaves.exhaustionSet', { name, hasExhaustion: !!exhaustion, exhaustion }));
  if ((given.maxHp ?? given.hp ?? given.tempHp) !== undefined) {
    if (maxHp === 0) turn.say(m('deathSaves.perilTracksNo', { name }));
    else
      tell(
        turn,
        m('deathSaves.hasHitPoints', { name, hitPoints: hitPointsOf(sheet, options) }),
        m('deathSaves.hitPointsSet', { name }),
      );
  }
  if (exhaustion === FATAL_EXHAUSTION)
    die(turn, hero, m('deathSaves.exhaustion'), m('deathSaves.diesOfExhaustion', { name }));
  else if (maxHp > 0 && hp === 0 && status === 'active') drop(turn, hero);
  else if (hp > 0 && status !== 'active') rise(turn, hero, m('deathSaves.healedLabel'));
}

export const upkeepVerbs: Verb<DeathSaves>[] = [
  verb({
    name: 'set',
    example: 'set Ana maxhp 30',
    open: 'player',
    openWith: 'playersHp',
    params: {
      who: character(),
      field: sparingNames(choice(m('core.whatToSet'), Object.keys(KEYS) as (keyof typeof KEYS)[])),
      value: amount(m('deathSaves.theNumber'), MOST_HP),
    },
    decide(turn, { who, field, value }) {
      const hero = turn.living(who);
      const { name, sheet } = hero;
      if (field === 'exhaustion') checkNumber(m('deathSaves.exhaustion'), value, 0, FATAL_EXHAUSTION);
      if (field === 'hp' || field === 'temp') refuseIf(sheet.maxHp === 0 && m('deathSaves.needsHitPoint', { name }));
      if (field === 'hp' && value > maximumOf(sheet, turn.state.options))
        refuse('bad_argument', m('deathSaves.moreThanMaximumRaise', { name }));
      writeIn(turn, hero, { [KEYS[field]]: value });
    },
  }),
  verb({
    name: 'longrest',
    words: ['longrest', 'long rest'],
    example: 'longrest',
    params: { who: optional(characters()) },
    decide(turn, { who }) {
      const named = namedOrParty(turn.state, who).map(({ id }) => turn.living(id));
      const resting = named.filter(({ status }) => status === 'active');
      const down = named.filter(({ status }) => status !== 'active');
      refuseIf(resting.length === 0 && m('deathSaves.nobodyToRest'));
      for (const hero of resting) {
        const exhaustion = Math.max(0, hero.sheet.exhaustion - 1);
        const hp = maximumOf({ ...hero.sheet, exhaustion }, turn.state.options);
        turn.change(hero, { hp, tempHp: 0, exhaustion, failures: 0 });
      }
      turn.label = m('deathSaves.theLongRest');
      turn.say(m('deathSaves.longRestNames', { names: namesOf(resting) }));
      if (down.length > 0) turn.say(m('deathSaves.noRestWhenDown', { names: namesOf(down) }));
      showRespite(turn, resting, { icon: 'moon', label: m('deathSaves.aLongRest'), tone: 'good' });
    },
  }),
  verb({
    name: 'sheet',
    words: [],
    open: 'player',
    openWith: 'playersHp',
    params: {
      who: character(),
      maxHp: optional(NUMBERS.maxHp),
      hp: optional(NUMBERS.hp),
      tempHp: optional(NUMBERS.tempHp),
      exhaustion: optional(NUMBERS.exhaustion),
    },
    decide(turn, { who, ...given }) {
      const hero = turn.living(who);
      const differs = Object.values(KEYS).some((key) => (given[key] ?? hero.sheet[key]) !== hero.sheet[key]);
      refuseIf(!differs && m('deathSaves.howAlreadyStands', { name: hero.name }));
      turn.label = m('deathSaves.sheetLabel', { name: hero.name });
      writeIn(turn, hero, given);
    },
  }),
  verb({
    name: 'sheet save',
    words: [],
    open: 'player',
    openWith: 'sheetSaves',
    takesOwnDice: true,
    params: { who: character(), ...ONCE },
    decide(turn, { who, ...once }) {
      const { options } = turn.state;
      refuseIf(options.secretSaves && m('deathSaves.deathSavesSecret'));
      refuseIf(!turn.tableDice && m('deathSaves.saveFromSheet'));
      // The sheet has already added all that it knows of, and its total is the one that the player saw.
      makeSaves(turn, rollersOf(turn, [who]), () => termsOf(newSheet(), options, once));
    },
  }),
];
