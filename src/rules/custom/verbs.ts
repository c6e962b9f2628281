import type { Turn } from '../core/engine/turn.ts';
import { characters, modifier, optional } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { type Verb, verbsFor } from '../core/model/rule-set.ts';
import type { Wound } from '../core/model/state.ts';
import { stopped } from '../core/model/words.ts';
import { HEAL_PARAMS, woundMeant } from '../core/verbs/injuries.ts';
import { answerCall, rollersOf } from '../core/verbs/rollers.ts';
import { sendTo } from '../core/verbs/table-rolls.ts';
import { noteVerb, restVerb } from '../mechanics/days-of-rest.ts';
import type { Custom, Hero } from './model.ts';

const verb = verbsFor<Custom>();

function mend(turn: Turn<Custom>, { id: who, name }: Hero, injury: Wound): void {
  turn.emit({ type: 'mended', who, injury: injury.id });
  turn.say(stopped(`Healed for ${name}: ${injury.kind}`));
}

export const tableVerbs: Verb<Custom>[] = [
  verb({
    name: 'injure',
    words: [''],
    example: 'Ana Bo',
    open: 'called',
    params: { who: characters(), modifier: optional(modifier('Modifier', 999)) },
    decide(turn, { who, modifier: bonus = 0 }) {
      refuseIf(!turn.actor.gm && bonus !== 0 && 'Only the GM gives a roll a modifier. Just roll.');
      const heroes = rollersOf(turn, who);
      for (const hero of heroes) answerCall(turn, hero);
      sendTo(turn as unknown as Turn, heroes, turn.state.options.table, bonus);
    },
  }),
  verb({
    name: 'heal',
    example: 'heal Ana broken arm',
    params: HEAL_PARAMS,
    decide(turn, { who, kind, injury }) {
      const hero = turn.living(who);
      refuseIf(hero.sheet.injuries.length === 0 && `${hero.name} has no injury. Use status to see who does.`);
      mend(turn, hero, woundMeant(hero.name, hero.sheet.injuries, kind, injury));
    },
  }),
  restVerb<Custom>(mend),
  noteVerb<Custom>(({ kind }) => kind),
];
