// D6, D9 and D11: numbers that are written in, by hand or from a player's own sheet, and the long rest.

import { amount, character, characters, choice, optional, type Param, sparingNames } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import type { Turn } from '../core/model/rule-set.ts';
import { type Verb, verbsFor } from '../core/model/rule-set.ts';
import { checkNumber } from '../core/model/values.ts';
import { namesOf } from '../core/model/words.ts';
import { namedOrParty, rollersOf, showRespite } from '../core/verbs/rollers.ts';
import { die, rise } from './fates.ts';
import { drop, hitPointsOf, tell } from './hit-points.ts';
import {
  change,
  type DeathSaves,
  FATAL_EXHAUSTION,
  type Hero,
  MOST_HP,
  maximumOf,
  newSheet,
  type Sheet,
} from './model.ts';
import { makeSaves, ONCE } from './saves.ts';
import { termsOf } from './throws.ts';

const verb = verbsFor<DeathSaves>();

/** By the word after `set`. */
const KEYS = { maxhp: 'maxHp', hp: 'hp', temp: 'tempHp', exhaustion: 'exhaustion' } as const;
type Numbers = { [Key in (typeof KEYS)[keyof typeof KEYS]]?: number | undefined };

export const NUMBERS: Record<keyof Numbers, Param<number>> = {
  maxHp: { ...amount('Max hit points', MOST_HP), about: '0 if Peril is not to track them' },
  hp: amount('Hit points', MOST_HP),
  tempHp: amount('Temporary hit points', MOST_HP),
  exhaustion: amount('Exhaustion', FATAL_EXHAUSTION),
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
  change(turn, hero, { maxHp, hp, tempHp: maxHp > 0 ? tempHp : 0, exhaustion });
  if (given.exhaustion !== undefined)
    turn.say(`${name} has ${exhaustion ? `exhaustion ${exhaustion}` : 'no exhaustion'}.`);
  if ((given.maxHp ?? given.hp ?? given.tempHp) !== undefined) {
    if (maxHp === 0) turn.say(`Peril tracks no hit points for ${name}.`);
    else tell(turn, `${name} has ${hitPointsOf(sheet, options)}.`, `${name}’s hit points are set.`);
  }
  if (exhaustion === FATAL_EXHAUSTION) die(turn, hero, 'Exhaustion', `${name} dies of exhaustion.`);
  else if (maxHp > 0 && hp === 0 && status === 'active') drop(turn, hero);
  else if (hp > 0 && status !== 'active') rise(turn, hero, 'Healed');
}

export const upkeepVerbs: Verb<DeathSaves>[] = [
  verb({
    name: 'set',
    example: 'set Ana maxhp 30',
    open: 'player',
    openWith: 'playersHp',
    params: {
      who: character(),
      field: sparingNames(choice('What to set', Object.keys(KEYS) as (keyof typeof KEYS)[])),
      value: amount('The number', MOST_HP),
    },
    decide(turn, { who, field, value }) {
      const hero = turn.living(who);
      const { name, sheet } = hero;
      if (field === 'exhaustion') checkNumber('Exhaustion', value, 0, FATAL_EXHAUSTION);
      if (field === 'hp' || field === 'temp')
        refuseIf(sheet.maxHp === 0 && `${name} needs a hit point maximum first. Use set ${name} maxhp 30, for one.`);
      if (field === 'hp' && value > maximumOf(sheet, turn.state.options))
        refuse('bad_argument', `That is more than ${name}’s maximum. Raise that first, or give temporary hit points.`);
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
      refuseIf(resting.length === 0 && 'A long rest does nothing for those at 0 hit points, and nobody else is there.');
      for (const hero of resting) {
        const exhaustion = Math.max(0, hero.sheet.exhaustion - 1);
        const hp = maximumOf({ ...hero.sheet, exhaustion }, turn.state.options);
        change(turn, hero, { hp, tempHp: 0, exhaustion, failures: 0 });
      }
      turn.label = 'The long rest';
      turn.say(`A long rest for ${namesOf(resting)}.`);
      if (down.length > 0) turn.say(`It does nothing for ${namesOf(down)}, at 0 hit points.`);
      showRespite(turn, resting, { icon: 'moon', label: 'A long rest', tone: 'good' });
    },
  }),
  verb({
    name: 'sheet',
    words: [],
    example: '',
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
      refuseIf(!differs && `That is how ${hero.name} already stands.`);
      turn.label = `${hero.name}’s sheet`;
      writeIn(turn, hero, given);
    },
  }),
  verb({
    name: 'sheet save',
    words: [],
    example: '',
    open: 'player',
    openWith: 'sheetSaves',
    takesOwnDice: true,
    params: { who: character(), ...ONCE },
    decide(turn, { who, ...once }) {
      const { options } = turn.state;
      refuseIf(options.secretSaves && 'Death saves are secret at this table, so one from a sheet does not count.');
      refuseIf(!turn.tableDice && 'A save from a sheet needs the dice that were rolled there.');
      // The sheet has already added all that it knows of, and its total is the one that the player saw.
      makeSaves(turn, rollersOf(turn, [who]), () => termsOf(newSheet(), options, once));
    },
  }),
];
