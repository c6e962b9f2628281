import { m } from '../../messages/text.ts';
import { DYING } from '../core/model/command.ts';
import { HOUR } from '../core/model/limits.ts';
import type { RuleSet } from '../core/model/rule-set.ts';
import { withCupsOf } from '../mechanics/cups.ts';
import { wake } from '../mechanics/dying.ts';
import { potionOf } from '../mechanics/hit-point-views.ts';
import { downVerb, hitPointRules, inheritHitPoints } from '../mechanics/hit-points.ts';
import { fall } from './fates.ts';
import { WOUNDING } from './hit-points.ts';
import { rollOnStarter, suggestionVerbs } from './injuries.ts';
import { apply, type DeathSaves, newSheet, OPTIONS, whyNotRoll } from './model.ts';
import { movesOf, promptsOf, tableMovesOf } from './moves.ts';
import { makeSaves, saveVerbs } from './saves.ts';
import { revealSettled } from './secrets.ts';
import { cardOf, fieldsOf } from './sheet.ts';
import { STARTER } from './starter-table.ts';
import { outcomesOf, placed, termsOf, throwSave, verdictOf } from './throws.ts';
import { followSheet, saveFromOutside, upkeepVerbs } from './upkeep.ts';

export const deathSaves: RuleSet<DeathSaves> = {
  id: 'death-saves',
  name: m('deathSaves.name'),
  blurb: m('deathSaves.blurb'),
  options: OPTIONS,
  verbs: [...upkeepVerbs, ...saveVerbs, downVerb(WOUNDING), ...suggestionVerbs],
  sheet: { fresh: newSheet, card: cardOf, fields: fieldsOf, onAdd: { keys: ['maxHp'] } },
  apply,
  inherit: inheritHitPoints,
  hitPoints: hitPointRules(WOUNDING, followSheet),
  dying: { fall, timeUp: wake, lengthOf: (_state, status) => (status === 'resting' ? HOUR : null) },
  upkeep: {
    afterChange(turn) {
      revealSettled(turn);
      for (const { id: who, status, asked } of turn.state.party)
        if (turn.state.options.playersSave && status === 'dying' && !asked)
          turn.emit({ type: 'asked', who, asked: true });
    },
    afterEpisode(turn) {
      for (const hero of turn.state.party) if (hero.sheet.suggestion) turn.change(hero, { suggestion: null });
    },
  },
  roll: {
    whyNot: whyNotRoll,
    fromOutside: saveFromOutside,
    forFun({ options }, roll) {
      const terms = termsOf(newSheet(), options);
      const save = throwSave(terms, roll);
      const { dice, outcome } = placed(save, terms, outcomesOf([terms]), 0);
      return { dice, outcome, verdict: verdictOf(save, '', true) };
    },
    stakes: ({ options }) => ({
      title: m('deathSaves.deathSave'),
      outcomes: outcomesOf([termsOf(newSheet(), options)]),
    }),
  },
  secondChances: {
    rollAgain: (turn, hero, roll, given) =>
      roll === 'save' ? makeSaves(turn, [hero], given) : rollOnStarter(turn, hero),
    rewound: withCupsOf,
  },
  hidesDice: ({ sheet }) => sheet.hidden.length > 0,
  starterTable: STARTER,
  controls: {
    prompts: promptsOf,
    moves: movesOf,
    tableMoves: tableMovesOf,
    boons: [potionOf('2d4+2')],
    buttons: [
      { id: 'save', label: m('deathSaves.deathSave'), verb: 'save', whoever: DYING, listed: true },
      { id: 'hit', label: m('hitPoints.takesDamageLabel'), verb: 'hit', whoever: DYING },
      { id: 'stabilize', label: m('deathSaves.stabilize'), verb: 'stabilize', whoever: DYING },
      { id: 'heal', label: m('hitPoints.heal'), verb: 'heal', whoever: DYING },
    ],
  },
};
