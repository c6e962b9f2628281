import type { Whoever } from '../core/model/command.ts';
import { perilReward } from '../core/model/command.ts';
import { flag } from '../core/model/params.ts';
import type { RuleSet } from '../core/model/rule-set.ts';
import { coin, dyingButtons, dyingOptions } from '../mechanics/dying.ts';
import { challengeVerbs, judgeOnceAllAreIn } from './challenges.ts';
import { checkVerbs } from './checks.ts';
import { apply } from './evolve.ts';
import { ATTRIBUTES, inCrisis, type Whirlwind, whyNotRoll } from './model.ts';
import { moves, tableMoves } from './moves.ts';
import { injuryVerdict, lapseOffer, mark, OUTCOMES, perilVerbs, settleCrises } from './peril.ts';
import { crisisPolls, notices, prompts } from './prompts.ts';
import { recoveryVerbs } from './recovery.ts';
import { sacrificeVerbs, tidyTrial } from './sacrifice.ts';
import { card, fields, newSheet } from './sheet.ts';

/** W8: heads marks the survivor. */
const dying = coin<Whirlwind>({
  stakes: ({ sheet }) => (sheet.marked ? 'Lives' : 'Lives, marked'),
  survive(turn, hero) {
    if (!hero.sheet.marked) mark(turn, hero);
  },
});

const CHOOSING: Whoever<Whirlwind> = { words: 'must choose', is: inCrisis };

export const whirlwind: RuleSet<Whirlwind> = {
  id: 'whirlwind',
  name: 'Whirlwind',
  blurb: 'Mortal peril: a d6 for an injury or a crisis, ten minutes to die, a coin and the mark.',
  options: {
    ...dyingOptions,
    playersRoll: { param: flag('Players throw their own peril dice'), initial: false },
    tiesAllSpared: { param: flag('A tie for highest spares all who tied'), initial: false },
    spareTheDead: { param: flag('After a sacrifice the highest total is spared, living or not'), initial: false },
  },
  verbs: [...perilVerbs, ...checkVerbs, ...challengeVerbs, ...dying.verbs, ...sacrificeVerbs, ...recoveryVerbs],
  sheet: { fresh: newSheet, card, fields, onAdd: { keys: ATTRIBUTES } },
  moments: ['coin', 'last-minute', 'crisis', 'mark', 'sacrifice'],
  scene: { fresh: () => ({ trial: null, danger: null }), notices },
  apply,
  dying,
  injuries: { nameOf: ({ kind }) => kind, healed: (turn, { name }, { kind }) => turn.say(`Healed ${name}’s ${kind}.`) },
  advice: { words: ['dying', 'marked'], polls: crisisPolls },
  upkeep: {
    afterChange(turn) {
      settleCrises(turn);
      judgeOnceAllAreIn(turn);
      tidyTrial(turn);
    },
    afterEpisode(turn) {
      for (const hero of turn.state.party) if (!inCrisis(hero)) lapseOffer(turn, hero);
    },
  },
  roll: {
    whyNot: whyNotRoll,
    forFun(_state, roll) {
      const face = roll(6);
      const kind = ATTRIBUTES[face - 1];
      return {
        dice: [{ sides: 6, face }],
        outcome: face - 1,
        deadly: [5],
        verdict: kind ? injuryVerdict(kind) : { icon: 'skull', label: 'Death', tone: 'deadly' },
      };
    },
    stakes: () => ({ title: 'Mortal peril', outcomes: OUTCOMES }),
  },
  controls: {
    prompts,
    moves,
    tableMoves,
    buttons: [
      { id: 'dying', label: 'Dying', verb: 'dying', whoever: CHOOSING },
      { id: 'marked', label: 'Marked', verb: 'marked', whoever: CHOOSING },
      { id: 'reroll', label: 'Reroll', verb: 'reroll', whoever: CHOOSING },
      ...dyingButtons,
      { id: 'go', label: 'Send the failure to peril', verb: 'go' },
      { id: 'safe', label: 'Let the failure go', verb: 'safe' },
    ],
    rewards: [
      perilReward('peril'),
      {
        id: 'point',
        title: 'Grant an adventure point',
        label: (name) => `Grant ${name} an adventure point?`,
        command: (who) => ({ verb: 'grant', args: { who } }),
      },
    ],
  },
};
