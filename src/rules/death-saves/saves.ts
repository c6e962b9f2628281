// D2, D3 and D10: making a death save.

import { aside, m, namesOf } from '../../messages/text.ts';
import type { Outcome, Throw } from '../core/model/display.ts';
import { character, characters, choice, flag, optional, type Param, sparingNames } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../core/model/rule-set.ts';
import { answerCall, rollersOf } from '../core/verbs/rollers.ts';
import { die, rise, stabilize } from './fates.ts';
import { suggestForSave } from './injuries.ts';
import { type DeathSaves, type Hero, NEEDED, newSheet, type Sheet, tally, tallyOf, whyNotRoll } from './model.ts';
import { hide } from './secrets.ts';
import {
  failuresIn,
  type Once,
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

export const BONUS: Param<string> = {
  kind: 'bonus',
  label: m('deathSaves.bonus'),
  about: m('deathSaves.bonusExample'),
};
export const ONCE = {
  adv: sparingNames(flag(m('deathSaves.advantage'), 'adv', 'advantage')),
  dis: sparingNames(flag(m('deathSaves.disadvantage'), 'dis', 'disadv', 'disadvantage')),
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
  if (result !== 'up') tally(turn, hero, Number(result === 'success'), failuresIn(made));
  const detail = result === 'up' ? m('deathSaves.aNatural20') : tallyOf(sheet);
  if (!secretSaves) {
    turn.risks.push({ who: id, odds: made.odds, badly: failuresIn(made) > 0 });
    turn.tell(
      'saved',
      hero,
      m('deathSaves.rollsDetail', { name, working: workingOf(made), up: result === 'up', detail }),
    );
  }
  const hours = sheet.successes >= NEEDED ? turn.rollLast(4, aside(name, m('deathSaves.hours'))) : 0;
  return {
    thrown: secretSaves
      ? hide(turn, hero, made)
      : { character: id, name, ...where, verdict: verdictOf(made, detail, alone) },
    follow() {
      if (result === 'up') rise(turn, hero, detail);
      else if (hours > 0) stabilize(turn, hero, hours);
      else if (sheet.failures >= NEEDED)
        die(turn, hero, m('deathSaves.threeDeathSaves'), m('deathSaves.failsThirdDeath', { name }));
      else if (!secretSaves) suggestForSave(turn, hero, [made]);
    },
  };
}

/** Their own `sheet`, elsewhere, has already added all that it knows of. */
export function makeSaves(turn: Turn<DeathSaves>, heroes: Hero[], given: Once & { sheet?: boolean }): void {
  const { adv = false, dis = false, bonus = '', sheet = false } = given;
  const termsFor = (hero: Hero): Terms => termsOf(sheet ? newSheet() : hero.sheet, turn.state.options, given);
  for (const hero of heroes) turn.stake(hero, { roll: 'save', given: { adv, dis, bonus, sheet } });
  const outcomes = outcomesOf(heroes.map(termsFor));
  const saves = heroes.map((hero) => save(turn, hero, termsFor(hero), outcomes, heroes.length === 1));
  const [title, throws] = [m('deathSaves.deathSave'), saves.map(({ thrown }) => thrown)];
  if (turn.state.options.secretSaves) turn.showRoll(title, throws, undefined, 'secret');
  else turn.showRoll(title, throws, outcomes);
  turn.label = m('deathSaves.deathSaveFor', { names: namesOf(heroes) });
  for (const { follow } of saves) follow();
}

export const saveVerbs: Verb<DeathSaves>[] = [
  verb({
    name: 'save',
    words: [''],
    example: 'Ana adv +1d4',
    open: 'called',
    params: { who: characters(), ...ONCE },
    decide: (turn, { who, ...once }) => makeSaves(turn, rollersOf(turn, who), once),
  }),
  verb({
    name: 'stabilize',
    words: ['stabilize', 'stabilise'],
    example: 'stabilize Ana',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = turn.living(who);
      refuseIf(whyNotRoll(hero));
      turn.label = m('deathSaves.stabilizing', { name: hero.name });
      stabilize(turn, hero, turn.roll(4, aside(hero.name, m('deathSaves.hours'))));
    },
  }),
  verb({
    name: 'standing',
    words: ['set'],
    example: 'set Ana saves adv +1d4',
    params: {
      who: character(),
      what: sparingNames(choice(m('core.whatToSet'), ['saves'])),
      ...ONCE,
      bonus: optional(BONUS),
    },
    decide(turn, { who, adv, dis, bonus = '' }) {
      const hero = turn.living(who);
      turn.change(hero, { edge: adv === dis ? 'plain' : adv ? 'advantage' : 'disadvantage', bonus });
      turn.say(
        m('deathSaves.standingBonusSet', {
          name: hero.name,
          hasStanding: !!standingOf(hero.sheet),
          standing: standingOf(hero.sheet),
        }),
      );
    },
  }),
];
