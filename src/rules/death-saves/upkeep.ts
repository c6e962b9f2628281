// D6, D9 and D11: numbers that are written in, by hand or from a player's own sheet, and the long rest.

import { m, namesOf } from '../../messages/text.ts';
import type { Command } from '../core/model/command.ts';
import type { ShownDie } from '../core/model/display.ts';
import { amount, character, characters, choice, optional, type Param, sparingNames } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { type SheetNumbers, type Turn, type Verb, verbsFor } from '../core/model/rule-set.ts';
import { signed } from '../core/model/text.ts';
import { checkNumber } from '../core/model/values.ts';
import { CONDITIONS, follow, reportVerb } from '../core/verbs/reports.ts';
import { namedOrParty, rollersOf, showRespite } from '../core/verbs/rollers.ts';
import { checkSet, HP_KEYS, HP_NUMBERS, MOST_HP, writeHitPoints } from '../mechanics/hit-points.ts';
import { die } from './fates.ts';
import { WOUNDING } from './hit-points.ts';
import { type DeathSaves, FATAL_EXHAUSTION, type Hero, maximumOf, type Sheet, type Table } from './model.ts';
import { makeSaves, ONCE } from './saves.ts';

const verb = verbsFor<DeathSaves>();

/** By the word after `set`. */
const KEYS = { ...HP_KEYS, exhaustion: 'exhaustion' } as const;

export const EXHAUSTION: Param<number> = amount(m('deathSaves.exhaustion'), FATAL_EXHAUSTION);

function writeIn(turn: Turn<DeathSaves>, hero: Hero, { exhaustion, ...given }: Partial<Sheet>): void {
  const { name } = hero;
  if (exhaustion !== undefined) {
    turn.change(hero, { exhaustion });
    turn.say(m('deathSaves.exhaustionSet', { name, hasExhaustion: !!exhaustion, exhaustion }));
  }
  if (exhaustion !== FATAL_EXHAUSTION) writeHitPoints(turn, hero, given, WOUNDING);
  else die(turn, hero, m('deathSaves.exhaustion'), m('deathSaves.diesOfExhaustion', { name }));
}

export function followSheet(
  turn: Turn<DeathSaves>,
  hero: Hero,
  { counters: { exhaustion }, ...numbers }: SheetNumbers,
): void {
  const level = exhaustion === undefined ? undefined : Math.max(0, Math.min(FATAL_EXHAUSTION, exhaustion));
  writeIn(turn, hero, { ...numbers, exhaustion: level });
}

/** The other program has already added all that it knows of, so its total stands. */
export function saveFromOutside(
  { id: who }: Hero,
  _state: Table,
  dice: ShownDie[],
  total: number,
): Command | undefined {
  const [kept, other] = dice
    .filter(({ sides }) => sides === 20)
    .sort((a, b) => Number(!!a.dropped) - Number(!!b.dropped));
  if (!kept) return undefined;
  const edge = other?.dropped ? { adv: other.face <= kept.face, dis: other.face > kept.face } : undefined;
  const rolled = other && edge ? [kept.face, other.face] : [kept.face];
  return { verb: 'sheet save', args: { who, ...edge, bonus: signed(total - kept.face) }, rolled };
}

export const upkeepVerbs: Verb<DeathSaves>[] = [
  verb({
    name: 'set',
    example: 'set Ana maxhp 30',
    open: 'player',
    openWith: 'playersHp',
    params: {
      who: character(),
      field: sparingNames(choice(m('core.whatToSet'), Object.keys(KEYS) as (keyof typeof KEYS)[])),
      value: amount(m('deathSaves.theNumber'), MOST_HP),
    },
    decide(turn, { who, field, value }) {
      const hero = turn.living(who);
      if (field === 'exhaustion') checkNumber(m('deathSaves.exhaustion'), value, 0, FATAL_EXHAUSTION);
      checkSet(hero, maximumOf(hero.sheet, turn.state.options), KEYS[field], value);
      writeIn(turn, hero, { [KEYS[field]]: value });
    },
  }),
  verb({
    name: 'longrest',
    words: ['longrest', 'long rest'],
    example: 'longrest',
    params: { who: optional(characters()) },
    decide(turn, { who }) {
      const named = namedOrParty(turn.state, who).map(({ id }) => turn.living(id));
      const resting = named.filter(({ status }) => status === 'active');
      const down = named.filter(({ status }) => status !== 'active');
      refuseIf(resting.length === 0 && m('deathSaves.nobodyToRest'));
      for (const hero of resting) {
        const exhaustion = Math.max(0, hero.sheet.exhaustion - 1);
        const hp = maximumOf({ ...hero.sheet, exhaustion }, turn.state.options);
        turn.change(hero, { hp, tempHp: 0, exhaustion, failures: 0 });
      }
      turn.label = m('deathSaves.theLongRest');
      turn.say(m('deathSaves.longRestNames', { names: namesOf(resting) }));
      if (down.length > 0) turn.say(m('deathSaves.noRestWhenDown', { names: namesOf(down) }));
      showRespite(turn, resting, { icon: 'moon', label: m('deathSaves.aLongRest'), tone: 'good' });
    },
  }),
  verb({
    name: 'sheet',
    words: [],
    open: 'player',
    openWith: 'playersHp',
    params: {
      who: character(),
      maxHp: optional(HP_NUMBERS.maxHp),
      hp: optional(HP_NUMBERS.hp),
      tempHp: optional(HP_NUMBERS.tempHp),
      exhaustion: optional(EXHAUSTION),
      conditions: CONDITIONS,
    },
    decide: (turn, { who, exhaustion, conditions, ...numbers }) =>
      follow(
        turn as unknown as Turn,
        turn.living(who),
        { ...numbers, counters: exhaustion === undefined ? {} : { exhaustion } },
        conditions,
      ),
  }),
  {
    ...(reportVerb as Verb<DeathSaves>),
    name: 'sheet roll',
    open: 'player',
    openWith: 'sheetRolls',
    takesOwnDice: true,
  },
  verb({
    name: 'sheet save',
    words: [],
    open: 'player',
    openWith: 'sheetSaves',
    takesOwnDice: true,
    params: { who: character(), ...ONCE },
    decide(turn, { who, ...once }) {
      const { options } = turn.state;
      refuseIf(options.secretSaves && m('deathSaves.deathSavesSecret'));
      refuseIf(!turn.tableDice && m('deathSaves.saveFromSheet'));
      makeSaves(turn, rollersOf(turn, [who]), { ...once, sheet: true });
    },
  }),
];
