// What another program reports: a finished roll, or how a sheet stands.

import { m } from '../../../messages/text.ts';
import { facesOf } from '../dice/rolling.ts';
import { sum } from '../model/dice.ts';
import type { Badge, ShownDie } from '../model/display.ts';
import { copy, isSame } from '../model/game.ts';
import { LIMITS } from '../model/limits.ts';
import { amount, changes, character, number, optional, orFoe, type Param, text } from '../model/params.ts';
import { refuseIf } from '../model/refusal.ts';
import { type SheetNumbers, type Turn, type Verb, verbsFor } from '../model/rule-set.ts';
import { type Character, type Creature, isFoe, type RuleTypes } from '../model/state.ts';
import { signed } from '../model/text.ts';
import { checkNumber, checkText } from '../model/values.ts';
import { isCalled } from '../views/counters.ts';
import { endConditions, giveCondition } from './conditions.ts';
import { labelIn } from './counters.ts';
import { setFoeHitPoints } from './foes.ts';
import { rollerOf } from './roll.ts';
import { creatureOf } from './rollers.ts';

const verb = verbsFor<RuleTypes>();
const LARGEST_TOTAL = 1_000_000;

/** Its faces come as table dice, in the order of its `sides`. */
export const reportVerb: Verb = verb({
  name: 'report',
  words: [],
  outsideUndo: true,
  params: {
    who: optional(orFoe(character())),
    /** For someone who is neither a character nor a foe. */
    name: optional(text(m('core.name'), LIMITS.name)),
    label: optional(text(m('core.aFewWords'), LIMITS.rowName)),
    dice: { kind: 'thrown', label: m('core.dice') } as Param<Omit<ShownDie, 'face'>[]>,
    total: number(m('core.aTotal'), -LARGEST_TOTAL, LARGEST_TOTAL),
  },
  decide(turn, { who, name: given, label = '', dice: wanted, total }) {
    refuseIf(!turn.tableDice && m('core.reportNeedsFaces'));
    const { creature, character, ...roller } = rollerOf(turn, who);
    const name = (!creature && given) || roller.name;
    const show = (): void => {
      const dice = wanted.map((die) => ({ ...die, face: turn.roll(die.sides, name) }));
      const faces = facesOf(dice);
      const added = total - sum(dice.map(({ face, dropped }) => (dropped ? 0 : face)));
      const detail = added === 0 ? faces : `${faces} ${signed(added).replace(/^./, '$& ')}`;
      const verdict: Badge = { icon: 'die', tone: 'plain', label: String(total), detail };
      turn.show({
        kind: 'roll',
        motif: 'roll',
        title: label || m('core.rollDice'),
        throws: [{ name, character, dice, verdict }],
        elsewhere: true,
      });
      turn.say(
        m('core.rolls', {
          name,
          working: detail === String(total) ? detail : `${detail} = ${total}`,
          hasLabel: !!label,
          label,
        }),
      );
    };
    if (creature) turn.about([creature], show);
    else show();
  },
});

/** Each by its name: true to give it, and false to take it off. */
export const CONDITIONS = optional(changes(m('counters.conditions')));

/** Refuses what would change nothing, so that a sheet which repeats itself fills neither the log nor undo. */
export function follow(
  turn: Turn,
  creature: Creature,
  numbers: SheetNumbers,
  conditions: Record<string, unknown> = {},
): void {
  const { id, name } = creature;
  const before = copy(creature);
  for (const [typed, on] of Object.entries(conditions)) {
    const condition = labelIn(checkText(m('counters.condition'), typed, LIMITS.label));
    const held = creature.conditions.filter((one) => isCalled(one, condition));
    if (!on) endConditions(turn, creature, held);
    else if (held.length === 0) giveCondition(turn, creature, condition);
  }
  if (!isFoe(creature)) turn.rules.hitPoints?.follow(turn, turn.character(id), numbers);
  else if (numbers.hp !== undefined) setFoeHitPoints(turn, creature, numbers.hp, numbers.maxHp);
  // V5: a sheet that only agrees with a roll leaves it open to a reroll.
  const { chance, sheet, status } = before as Character;
  const same = chance && isSame([sheet, status], [turn.character(id).sheet, turn.character(id).status]);
  if (same) turn.emit({ type: 'chanceSet', who: id, chance });
  refuseIf(isSame(before, creature) && m('deathSaves.howAlreadyStands', { name }));
  turn.label = m('deathSaves.sheetLabel', { name });
}

const POINTS = optional(amount(m('hitPoints.hitPoints'), LIMITS.count));

export const reportVerbs: Verb[] = [
  reportVerb,
  verb({
    name: 'follow',
    words: [],
    params: {
      who: orFoe(character()),
      hp: POINTS,
      maxHp: POINTS,
      tempHp: POINTS,
      counters: optional(changes(m('core.changes'))),
      conditions: CONDITIONS,
    },
    decide(turn, { who, counters: given = {}, conditions, ...numbers }) {
      const checked = Object.entries(given).map(([key, value]) => [
        key,
        checkNumber(m('core.aTotal'), value, -LIMITS.count, LIMITS.count),
      ]);
      const creature = creatureOf(turn, who);
      turn.about([creature], () =>
        follow(turn, creature, { ...numbers, counters: Object.fromEntries(checked) }, conditions),
      );
    },
  }),
];
