import { DYING } from '../core/model/command.ts';
import type { Option } from '../core/model/fields.ts';
import { HOUR } from '../core/model/limits.ts';
import { choice, flag, number, type Param } from '../core/model/params.ts';
import type { RuleSet } from '../core/model/rule-set.ts';
import { wake } from '../mechanics/dying.ts';
import { fall } from './fates.ts';
import { hitPointVerbs } from './hit-points.ts';
import { suggestionVerbs } from './injuries.ts';
import { apply, change, type DeathSaves, HP_SHOWN, newSheet, whyNotRoll } from './model.ts';
import { movesOf, promptsOf, tableMovesOf } from './moves.ts';
import { saveVerbs } from './saves.ts';
import { revealSettled } from './secrets.ts';
import { cardOf, fieldsOf } from './sheet.ts';
import { STARTER } from './starter-table.ts';
import { outcomesOf, placed, termsOf, throwSave, verdictOf } from './throws.ts';
import { upkeepVerbs } from './upkeep.ts';

function off(label: string, about?: string): Option<boolean> {
  const param: Param<boolean> = { ...flag(label), ...(about && { about }) };
  return { param, initial: false };
}

export const deathSaves: RuleSet<DeathSaves> = {
  id: 'death-saves',
  name: 'Fifth edition death saves',
  blurb: 'A d20 at 0 hit points: three successes to live, three failures to die. Hit points and injuries if you like.',
  options: {
    playersSave: off('Players make each death save without being asked'),
    secretSaves: off('Secret death saves', 'Thrown under a cup, and turned over when it is settled'),
    hpShown: {
      param: choice(
        'Hit points that others see',
        HP_SHOWN,
        (one) => ({ numbers: 'Numbers', bar: 'A bar alone', nothing: 'Nothing' })[one],
      ),
      initial: 'numbers',
    },
    playersHp: off('Players keep their own hit points', 'On their page, in chat, or from D&D Beyond with Beyond20'),
    sheetSaves: off('Take death saves rolled on D&D Beyond', 'With Beyond20. They are shown as table dice'),
    injuryAtZero: off('Suggest an injury at 0 hit points'),
    injuryOnCrit: off('Suggest an injury on a critical hit'),
    injuryOnBadSave: off('Suggest an injury for a death save failed by 5 or more'),
    saveDc: { param: number('A death save must reach', 2, 20), initial: 10 },
    failuresLast: off('Failed saves last until a long rest'),
    exhaustion2014: off('Exhaustion by the 2014 rules', 'Disadvantage from level 3, and half the maximum from level 4'),
  },
  verbs: [...upkeepVerbs, ...saveVerbs, ...hitPointVerbs, ...suggestionVerbs],
  sheet: { fresh: newSheet, card: cardOf, fields: fieldsOf, onAdd: { keys: ['maxHp'] } },
  moments: [],
  apply,
  dying: { fall, timeUp: wake, lengthOf: (_state, status) => (status === 'resting' ? HOUR : null) },
  upkeep: {
    afterChange(turn) {
      revealSettled(turn);
      for (const { id: who, status, asked } of turn.state.party)
        if (turn.state.options.playersSave && status === 'dying' && !asked)
          turn.emit({ type: 'asked', who, asked: true });
    },
    afterEpisode(turn) {
      for (const hero of turn.state.party) if (hero.sheet.suggestion) change(turn, hero, { suggestion: null });
    },
  },
  roll: {
    whyNot: whyNotRoll,
    forFun({ options }, roll) {
      const terms = termsOf(newSheet(), options);
      const save = throwSave(terms, roll);
      const { dice, outcome } = placed(save, terms, outcomesOf([terms]), 0);
      return { dice, outcome, verdict: verdictOf(save, '', true) };
    },
    stakes: ({ options }) => ({ title: 'Death save', outcomes: outcomesOf([termsOf(newSheet(), options)]) }),
  },
  hidesDice: ({ sheet }) => sheet.hidden.length > 0,
  starterTable: STARTER,
  controls: {
    prompts: promptsOf,
    moves: movesOf,
    tableMoves: tableMovesOf,
    buttons: [
      { id: 'save', label: 'Death save', verb: 'save', whoever: DYING, listed: true },
      { id: 'hit', label: 'Takes damage', verb: 'hit', whoever: DYING },
      { id: 'stabilize', label: 'Stabilize', verb: 'stabilize', whoever: DYING },
      { id: 'heal', label: 'Heal', verb: 'heal', whoever: DYING },
    ],
  },
};
