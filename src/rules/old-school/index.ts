import { flag, number } from '../core/params.ts';
import { perilReward, type RuleSet } from '../core/rule-set.ts';
import { healingFacts, healingTale, whyNoMoreInjuries } from '../mechanics/days-of-rest.ts';
import { wake } from '../mechanics/dying.ts';
import { apply } from './evolve.ts';
import { guidelineVerbs } from './guidelines.ts';
import { hazardVerbs } from './hazards.ts';
import { injuryVerb, OUTCOMES, throwInjury } from './injuries.ts';
import type { OldSchool } from './model.ts';
import { moves, notices, prompts, tableMoves } from './moves.ts';
import { recoveryVerbs } from './recovery.ts';
import { card, fields, newSheet } from './sheet.ts';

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
  },
  verbs: [injuryVerb, ...guidelineVerbs, ...hazardVerbs, ...recoveryVerbs],
  askOnAdd: ['level', 'save'],
  neededOnAdd: ['level', 'save'],
  newSheet,
  newScene: () => ({ suggestion: null }),
  apply,
  timeUp: wake,
  countdownFor: () => null,
  whyNotRoll: whyNoMoreInjuries,
  rollForFun(_table, roll) {
    const { kind, ...thrown } = throwInjury(roll(6));
    return thrown;
  },
  stakes: () => ({ title: 'An injury', outcomes: OUTCOMES }),
  fields,
  card,
  notices,
  prompts,
  moves,
  tableMoves,
  taleOf: healingTale,
  factsOf: healingFacts,
  buttons: [
    { id: 'go', label: 'Roll the suggested injury', verb: 'go' },
    { id: 'safe', label: 'Wave the injury off', verb: 'safe' },
    { id: 'wander', label: 'Monster check', verb: 'wander' },
  ],
  rewards: [perilReward('injure')],
};
