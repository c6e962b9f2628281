import { perilReward } from '../core/model/command.ts';
import { flag, number } from '../core/model/params.ts';
import type { RuleSet } from '../core/model/rule-set.ts';
import { whyNoMoreInjuries } from '../core/views/injuries.ts';
import { coin, dyingMoves, dyingOptions, dyingPrompts } from '../mechanics/dying.ts';
import { apply } from './evolve.ts';
import { guidelineVerbs } from './guidelines.ts';
import { hazardVerbs } from './hazards.ts';
import { injuryVerb, OUTCOMES, throwInjury } from './injuries.ts';
import type { OldSchool } from './model.ts';
import { nameOf } from './model.ts';
import { moves, notices, prompts, tableMoves } from './moves.ts';
import { healed, recoveryVerbs } from './recovery.ts';
import { card, fields, newSheet } from './sheet.ts';

/** C5: only a table's row leaves anyone dying here, and then the coin decides. */
const dying = coin<OldSchool>();

export const oldSchool: RuleSet<OldSchool> = {
  id: 'old-school',
  name: 'Old-school injuries',
  blurb: 'A d6 for where it hurts, three severities, and days of rest or a cure to mend it.',
  options: {
    onMaximum: { param: flag('Suggest an injury on maximum damage'), initial: true },
    onHeavyHit: { param: flag('Suggest one on damage over three times the level'), initial: true },
    onDown: { param: flag('Suggest one at 0 hit points'), initial: true },
    onAttack: { param: flag('Suggest one on a failed save against a special attack'), initial: true },
    onTrap: { param: flag('Suggest one on a failed save against a trap'), initial: true },
    wanderChance: { param: number('Chance of wandering monsters, in 6', 0, 6), initial: 1 },
    painChance: { param: number('What cries of pain add to it', 1, 6), initial: 1 },
    playersRoll: { param: flag('Players throw their own injury dice'), initial: false },
    ...dyingOptions,
  },
  verbs: [
    injuryVerb,
    ...guidelineVerbs,
    ...hazardVerbs,
    ...recoveryVerbs,
    ...dying.verbs.filter(({ name }) => name !== 'rested'),
  ],
  sheet: { fresh: newSheet, card, fields, onAdd: { keys: ['level', 'save'], needed: true } },
  moments: ['coin', 'last-minute', 'mark'],
  scene: { fresh: () => ({ suggestion: null }), notices },
  apply,
  dying,
  injuries: { nameOf, healed, needCure: true },
  roll: {
    whyNot: whyNoMoreInjuries,
    forFun(_state, roll) {
      const { kind, ...thrown } = throwInjury(roll(6));
      return thrown;
    },
    stakes: () => ({ title: 'An injury', outcomes: OUTCOMES }),
  },
  controls: {
    prompts: (state, gm) => [...dyingPrompts(state), ...prompts(state, gm)],
    moves: (one, state) => [...moves(one, state), ...dyingMoves(one)],

    tableMoves,

    buttons: [
      { id: 'go', label: 'Roll the suggested injury', verb: 'go' },
      { id: 'safe', label: 'Wave the injury off', verb: 'safe' },
      { id: 'wander', label: 'Monster check', verb: 'wander' },
    ],
    rewards: [perilReward('injure')],
  },
};
