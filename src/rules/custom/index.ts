import type { Move } from '../core/model/display.ts';
import { rows } from '../core/model/params.ts';
import { perilReward, type RuleSet } from '../core/model/rule-set.ts';
import { characterAt, idsOf, present } from '../core/model/state.ts';
import { capitalized, counted } from '../core/model/words.ts';
import { badgeOf, woundFields } from '../core/verbs/injuries.ts';
import { stakesOf, throwOn } from '../core/verbs/table-rolls.ts';
import { applyHealing, hintOf, restMoves } from '../mechanics/days-of-rest.ts';
import {
  COIN_WORDS,
  coinPolls,
  dyingButtons,
  dyingCountdownFor,
  dyingMoves,
  dyingOptions,
  dyingPrompts,
  dyingTimeUp,
  dyingVerbs,
  type Survival,
  startDying,
} from '../mechanics/dying.ts';
import { type Custom, FIRST_TABLE, whyNotRoll } from './model.ts';
import { tableVerbs } from './verbs.ts';

/** C3: the coin, without the mark. */
const survival: Survival<Custom> = { stakes: () => 'Lives' };

export const custom: RuleSet<Custom> = {
  id: 'custom',
  name: 'Your own table',
  blurb: 'Paste or upload the injury table that your group already uses.',
  options: { table: { param: rows('The injury table'), initial: FIRST_TABLE }, ...dyingOptions },
  verbs: [...tableVerbs, ...dyingVerbs(survival)],
  newSheet: () => ({ injuries: [] }),
  moments: ['coin', 'last-minute'],
  newScene: () => null,
  apply(state, event) {
    if (event.type === 'injured' || event.type === 'daysRested' || event.type === 'mended' || event.type === 'noted') {
      applyHealing(characterAt(state, event.who).sheet, event);
    }
  },
  holdsWounds: true,
  fall: startDying,
  timeUp: dyingTimeUp(survival),
  countdownFor: dyingCountdownFor,
  whyNotRoll,
  rollForFun: ({ options }, roll) => throwOn(options.table, roll).thrown,
  stakes: ({ options }) => stakesOf(options.table),
  fields: ({ sheet }) =>
    sheet.injuries.flatMap((injury, i) =>
      woundFields<Custom>(injury, `Injury ${i + 1}`, (draft) => draft.sheet.injuries),
    ),
  card: ({ sheet: { injuries }, status }) => ({
    ...(status === 'active' && {
      caption: injuries.length > 0 ? counted(injuries.length, 'injury', 'injuries') : 'Unhurt',
    }),
    badges: injuries.map(badgeOf),
    meters: [],
    facts: { injuries },
  }),
  prompts: dyingPrompts,
  polls: coinPolls,
  pollWords: COIN_WORDS,
  buttons: dyingButtons,
  rewards: [perilReward('injure')],
  moves(hero, { options }) {
    const { id: who } = hero;
    if (hero.status === 'dead') return [];
    const roll: Move = {
      verb: 'injure',
      args: { who: [who] },
      label: 'Roll',
      icon: 'die',
      tone: 'deadly',
      hint: options.table.dice,
      ...(options.table.modifier && { inputs: ['modifier'] }),
      main: true,
    };
    const care = hero.sheet.injuries.flatMap((one): Move[] => {
      const { id: injury, kind, note } = one;
      const hint = capitalized(hintOf(one));
      return [
        { verb: 'heal', args: { who, injury }, label: `Heal: ${kind}`, hint, icon: 'heal' },
        { verb: 'note', args: { who, injury, note }, inputs: ['note'], label: `Note: ${kind}`, hint, icon: 'book' },
      ];
    });
    return [...(whyNotRoll(hero) ? [] : [roll]), ...dyingMoves(hero), ...care];
  },
  tableMoves(state) {
    const among = idsOf(present(state).filter((hero) => !whyNotRoll(hero)));
    const group: Move = {
      verb: 'injure',
      args: { who: 'all' },
      inputs: ['who'],
      among,
      label: 'Group roll',
      icon: 'die',
      main: true,
    };
    return [...(among.length > 0 ? [group] : []), ...restMoves(state)];
  },
};
