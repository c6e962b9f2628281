import { gameWord, m } from '../../messages/text.ts';
import { PERIL_BOON, WHO, type Whoever } from '../core/model/command.ts';
import type { RuleSet } from '../core/model/rule-set.ts';
import { coin, dyingBoons, dyingButtons } from '../mechanics/dying.ts';
import { challengeVerbs, judgeOnceAllAreIn } from './challenges.ts';
import { checkVerbs } from './checks.ts';
import { apply } from './evolve.ts';
import { ATTRIBUTES, inCrisis, OPTIONS, type Whirlwind, whyNotRoll } from './model.ts';
import { moves, tableMoves } from './moves.ts';
import { injuryVerdict, lapseOffer, mark, OUTCOMES, perilVerbs, settleCrises } from './peril.ts';
import { crisisPolls, notices, prompts } from './prompts.ts';
import { recoveryVerbs } from './recovery.ts';
import { sacrificeVerbs, tidyTrial } from './sacrifice.ts';
import { card, fields, newSheet } from './sheet.ts';

/** W8: heads marks the survivor. */
const dying = coin<Whirlwind>({
  stakes: ({ sheet }) => (sheet.marked ? m('core.lives') : m('whirlwind.livesMarked')),
  survive(turn, hero) {
    if (!hero.sheet.marked) mark(turn, hero);
  },
});

const CHOOSING: Whoever<Whirlwind> = { words: m('whirlwind.mustChoosePhrase'), is: inCrisis };

export const whirlwind: RuleSet<Whirlwind> = {
  id: 'whirlwind',
  name: m('whirlwind.name'),
  blurb: m('whirlwind.blurb'),
  options: OPTIONS,
  verbs: [...perilVerbs, ...checkVerbs, ...challengeVerbs, ...dying.verbs, ...sacrificeVerbs, ...recoveryVerbs],
  sheet: { fresh: newSheet, card, fields, isMarked: ({ marked }) => marked, onAdd: { keys: ATTRIBUTES } },
  scene: { fresh: () => ({ trial: null, danger: null }), notices },
  apply,
  dying,
  moments: [
    { id: 'crisis', label: m('whirlwind.choiceFates'), weight: 'tense', effect: 'sway', sound: 'omen' },
    {
      id: 'mark',
      label: m('whirlwind.markedForDeath'),
      fact: 'marked',
      weight: 'solemn',
      effect: 'feathers',
      sound: 'brand',
    },
    {
      id: 'sacrifice',
      label: m('whirlwind.aSacrifice'),
      fact: 'died',
      weight: 'solemn',
      effect: 'embers',
      sound: 'requiem',
    },
  ],
  injuries: {
    nameOf: ({ kind }) => gameWord(kind),
    healed: (turn, hero, { kind }) =>
      turn.tell('healed', hero, m('whirlwind.healed', { name: hero.name, kind: gameWord(kind) })),
  },
  advice: { label: m('whirlwind.chatAdviseCrisis'), words: ['dying', 'marked'], polls: crisisPolls },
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
        verdict: kind ? injuryVerdict(kind) : { icon: 'skull', label: m('whirlwind.death'), tone: 'deadly' },
      };
    },
    stakes: () => ({ title: m('whirlwind.mortalPerilLabel'), outcomes: OUTCOMES }),
  },
  controls: {
    prompts,
    moves,
    tableMoves,
    buttons: [
      { id: 'dying', label: m('core.dying'), verb: 'dying', whoever: CHOOSING },
      { id: 'marked', label: m('whirlwind.marked'), verb: 'marked', whoever: CHOOSING },
      { id: 'reroll', label: m('whirlwind.reroll'), verb: 'reroll', whoever: CHOOSING },
      ...dyingButtons,
      { id: 'go', label: m('whirlwind.sendFailurePeril'), verb: 'go' },
      { id: 'safe', label: m('whirlwind.letFailureGo'), verb: 'safe' },
    ],
    boons: [
      ...dyingBoons,
      PERIL_BOON,
      {
        id: 'point',
        title: m('whirlwind.grantAdventurePoint'),
        ask: (name) => m('whirlwind.grantAdventurePointName', { name }),
        command: `grant ${WHO}`,
      },
    ],
  },
};
