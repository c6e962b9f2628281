// O2 to O7: what suggests an injury. The referee has the last word.

import { gameWord, m, type Text } from '../../messages/text.ts';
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
  why: Text;
}

/** `guidelines` come worst first: one hit gives one injury, at the worst severity that applies. */
function suggest(turn: OldSchoolTurn, { id, name }: Adventurer, guidelines: Guideline[]): void {
  const applying = guidelines.filter(({ applies }) => applies);
  const found = applying.find(({ on }) => on);
  if (!found) {
    turn.say(m('oldSchool.noGuidelineApplies', { name }));
    if (applying[0]) turn.say(m('oldSchool.oneWouldTurned', { why: applying[0].why }));
    return;
  }
  const { severity, why } = found;
  const replaced = turn.state.scene.suggestion;
  turn.changeScene({ suggestion: { who: id, severity, why } });
  turn.label = m('oldSchool.injurySuggested', { name });
  turn.say(m('oldSchool.injurySuggestedReferee', { severity: gameWord(severity), name, why }));
  if (replaced) turn.say(m('oldSchool.replacesOneSuggested', { name: turn.character(replaced.who).name }));
}

function openSuggestion({ state }: OldSchoolTurn): Suggestion {
  return state.scene.suggestion ?? refuse('not_now', m('oldSchool.noInjurySuggested'));
}

function failedSave(name: 'trap' | 'attack', label: Text, plain: Text, deadly: Text): Verb<OldSchool> {
  return verb({
    name,
    example: `${name} Ana deadly`,
    params: { who: character(), deadly: flag(label, 'deadly') },
    decide(turn, args) {
      const on = turn.state.options[name === 'trap' ? 'onTrap' : 'onAttack'];
      const why = m('oldSchool.failedSaveAgainst', { threat: args.deadly ? deadly : plain });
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
      damage: number(m('oldSchool.damage'), 0, 9999),
      of: after('of', optional(dice(m('oldSchool.theDamageDice')))),
      down: flag(m('oldSchool.downFlag'), 'down'),
    },
    decide(turn, { who, damage, of, down }) {
      const struck = turn.living(who);
      const { level } = struck.sheet;
      const { onDown, onMaximum, onHeavyHit } = turn.state.options;
      const most = of === undefined ? undefined : Math.max(1, rangeOf(parseNotation(of)).highest);
      if (most !== undefined && damage > most)
        refuse('bad_argument', m('oldSchool.dealsMostNot', { of: of ?? '', most, damage }));
      suggest(turn, struck, [
        { applies: down, on: onDown, severity: 'major', why: m('oldSchool.broughtDown') },
        {
          applies: damage === most,
          on: onMaximum,
          severity: 'minor',
          why: m('oldSchool.maximum', { damage, of: of ?? '' }),
        },
        {
          applies: damage > 3 * level,
          on: onHeavyHit,
          severity: 'minor',
          why: m('oldSchool.damageMoreThan', { damage, level }),
        },
      ]);
    },
  }),
  failedSave('trap', m('oldSchool.trapExtremelyDeadly'), m('oldSchool.aTrap'), m('oldSchool.extremelyDeadlyTrap')),
  failedSave('attack', m('oldSchool.monsterVeryHigh'), m('oldSchool.aSpecialAttack'), m('oldSchool.veryHighLevel')),
  verb({
    name: 'go',
    params: {},
    decide(turn) {
      const { who, severity } = openSuggestion(turn);
      const hurt = rollersOf(turn, [who]);
      if (turn.state.options.playersRoll) {
        callFor(turn, hurt);
      } else {
        turn.changeScene({ suggestion: null });
        dealInjuries(turn, hurt, severity);
      }
    },
  }),
  verb({
    name: 'safe',
    params: {},
    decide(turn) {
      turn.say(m('oldSchool.injuryWavedOff', { name: turn.character(openSuggestion(turn).who).name }));
      turn.changeScene({ suggestion: null });
    },
  }),
];
