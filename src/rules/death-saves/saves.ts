// D2, D3 and D10: making a death save.

import type { Outcome, Throw } from '../core/model/display.ts';
import { character, characters, choice, flag, optional, type Param, sparingNames } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import type { Turn } from '../core/model/rule-set.ts';
import { type Verb, verbsFor } from '../core/model/rule-set.ts';
import { namesOf } from '../core/model/words.ts';
import { answerCall, rollersOf } from '../core/verbs/rollers.ts';
import { die, rise, stabilize } from './fates.ts';
import { suggestForSave } from './injuries.ts';
import { change, type DeathSaves, type Hero, NEEDED, type Sheet, tallyOf, whyNotRoll } from './model.ts';
import { hide } from './secrets.ts';
import {
  failuresIn,
  outcomesOf,
  placed,
  resultOf,
  type Terms,
  termsOf,
  throwSave,
  verdictOf,
  workingOf,
} from './throws.ts';

const verb = verbsFor<DeathSaves>();

export const BONUS: Param<string> = { kind: 'bonus', label: 'Bonus', about: 'Such as +1d4 for Bless, or +3' };
export const ONCE = {
  adv: sparingNames(flag('Advantage', 'adv', 'advantage')),
  dis: sparingNames(flag('Disadvantage', 'dis', 'disadv', 'disadvantage')),
  bonus: optional<string>({ ...BONUS, kind: 'bonus', signed: true }),
};

/** "adv +1d4", or nothing. */
export function standingOf({ edge, bonus }: Sheet): string {
  return [edge === 'plain' ? '' : edge.slice(0, 3), bonus.replaceAll('-', '−')].filter(Boolean).join(' ');
}

/** Draws the save, and the d4 if it makes them stable. What follows from it waits until all the saves are on stage. */
function save(
  turn: Turn<DeathSaves>,
  hero: Hero,
  terms: Terms,
  outcomes: Outcome[],
  alone: boolean,
): { thrown: Throw; follow(): void } {
  const { id, name, sheet } = hero;
  const { secretSaves } = turn.state.options;
  const made = { ...throwSave(terms, (sides) => turn.roll(sides, name)), tableDice: turn.tableDice };
  const result = resultOf(made);
  const where = placed(made, terms, outcomes, sheet.failures);
  answerCall(turn, hero);
  if (result !== 'up')
    turn.emit({ type: 'tallied', who: id, successes: Number(result === 'success'), failures: failuresIn(made) });
  const detail = result === 'up' ? 'A natural 20' : tallyOf(sheet);
  if (!secretSaves) {
    turn.risks.push({ who: id, odds: made.odds, badly: failuresIn(made) > 0 });
    turn.say(`${name} rolls ${workingOf(made)}${result === 'up' ? '' : `, and has ${detail}`}.`);
  }
  const hours = sheet.successes >= NEEDED ? turn.rollLast(4, `${name} (hours)`) : 0;
  return {
    thrown: secretSaves
      ? hide(turn, hero, made)
      : { character: id, name, ...where, verdict: verdictOf(made, detail, alone) },
    follow() {
      if (result === 'up') rise(turn, hero, detail);
      else if (hours > 0) stabilize(turn, hero, hours);
      else if (sheet.failures >= NEEDED)
        die(turn, hero, 'Three death saves failed', `${name} fails a third death save, and is dead.`);
      else if (!secretSaves) suggestForSave(turn, hero, [made]);
    },
  };
}

export function makeSaves(turn: Turn<DeathSaves>, heroes: Hero[], termsFor: (hero: Hero) => Terms): void {
  const outcomes = outcomesOf(heroes.map(termsFor));
  const saves = heroes.map((hero) => save(turn, hero, termsFor(hero), outcomes, heroes.length === 1));
  turn.show({
    kind: 'roll',
    title: 'Death save',
    ...(turn.state.options.secretSaves ? { motif: 'secret' } : { motif: 'roll', outcomes }),
    throws: saves.map(({ thrown }) => thrown),
  });
  turn.label = `Death save for ${namesOf(heroes)}`;
  for (const { follow } of saves) follow();
}

export const saveVerbs: Verb<DeathSaves>[] = [
  verb({
    name: 'save',
    words: [''],
    example: 'Ana adv +1d4',
    open: 'called',
    params: { who: characters(), ...ONCE },
    decide: (turn, { who, ...once }) =>
      makeSaves(turn, rollersOf(turn, who), ({ sheet }) => termsOf(sheet, turn.state.options, once)),
  }),
  verb({
    name: 'stabilize',
    words: ['stabilize', 'stabilise'],
    example: 'stabilize Ana',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = turn.character(who);
      refuseIf(whyNotRoll(hero));
      turn.label = `Stabilizing ${hero.name}`;
      stabilize(turn, hero, turn.roll(4, `${hero.name} (hours)`));
    },
  }),
  verb({
    name: 'standing',
    words: ['set'],
    example: 'set Ana saves adv +1d4',
    params: { who: character(), what: sparingNames(choice('What to set', ['saves'])), ...ONCE, bonus: optional(BONUS) },
    decide(turn, { who, adv, dis, bonus = '' }) {
      const hero = turn.living(who);
      change(turn, hero, { edge: adv === dis ? 'plain' : adv ? 'advantage' : 'disadvantage', bonus });
      turn.say(`${hero.name} now has ${standingOf(hero.sheet) || 'no bonus'} on every death save.`);
    },
  }),
];
