import { m } from '../../messages/text.ts';
import { characters, modifier, optional } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../core/model/rule-set.ts';
import { answerCall, rollersOf } from '../core/verbs/rollers.ts';
import { sendTo } from '../core/verbs/table-rolls.ts';
import type { Custom, Hero } from './model.ts';

const verb = verbsFor<Custom>();

export function injure(turn: Turn<Custom>, heroes: Hero[], bonus: number): void {
  for (const hero of heroes) turn.stake(hero, { roll: 'injury', given: { bonus } });
  sendTo(turn as unknown as Turn, heroes, turn.state.options.table, bonus);
}

export const tableVerbs: Verb<Custom>[] = [
  verb({
    name: 'injure',
    words: [''],
    example: 'Ana Bo',
    open: 'called',
    params: { who: characters(), modifier: optional(modifier(m('core.modifier'), 999)) },
    decide(turn, { who, modifier: bonus = 0 }) {
      refuseIf(!turn.actor.gm && bonus !== 0 && m('custom.onlyGmGives'));
      const heroes = rollersOf(turn, who);
      for (const hero of heroes) answerCall(turn, hero);
      injure(turn, heroes, bonus);
    },
  }),
];
