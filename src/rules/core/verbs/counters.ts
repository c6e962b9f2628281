// K1: making, changing and removing counters.

import { m, quoted, type Text } from '../../../messages/text.ts';
import { AUDIENCES, COUNTER_STYLES, type Count, type Counter } from '../model/counters.ts';
import { isSame } from '../model/game.ts';
import { LIMITS } from '../model/limits.ts';
import { characters, choice, flag, number, optional, orFoe, type Param, wholly } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../model/rule-set.ts';
import type { CharacterId, RuleTypes } from '../model/state.ts';
import { type Creature, creaturesOf, isFoe, present, whyDead } from '../model/state.ts';
import { checkNumber } from '../model/values.ts';
import { countersOf, countOf, isCalled, mayChange, nameOfCounter } from '../views/counters.ts';
import { creatureOf } from './rollers.ts';

const verb = verbsFor<RuleTypes>();
const NAME: Param<string> = { kind: 'text', label: m('counters.counterName'), max: LIMITS.label, phrase: true };
const CHANGE: Param<Count> = { kind: 'count', label: m('counters.theChange') };
/** More would not fit a card. */
const MOST_PIPS = 12;

type Settings = Partial<Pick<Counter, 'shown' | 'style' | 'players' | 'max'>>;

/** Without the colon that someone puts after it, or the full stop that a phone adds. */
export function labelIn(typed: string): string {
  return /[\p{L}\p{So}]/u.test(typed) ? typed.replace(/[.:=：。]$/, '') : refuse('bad_name', m('counters.needsLetter'));
}

/** A counter that others may not see is not even named to them. */
export function tellOf(turn: Turn, { shown }: Pick<Counter, 'shown'>, sentence: Text): void {
  const vague = m('counters.secretChange');
  if (shown !== 'everyone') turn.whisper(sentence);
  if (shown === 'everyone' || !turn.sentences.some((said) => isSame(said, vague)))
    turn.say(shown === 'everyone' ? sentence : vague);
}

function change(turn: Turn, holder: Creature | undefined, name: string, count: Count, settings: Settings = {}): void {
  const { counters } = holder ?? turn.state;
  const who = holder?.id;
  const found = countersOf(turn.rules, turn.state, holder).find(
    (one) => isCalled(one, name) || (one.id && isCalled({ name: turn.book.translated(one.name) }, name)),
  );
  const whose = holder?.name ?? m('counters.theTable');
  // One answer whether it is missing, hidden or the GM's, so that a player cannot find out which.
  if (!turn.actor.gm && !(found && mayChange(found, turn.actor, who) && !count.off && count.max === undefined))
    refuse('not_allowed', m('counters.onlyGm'));
  if (!found && (count.off || (count.by ?? 0) < 0))
    refuse('not_now', m('counters.noSuchCounter', { whose, typed: quoted(name) }));
  const others = counters.filter((one) => one !== found);
  if (found && count.off) {
    refuseIf(!!found.id && m('counters.partOfGame', { name: nameOfCounter(found) }));
    turn.emit({ type: 'countersSet', who, counters: others });
    tellOf(turn, found, m('counters.removed', { whose, name: found.name }));
    return;
  }

  if (!found && counters.length >= LIMITS.counters)
    refuse('over_limit', m('counters.limitCounters', { whose, most: LIMITS.counters }));
  const was = found ?? { name, value: 0, max: null, shown: 'everyone', style: 'number', players: false, min: 0 };
  const given = count.max ?? settings.max;
  const max =
    given === undefined ? was.max : given === null ? null : checkNumber(m('counters.maximum'), given, 1, LIMITS.count);
  const wanted = count.value ?? was.value + (count.by ?? 0);
  if (found?.id && holder) {
    refuseIf(!!settings.shown && m('counters.partOfGame', { name: nameOfCounter(found) }));
    turn.rules.counters?.set(turn, turn.character(holder.id), found.id, wanted, given ?? undefined);
    return;
  }
  const { min, ...kept } = was;
  const counter: Counter = { ...kept, ...settings, max, value: Math.max(0, Math.min(max ?? LIMITS.count, wanted)) };
  if (max === null) counter.style = 'number';
  else if (counter.style === 'pips' && max > MOST_PIPS) counter.style = 'bar';
  turn.emit({
    type: 'countersSet',
    who,
    counters: found ? counters.map((one) => (one === found ? counter : one)) : [...counters, counter],
  });
  tellOf(turn, counter, saidOf(whose, counter));
}

export function saidOf(whose: Text, counter: Pick<Counter, 'name' | 'value' | 'max'> & { id?: string }): Text {
  return m('counters.changed', { whose, name: nameOfCounter(counter), count: countOf(counter) });
}

/** For those named, or with nobody named for the table. */
function changeFor(turn: Turn, who: CharacterId[] | 'all' | undefined, ...how: [string, Count, Settings?]): void {
  const [name, { off, by }] = how;
  // G10. One who sits out is still given a new counter.
  const living = by === undefined ? turn.state.party.filter((one) => !whyDead(one)) : present(turn.state);
  const having = living.filter((one) => one.counters.some((counter) => isCalled(counter, name)));
  const holders =
    who === 'all'
      ? off && having.length > 0
        ? having
        : living
      : (who?.map((id) => creatureOf(turn, id)) ?? [undefined]);
  refuseIf(holders.length === 0 && m('chat.nobodyPartyYet'));
  if (!who && creaturesOf(turn.state).some((one) => !(isFoe(one) && one.hidden) && isCalled({ name: one.name }, name)))
    refuse('bad_argument', m('counters.sayWhichCounter', { name }));
  for (const holder of holders) {
    if (holder) turn.about([holder], () => change(turn, holder, ...how));
    else change(turn, holder, ...how);
  }
}

export const counterVerbs: Verb[] = [
  verb({
    name: 'counter',
    example: 'counter Ana sanity 45/60',
    open: 'player',
    params: { who: wholly(orFoe(characters())), name: NAME, change: CHANGE },
    decide: (turn, { who, name, change }) => changeFor(turn, who, labelIn(name), change),
  }),
  verb({
    name: 'tableCounter',
    words: ['counter'],
    example: 'counter fear +1',
    open: 'party',
    params: { name: NAME, change: CHANGE },
    decide: (turn, { name, change }) => changeFor(turn, undefined, labelIn(name), change),
  }),
  verb({
    name: 'setCounter',
    words: [],
    params: {
      who: optional(orFoe(characters())),
      name: NAME,
      value: number(m('counters.itsValue'), -LIMITS.count, LIMITS.count),
      max: optional(number(m('counters.maximum'), 1, LIMITS.count)),
      shown: optional(choice(m('counters.whoSees'), AUDIENCES)),
      style: optional(choice(m('counters.itsLook'), COUNTER_STYLES)),
      players: flag(m('counters.playersKeep')),
    },
    decide: (turn, { who, name, value, max = null, shown = 'everyone', style = 'number', players }) =>
      changeFor(turn, who, labelIn(name), { value }, { max, shown, style, players }),
  }),
];
