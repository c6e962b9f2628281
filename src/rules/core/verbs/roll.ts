import { parseRoll } from '../dice/notation.ts';
import { type Roller, rollNotation } from '../dice/rolling.ts';
import type { Badge, Throw } from '../model/display.ts';
import { LIMITS } from '../model/limits.ts';
import { optional, type Param } from '../model/params.ts';
import { type Verb, verbsFor } from '../model/rule-set.ts';
import type { RuleTypes } from '../model/state.ts';

/** Throws a typed roll. `working` tells it in words, without its label. */
export function throwNotation(
  typed: string,
  roll: Roller,
): { thrown: Omit<Throw, 'name'>; working: string; label: string } {
  const { dc, label, ...notation } = parseRoll(typed);
  const { dice, total, working, capped } = rollNotation(notation, roll);
  const stopped = capped ? ` (stopped at ${LIMITS.dice} dice)` : '';
  const detail = `${notation.text}: ${working === String(total) ? total : `${working}${stopped} = ${total}`}`;
  const passed = dc !== undefined && total >= dc;
  const judged = `${passed ? 'passes' : 'fails'} DC ${dc}`;
  const verdict: Badge =
    dc === undefined
      ? { icon: 'die', label: String(total), tone: 'plain', detail }
      : { icon: passed ? 'check' : 'cross', label: `${total} ${judged}`, tone: passed ? 'good' : 'hurt', detail };
  return {
    thrown: { dice, verdict },
    working: `${detail}${dc === undefined ? '' : `, which ${judged}`}`,
    label,
  };
}

const ROLL: Param<string> = {
  kind: 'dice',
  label: 'Dice',
  about: 'Such as 2d6+3, or d20+5 adv dc 15 Stealth',
  worded: true,
};

export const rollVerb: Verb = verbsFor<RuleTypes>()({
  name: 'roll',
  example: 'roll 2d6+3',
  open: 'party',
  outsideUndo: true,
  params: { dice: optional(ROLL) },
  decide(turn, { dice = '' }) {
    const { name } = turn.actor;
    const { thrown, working, label } = throwNotation(dice, (sides, fate) => turn.roll(sides, name, fate));
    turn.show({ kind: 'roll', motif: 'roll', title: label || 'A roll of the dice', throws: [{ name, ...thrown }] });
    turn.say(`${name} rolls ${working}${label && ` (${label})`}.`);
  },
});
