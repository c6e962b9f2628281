import { m } from '../../messages/text.ts';
import { PERIL_BOON, WHO } from '../core/model/command.ts';
import type { RuleSet } from '../core/model/rule-set.ts';
import { whyNoMoreInjuries } from '../core/views/injuries.ts';
import { coin, dyingMoves, dyingPrompts } from '../mechanics/dying.ts';
import { apply } from './evolve.ts';
import { guidelineVerbs } from './guidelines.ts';
import { hazardVerbs } from './hazards.ts';
import { dealInjuries, injuryVerb, OUTCOMES, throwInjury } from './injuries.ts';
import { nameOf, type OldSchool, OPTIONS, SEVERITIES } from './model.ts';
import { moves, notices, prompts, tableMoves } from './moves.ts';
import { healed, recoveryVerbs } from './recovery.ts';
import { card, fields, newSheet } from './sheet.ts';

/** C5: only a table's row leaves anyone dying here, and then the coin decides. */
const dying = coin<OldSchool>();

export const oldSchool: RuleSet<OldSchool> = {
  id: 'old-school',
  name: m('oldSchool.name'),
  blurb: m('oldSchool.blurb'),
  options: OPTIONS,
  verbs: [
    injuryVerb,
    ...guidelineVerbs,
    ...hazardVerbs,
    ...recoveryVerbs,
    ...dying.verbs.filter(({ name }) => name !== 'rested'),
  ],
  sheet: {
    fresh: newSheet,
    card,
    fields,
    isMarked: ({ changed }) => changed,
    onAdd: { keys: ['level', 'save'], needed: true },
  },
  scene: { fresh: () => ({ suggestion: null }), notices },
  apply,
  dying,
  moments: [
    {
      id: 'mark',
      label: m('oldSchool.changedForGood'),
      fact: 'marked',
      weight: 'solemn',
      effect: 'feathers',
      sound: 'brand',
    },
  ],
  secondChances: {
    rollAgain: (turn, one, roll) =>
      roll === 'coin'
        ? dying.flip(turn, one)
        : dealInjuries(
            turn,
            [one],
            SEVERITIES.find((severity) => severity === roll),
          ),
  },
  injuries: { nameOf, healed, needCure: true },
  roll: {
    whyNot: whyNoMoreInjuries,
    forFun(_state, roll) {
      const { kind, ...thrown } = throwInjury(roll(6));
      return thrown;
    },
    stakes: () => ({ title: m('oldSchool.anInjury'), outcomes: OUTCOMES }),
  },
  controls: {
    prompts: (state, gm) => [...dyingPrompts(state), ...prompts(state, gm)],
    moves: (one, state) => [...moves(one, state), ...dyingMoves(one)],
    tableMoves,
    buttons: [
      { id: 'go', label: m('oldSchool.rollSuggestedInjury'), verb: 'go' },
      { id: 'safe', label: m('oldSchool.waveInjuryOff'), verb: 'safe' },
      { id: 'wander', label: m('oldSchool.monsterCheck'), verb: 'wander' },
    ],
    boons: [{ id: 'potion', title: m('oldSchool.cureBoon'), command: `cure ${WHO} light` }, PERIL_BOON],
  },
};
