import { characters, modifier, optional } from '../core/params.ts';
import { refuseIf } from '../core/refusal.ts';
import { answerCall, rollersOf } from '../core/rollers.ts';
import { type Verb, verbsFor } from '../core/rule-set.ts';
import type { Wound } from '../core/state.ts';
import type { Turn } from '../core/turn.ts';
import { stopped } from '../core/words.ts';
import { noteVerb, restVerb } from '../mechanics/days-of-rest.ts';
import { sendTo } from '../mechanics/table-rolls.ts';
import { HEAL_PARAMS, woundMeant } from '../mechanics/wounds.ts';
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
      sendTo(turn as unknown as Turn, heroes, turn.table.options.table, bonus);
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
