import type { Throw } from '../core/display.ts';
import { dice } from '../core/params.ts';
import { type Verb, verbsFor } from '../core/rule-set.ts';
import type { RuleTypes } from '../core/state.ts';
import { facesOf, parseNotation, rollNotation } from './notation.ts';

/** Throws a dice expression. The verdict's label is the total, and its detail the dice. */
export function throwNotation(text: string, roll: (sides: number) => number): Omit<Throw, 'name'> {
  const notation = parseNotation(text);
  const { dice, total } = rollNotation(notation, roll);
  return {
    dice,
    verdict: { icon: 'die', label: String(total), tone: 'plain', detail: `${notation.text}: ${facesOf(dice)}` },
  };
}

export const rollVerb: Verb = verbsFor<RuleTypes>()({
  name: 'roll',
  example: 'roll 2d6+3',
  open: 'party',
  outsideUndo: true,
  params: { dice: dice('Dice') },
  decide(turn, args) {
    const { name } = turn.actor;
    const thrown = throwNotation(args.dice, (sides) => turn.roll(sides, name));
    turn.show({ kind: 'roll', motif: 'roll', title: 'A roll of the dice', throws: [{ name, ...thrown }] });
    turn.say(`${name} rolls ${thrown.verdict.detail} = ${thrown.verdict.label}.`);
  },
});
