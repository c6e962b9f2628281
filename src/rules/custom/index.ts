import { m } from '../../messages/text.ts';
import { PERIL_BOON } from '../core/model/command.ts';
import type { Move } from '../core/model/display.ts';
import { rows } from '../core/model/params.ts';
import type { RuleSet } from '../core/model/rule-set.ts';
import { present } from '../core/model/state.ts';
import { forParty } from '../core/views/buttons.ts';
import { restMoves } from '../core/views/injuries.ts';
import { stakesOf, throwOn } from '../core/views/tables.ts';
import { coin, dyingBoons, dyingButtons, dyingMoves, dyingOptions, dyingPrompts } from '../mechanics/dying.ts';
import { type Custom, FIRST_TABLE, whyNotRoll } from './model.ts';
import { injure, tableVerbs } from './verbs.ts';

/** C3: the coin, without the mark. */
const dying = coin<Custom>();

export const custom: RuleSet<Custom> = {
  id: 'custom',
  name: m('custom.yourOwnTable'),
  blurb: m('custom.pasteOrUpload'),
  options: { table: { param: rows(m('custom.theInjuryTable')), initial: FIRST_TABLE }, ...dyingOptions },
  verbs: [...tableVerbs, ...dying.verbs],
  sheet: {
    fresh: () => ({}),
    card: ({ injuries, status }) =>
      status === 'active'
        ? { caption: injuries.length > 0 ? m('custom.injuryCount', { count: injuries.length }) : m('custom.unhurt') }
        : {},
  },
  roll: {
    whyNot: whyNotRoll,
    forFun: ({ options }, roll) => throwOn(options.table, roll).thrown,
    stakes: ({ options }) => stakesOf(options.table),
  },
  dying,
  secondChances: {
    rollAgain: (turn, hero, roll, { bonus }) =>
      roll === 'coin' ? dying.flip(turn, hero) : injure(turn, [hero], Number(bonus)),
  },
  controls: {
    prompts: dyingPrompts,
    buttons: dyingButtons,
    boons: [...dyingBoons, PERIL_BOON],
    moves(hero, { options }) {
      if (hero.status === 'dead') return [];
      const roll: Move = {
        verb: 'injure',
        label: m('custom.roll'),
        icon: 'die',
        tone: 'deadly',
        hint: options.table.dice,
        ...(options.table.modifier && { inputs: ['modifier'] }),
        main: true,
      };
      return [...(whyNotRoll(hero) ? [] : [roll]), ...dyingMoves(hero)];
    },
    tableMoves(state) {
      const rollers = present(state).filter((hero) => !whyNotRoll(hero));
      const group: Move = { verb: 'injure', label: m('custom.groupRoll'), icon: 'die', main: true };
      return [...forParty(rollers, group), ...restMoves(state)];
    },
  },
};
