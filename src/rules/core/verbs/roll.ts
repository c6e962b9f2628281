import { headed, m, type Text } from '../../../messages/text.ts';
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
): { thrown: Omit<Throw, 'name'>; working: Text; label: string } {
  const { dc, label, ...notation } = parseRoll(typed);
  const { dice, total, working: faces, capped } = rollNotation(notation, roll);
  const sum = capped ? m('core.stoppedAtDice', { faces, most: LIMITS.dice, total }) : `${faces} = ${total}`;
  const detail = headed(notation.text, faces === String(total) ? faces : sum);
  if (dc === undefined)
    return {
      thrown: { dice, verdict: { icon: 'die', label: String(total), tone: 'plain', detail } },
      working: detail,
      label,
    };
  const passed = total >= dc;
  const judged = m('core.passesFailsDc', { total, passed, dc });
  const verdict: Badge = { icon: passed ? 'check' : 'cross', label: judged, tone: passed ? 'good' : 'hurt', detail };
  return { thrown: { dice, verdict }, working: againstDc(detail, passed, dc), label };
}

export function againstDc(working: Text, passed: boolean, dc: number): Text {
  return m('core.whichPassesFails', { working, passed, dc });
}

const ROLL: Param<string> = { kind: 'dice', label: m('core.dice'), about: m('core.diceExample'), worded: true };

export const rollVerb: Verb = verbsFor<RuleTypes>()({
  name: 'roll',
  example: 'roll 2d6+3',
  open: 'party',
  outsideUndo: true,
  params: { dice: optional(ROLL) },
  decide(turn, { dice = '' }) {
    const { name } = turn.actor;
    const { thrown, working, label } = throwNotation(dice, (sides, fate) => turn.roll(sides, name, fate));
    turn.showRoll(label || m('core.rollDice'), [{ name, ...thrown }]);
    turn.say(m('core.rolls', { name, working, hasLabel: !!label, label }));
  },
});
