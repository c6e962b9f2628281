import { flag, number } from '../core/model/params.ts';
import { perilReward, type RuleSet } from '../core/model/rule-set.ts';
import { healingFacts, healingTale, whyNoMoreInjuries } from '../mechanics/days-of-rest.ts';
import {
  COIN_WORDS,
  coinPolls,
  dyingCountdownFor,
  dyingMoves,
  dyingOptions,
  dyingPrompts,
  dyingTimeUp,
  dyingVerbs,
  type Survival,
  startDying,
} from '../mechanics/dying.ts';
import { apply } from './evolve.ts';
import { guidelineVerbs } from './guidelines.ts';
import { hazardVerbs } from './hazards.ts';
import { injuryVerb, OUTCOMES, throwInjury } from './injuries.ts';
import type { OldSchool } from './model.ts';
import { moves, notices, prompts, tableMoves } from './moves.ts';
import { recoveryVerbs } from './recovery.ts';
import { card, fields, newSheet } from './sheet.ts';

/** C5: only a table's row leaves anyone dying here, and then the coin decides. */
const survival: Survival<OldSchool> = { stakes: () => 'Lives' };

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
    ...dyingVerbs(survival).filter(({ name }) => name !== 'rested'),
  ],
  askOnAdd: ['level', 'save'],
  neededOnAdd: ['level', 'save'],
  newSheet,
  moments: ['coin', 'last-minute', 'mark'],
  newScene: () => ({ suggestion: null }),
  apply,
  fall: startDying,
  timeUp: dyingTimeUp(survival),
  countdownFor: dyingCountdownFor,
  whyNotRoll: whyNoMoreInjuries,
  rollForFun(_state, roll) {
    const { kind, ...thrown } = throwInjury(roll(6));
    return thrown;
  },
  stakes: () => ({ title: 'An injury', outcomes: OUTCOMES }),
  fields,
  card,
  notices,
  prompts: (state, gm) => [...dyingPrompts(state), ...prompts(state, gm)],
  moves: (one, state) => [...moves(one, state), ...dyingMoves(one)],
  polls: coinPolls,
  pollWords: COIN_WORDS,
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
