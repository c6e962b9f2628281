// K2 and K3: conditions, and the rounds that wear them out.

import { m, namesOf, quoted, spoken } from '../../../messages/text.ts';
import type { Condition } from '../model/counters.ts';
import { LIMITS } from '../model/limits.ts';
import { characters, duration, flag, optional, orFoe, type Param, sparingNames, wholly } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../model/rule-set.ts';
import { type Creature, creaturesOf, present, type RuleTypes } from '../model/state.ts';
import { CONDITION, isCalled } from '../views/counters.ts';
import { labelIn } from './counters.ts';
import { creatureOf } from './rollers.ts';

const verb = verbsFor<RuleTypes>();
const ROUNDS: Param<number> = { kind: 'rounds', label: m('counters.forRounds') };

export function endConditions(turn: Turn, { id: who, name, conditions }: Creature, ended: Condition[]): void {
  if (ended.length === 0) return;
  turn.emit({ type: 'conditionsSet', who, conditions: conditions.filter((one) => !ended.includes(one)) });
  turn.say(m('counters.conditionEnded', { name, list: namesOf(ended) }));
}

/** One that they already have takes the new length. */
export function giveCondition(turn: Turn, character: Creature, name: string, rounds?: number, ms?: number): void {
  const others = character.conditions.filter((one) => !isCalled(one, name));
  if (others.length >= LIMITS.conditions)
    refuse('over_limit', m('counters.limitConditions', { name: character.name, most: LIMITS.conditions }));
  const condition = { name, roundsLeft: rounds ?? null, deadline: ms ? turn.now + ms : null };
  turn.emit({ type: 'conditionsSet', who: character.id, conditions: [...others, condition] });
  const length = rounds ? m('counters.rounds', { rounds }) : ms ? spoken(ms) : '';
  turn.say(m('counters.conditionBegun', { name: character.name, condition: name, timed: !!length, length }));
}

export const conditionVerbs: Verb[] = [
  verb({
    name: 'condition',
    example: 'condition Ana poisoned 3 rounds',
    params: {
      who: wholly(orFoe(characters()), 'later'),
      name: CONDITION,
      rounds: optional(ROUNDS),
      length: optional(duration(m('counters.orForTime'))),
      off: sparingNames(flag(m('counters.takeItOff'), 'off')),
    },
    decide(turn, { who, name: typed, rounds, length, off }) {
      // "poisoned for 3 rounds".
      const name = labelIn(rounds || length ? typed.replace(/ for$/i, '') : typed);
      if ([rounds, length, off].filter(Boolean).length > 1) refuse('bad_argument', m('counters.oneLength'));
      const named = who === 'all' ? present(turn.state) : who.map((id) => creatureOf(turn, id));
      const held = ({ conditions }: Creature): Condition[] => conditions.filter((one) => isCalled(one, name));
      refuseIf(named.length === 0 && m('chat.nobodyPartyYet'));
      refuseIf(
        off &&
          named.flatMap(held).length === 0 &&
          m('counters.noSuchCondition', { typed: quoted(name), names: namesOf(named) }),
      );
      for (const one of named)
        turn.about([one], () =>
          off ? endConditions(turn, one, held(one)) : giveCondition(turn, one, name, rounds, length),
        );
    },
  }),
  verb({
    name: 'round',
    words: ['round', 'next round'],
    params: {},
    decide(turn) {
      turn.say(m('counters.roundPassed'));
      turn.emit({ type: 'roundPassed' });
      for (const one of creaturesOf(turn.state)) {
        const spent = one.conditions.filter(({ roundsLeft }) => roundsLeft === 0);
        turn.about([one], () => endConditions(turn, one, spent));
      }
    },
  }),
];
