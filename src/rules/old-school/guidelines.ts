// O2 to O7: what suggests an injury. The referee has the last word.

import { parseNotation } from '../core/dice/notation.ts';
import { rangeOf } from '../core/dice/rolling.ts';
import { after, character, dice, flag, number, optional } from '../core/model/params.ts';
import { refuse } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { callFor, rollersOf } from '../core/verbs/rollers.ts';
import { dealInjuries } from './injuries.ts';
import { type Adventurer, type OldSchool, type OldSchoolTurn, type Severity, type Suggestion, verb } from './model.ts';

interface Guideline {
  applies: boolean;
  on: boolean;
  severity: Severity;
  why: string;
}

/** `guidelines` come worst first: one hit gives one injury, at the worst severity that applies. */
function suggest(turn: OldSchoolTurn, { id, name }: Adventurer, guidelines: Guideline[]): void {
  const applying = guidelines.filter(({ applies }) => applies);
  const found = applying.find(({ on }) => on);
  if (!found) {
    turn.say(
      `No guideline applies to ${name}, so no injury is suggested.${applying[0] ? ` The one that would (${applying[0].why}) is turned off.` : ''}`,
    );
    return;
  }
  const { severity, why } = found;
  const replaced = turn.state.scene.suggestion;
  turn.emit({ type: 'suggested', suggestion: { who: id, severity, why } });
  turn.label = `The injury suggested for ${name}`;
  turn.say(`A ${severity} injury is suggested for ${name}: ${why}. Referee: roll it (go), or wave it off (safe)?`);
  if (replaced) turn.say(`It replaces the one suggested for ${turn.character(replaced.who).name}.`);
}

function openSuggestion({ state }: OldSchoolTurn): Suggestion {
  return (
    state.scene.suggestion ??
    refuse('not_now', 'No injury is suggested. Enter a hit, trap or attack, or name who is injured.')
  );
}

function failedSave(name: 'trap' | 'attack', label: string, plain: string, deadly: string): Verb<OldSchool> {
  return verb({
    name,
    example: `${name} Ana deadly`,
    params: { who: character(), deadly: flag(label, 'deadly') },
    decide(turn, args) {
      const on = turn.state.options[name === 'trap' ? 'onTrap' : 'onAttack'];
      const why = `a failed save against ${args.deadly ? deadly : plain}`;
      suggest(turn, turn.living(args.who), [{ applies: true, on, severity: args.deadly ? 'major' : 'minor', why }]);
    },
  });
}

export const guidelineVerbs: Verb<OldSchool>[] = [
  verb({
    name: 'hit',
    example: 'hit Ana 7 of 1d8+1 down',
    params: {
      who: character(),
      damage: number('Damage', 0, 9999),
      of: after('of', optional(dice('The damage dice'))),
      down: flag('It brought them to 0 hit points, alive', 'down'),
    },
    decide(turn, { who, damage, of, down }) {
      const struck = turn.living(who);
      const { level } = struck.sheet;
      const { onDown, onMaximum, onHeavyHit } = turn.state.options;
      const most = of === undefined ? undefined : Math.max(1, rangeOf(parseNotation(of)).highest);
      if (most !== undefined && damage > most)
        refuse(
          'bad_argument',
          `${of} deals at most ${most}, not ${damage}. Give the dice with their bonus, or leave them out.`,
        );
      suggest(turn, struck, [
        { applies: down, on: onDown, severity: 'major', why: 'brought to 0 hit points' },
        { applies: damage === most, on: onMaximum, severity: 'minor', why: `${damage} is the maximum of ${of}` },
        {
          applies: damage > 3 * level,
          on: onHeavyHit,
          severity: 'minor',
          why: `${damage} damage is more than three times level ${level}`,
        },
      ]);
    },
  }),
  failedSave('trap', 'The trap is extremely deadly', 'a trap', 'an extremely deadly trap'),
  failedSave(
    'attack',
    'The monster is of a very high level',
    'a special attack',
    'a very high-level monster’s special attack',
  ),
  verb({
    name: 'go',
    example: 'go',
    params: {},
    decide(turn) {
      const { who, severity } = openSuggestion(turn);
      const hurt = rollersOf(turn, [who]);
      if (turn.state.options.playersRoll) {
        callFor(turn, hurt);
      } else {
        turn.emit({ type: 'suggested', suggestion: null });
        dealInjuries(turn, hurt, severity);
      }
    },
  }),
  verb({
    name: 'safe',
    example: 'safe',
    params: {},
    decide(turn) {
      turn.say(`The injury to ${turn.character(openSuggestion(turn).who).name} is waved off.`);
      turn.emit({ type: 'suggested', suggestion: null });
    },
  }),
];
