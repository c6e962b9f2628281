import type { Badge, Move } from '../core/display.ts';
import { LIMITS } from '../core/limits.ts';
import { rows, text } from '../core/params.ts';
import { refuseIf } from '../core/refusal.ts';
import { type Field, field, perilReward, type RuleSet } from '../core/rule-set.ts';
import { characterAt, idsOf, present } from '../core/state.ts';
import { capitalized, counted, sentences } from '../core/words.ts';
import { applyHealing, healingFields, hintOf, restMoves } from '../mechanics/days-of-rest.ts';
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
} from '../mechanics/dying.ts';
import { type Custom, FIRST_TABLE, type Injury, whyNotRoll } from './model.ts';
import { stakesOf, tableVerbs, throwOn } from './verbs.ts';

/** C3: the coin, without the mark. */
const survival: Survival<Custom> = { stakes: () => 'Lives' };

function injuryFields(injury: Injury, title: string): Field<Custom>[] {
  const wording = (key: 'kind' | 'effect', label: string, most: number): Field<Custom> =>
    field<Custom, string>(`${injury.id} ${key}`, text(label, most), injury[key], ({ sheet }, words) => {
      refuseIf(key === 'kind' && words === '' && 'An injury needs a name. Remove it if it is gone.');
      for (const one of sheet.injuries) if (one.id === injury.id) one[key] = words;
    });
  return [
    wording('kind', title, LIMITS.rowName),
    wording('effect', `${title}: effect`, LIMITS.rowEffect),
    ...healingFields<Custom>(injury, title),
  ];
}

function badgeOf({ kind, effect, note, restDaysLeft }: Injury): Badge {
  const detail = sentences([note, effect]);
  const [label, short] =
    restDaysLeft === null ? [kind, kind] : [`${kind}, ${counted(restDaysLeft, 'day')}`, `${kind} ${restDaysLeft}d`];
  return { icon: 'wound', tone: 'hurt', label, short, ...(detail && { detail }) };
}

export const custom: RuleSet<Custom> = {
  id: 'custom',
  name: 'Your own table',
  blurb: 'Paste or upload the injury table that your group already uses.',
  options: { table: { param: rows('The injury table'), initial: FIRST_TABLE }, ...dyingOptions },
  verbs: [...tableVerbs, ...dyingVerbs(survival)],
  newSheet: () => ({ injuries: [] }),
  newScene: () => null,
  apply(table, event) {
    if (event.type === 'injured' || event.type === 'daysRested' || event.type === 'mended' || event.type === 'noted') {
      applyHealing(characterAt(table, event.who).sheet, event);
    }
  },
  timeUp: dyingTimeUp(survival),
  countdownFor: dyingCountdownFor,
  whyNotRoll,
  rollForFun: ({ options }, roll) => throwOn(options.table, roll).thrown,
  stakes: ({ options }) => stakesOf(options.table),
  fields: ({ sheet }) => sheet.injuries.flatMap((injury, i) => injuryFields(injury, `Injury ${i + 1}`)),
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
  tableMoves(table) {
    const among = idsOf(present(table).filter((hero) => !whyNotRoll(hero)));
    const group: Move = {
      verb: 'injure',
      args: { who: 'all' },
      inputs: ['who'],
      among,
      label: 'Group roll',
      icon: 'die',
      main: true,
    };
    return [...(among.length > 0 ? [group] : []), ...restMoves(table)];
  },
};
