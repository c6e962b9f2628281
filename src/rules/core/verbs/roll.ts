import { headed, m, type Text } from '../../../messages/text.ts';
import { parseRoll } from '../dice/notation.ts';
import { type Roller, rollNotation } from '../dice/rolling.ts';
import type { Badge, Throw } from '../model/display.ts';
import { LIMITS } from '../model/limits.ts';
import { character, flag, optional, orFoe, type Param, sparingNames, wholly } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../model/rule-set.ts';
import type { RuleTypes } from '../model/state.ts';
import { type CharacterId, type Creature, isFoe } from '../model/state.ts';
import { creatureOf } from './rollers.ts';

/** Throws a typed roll. `working` tells it in words, without its label. */
export function throwNotation(
  typed: string,
  roll: Roller,
): { thrown: Omit<Throw, 'name'>; working: Text; label: string } {
  const { dc, under, label, ...notation } = parseRoll(typed);
  const { dice, total, working: faces, capped } = rollNotation(notation, roll);
  const sum = capped ? m('core.stoppedAtDice', { faces, most: LIMITS.dice, total }) : `${faces} = ${total}`;
  const detail = headed(notation.text, faces === String(total) ? faces : sum);
  if (under !== undefined) {
    const passed = total <= under;
    const judged = m('core.passesFailsUnder', { total, passed, under });
    const verdict: Badge = { icon: passed ? 'check' : 'cross', label: judged, tone: passed ? 'good' : 'hurt', detail };
    const working = m('core.whichIsUnder', { working: detail, passed, under });
    return { thrown: { dice, verdict, under: true }, working, label };
  }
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

/** Who a roll is shown as: the one named, or a player's own character, or else whoever gave the command. */
export function rollerOf(
  turn: Turn,
  who: CharacterId | undefined,
): { name: Text; creature?: Creature; character?: CharacterId } {
  const { gm, plays, name } = turn.actor;
  if (who && !gm && !plays.includes(who)) refuse('not_allowed', m('core.onlyGmForOthers'));
  const own = gm ? undefined : turn.state.party.find(({ id, status }) => plays.includes(id) && status !== 'dead');
  const creature = who ? creatureOf(turn, who) : own;
  return creature ? { name: creature.name, creature, character: isFoe(creature) ? undefined : creature.id } : { name };
}

export const rollVerb: Verb = verbsFor<RuleTypes>()({
  name: 'roll',
  example: 'roll 2d6+3',
  open: 'party',
  outsideUndo: true,
  params: {
    private: sparingNames(flag(m('core.inPrivate'), 'private', 'privately')),
    who: optional(wholly(orFoe(character()))),
    dice: optional(ROLL),
  },
  decide(turn, { who, dice = '', private: flagged }) {
    const { name, creature, character } = rollerOf(turn, who);
    const unseen = turn.actor.gm && (flagged || /\bprivate(ly)?\W*$/i.test(dice));
    refuseIf(flagged && !unseen && m('core.onlyGm'));
    const roll = (): void => {
      const { thrown, working, label } = throwNotation(dice, (sides, fate) => turn.roll(sides, name, fate));
      turn.showRoll(label || m('core.rollDice'), [{ name, character, ...thrown }]);
      turn.say(m('core.rolls', { name, working, hasLabel: !!label, label }));
    };
    if (unseen) turn.privately(roll);
    else if (creature) turn.about([creature], roll);
    else roll();
  },
});
