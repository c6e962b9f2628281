// K1 to K3: how counters and conditions are shown, and their buttons.

import { capitalized, gameWord, m, spoken, type Text } from '../../../messages/text.ts';
import type { Actor } from '../model/command.ts';
import { type Condition, type Counter, type GameCounter, isShownTo } from '../model/counters.ts';
import { type Badge, FOR_GOOD, type Meter, type Move, type Notice } from '../model/display.ts';
import { LIMITS, MINUTE } from '../model/limits.ts';
import type { Param } from '../model/params.ts';
import type { Rules } from '../model/rule-set.ts';
import type { Character, CharacterId, GameState } from '../model/state.ts';
import { type Creature, isFoe, whyDead } from '../model/state.ts';
import { nameKey } from '../model/text.ts';

type AnyCounter = Counter & Partial<GameCounter>;

/** The game's come first, and hide one of the table's own that has the same name. */
export function countersOf(rules: Rules, state: GameState, character?: Creature): AnyCounter[] {
  const games = (character && !isFoe(character) && rules.counters?.of(character as Character, state)) || [];
  return [...games, ...(character ?? state).counters.filter(({ name }) => !games.some((one) => isCalled(one, name)))];
}

export function isCalled({ id, name }: { id?: string; name: string }, typed: string): boolean {
  return id === nameKey(typed) || nameKey(name) === nameKey(typed);
}

/** The game's are in its words, and the table's as they were typed. */
export function nameOfCounter({ id, name }: Pick<AnyCounter, 'id' | 'name'>): Text {
  return capitalized(id ? gameWord(name) : name);
}

export function meterOf(counter: AnyCounter): Meter {
  const { value, max, style } = counter;
  return { icon: 'star', label: nameOfCounter(counter), tone: 'plain', value, max, style, minor: true };
}

export function countOf({ value, max }: Pick<Counter, 'value' | 'max'>): string {
  return max === null ? String(value) : `${value}/${max}`;
}

/** As the API gives them. */
export function counterValues(counters: AnyCounter[]): Record<string, Pick<Counter, 'value' | 'max'>> {
  return Object.fromEntries(counters.map(({ id, name, value, max }) => [id ?? nameKey(name), { value, max }]));
}

export function counterNotices(counters: Counter[]): Notice[] {
  return counters.map((counter) => ({
    icon: 'scales',
    tone: 'gold',
    label: capitalized(counter.name),
    meter: { ...meterOf(counter), tone: 'gold', label: '' },
  }));
}

export function conditionBadge({ name, roundsLeft, deadline }: Condition): Badge {
  const label = capitalized(name);
  // It bears on this fight, which an old injury does not.
  const badge = { icon: deadline === null ? 'pain' : 'hourglass', tone: 'hurt', gravity: 1.5 * FOR_GOOD } as const;
  if (roundsLeft === null) return { ...badge, label };
  const short = m('counters.conditionShort', { label, roundsLeft });
  return { ...badge, short, label: m('counters.conditionRounds', { label, roundsLeft }) };
}

const COMMON = [
  m('counters.poisoned'),
  m('counters.frightened'),
  m('counters.prone'),
  m('counters.stunned'),
  m('counters.blinded'),
  m('counters.restrained'),
  m('counters.charmed'),
  m('counters.blessed'),
];

export const CONDITION: Param<string> = {
  kind: 'text',
  label: m('counters.condition'),
  max: LIMITS.label,
  phrase: true,
  offers: COMMON,
};

export function conditionMoves({ conditions }: Creature, now: number): Move[] {
  const ending = conditions.map(({ name, deadline }): Move => {
    const left = spoken(Math.ceil(((deadline ?? 0) - now) / MINUTE) * MINUTE);
    const hint = deadline === null ? undefined : m('counters.endsWithin', { left });
    return {
      verb: 'condition',
      args: { name, off: true },
      label: m('counters.noLonger', { name }),
      hint,
      icon: 'heal',
    };
  });
  const another: Move = {
    verb: 'condition',
    inputs: ['name', 'rounds', 'length'],
    label: m('counters.addCondition'),
    icon: 'pain',
  };
  return [...ending, ...(conditions.length < LIMITS.conditions ? [another] : [])];
}

export const NEXT_ROUND: Move = { verb: 'round', label: m('counters.nextRound'), icon: 'reroll', main: true };

/** A counter that an actor can change with a tap. With no `who`, it is the table's. */
export interface Stepper extends Omit<Counter, 'name'> {
  name: Text;
  who?: CharacterId | undefined;
  min: number;
  /** It is the rule set's, so only its numbers can be changed. */
  fixed: boolean;
}

export function mayChange(counter: Counter, actor: Actor, who?: CharacterId): boolean {
  const plays = who ? actor.plays.includes(who) : actor.plays.length > 0;
  return actor.gm || (plays && counter.players && isShownTo(counter, 'player'));
}

export function steppersFor(rules: Rules, state: GameState, actor: Actor): Stepper[] {
  return [undefined, ...state.party.filter((one) => !whyDead(one)), ...state.foes].flatMap((holder) =>
    countersOf(rules, state, holder)
      .filter((counter) => counter.quick !== false && mayChange(counter, actor, holder?.id))
      .map(({ id, quick, min = 0, ...counter }) => ({
        ...counter,
        name: nameOfCounter({ id, name: counter.name }),
        min,
        who: holder?.id,
        fixed: !!id,
      })),
  );
}
