// C5 and O18: healing, resting and noting an injury, whoever gave it.

import { listed, m, namesOf, stopped } from '../../../messages/text.ts';
import { LIMITS } from '../model/limits.ts';
import { character, characters, days, offChat, optional, text } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../model/rule-set.ts';
import { type Character, type Injury, isFromTable, present, type RuleTypes } from '../model/state.ts';
import { nameKey } from '../model/text.ts';
import { showRespite } from './rollers.ts';

const verb = verbsFor<RuleTypes>();
const INJURY_ID = offChat(optional(text(m('core.injuryId'))));

export function mend<K extends RuleTypes>(turn: Turn<K>, character: Character<K>, injury: Injury): void {
  turn.emit({ type: 'mended', who: character.id, injury: injury.id });
  if (isFromTable(injury))
    turn.tell('healed', character, stopped(m('core.healedFor', { name: character.name, kind: injury.kind })));
  else turn.rules.injuries?.healed(turn, character, injury);
}

/** Those that fit an id, a name or the start of one. With neither, the rule set's own come before a table's. */
function meant(injuries: Injury[], kind: string = '', id?: string): Injury[] {
  const begun = injuries.filter((one) => (id ?? one.id) === one.id && nameKey(one.kind).startsWith(nameKey(kind)));
  const best = begun.filter((one) => (kind ? nameKey(one.kind) === nameKey(kind) : !isFromTable(one)));
  return best.length > 0 ? best : begun;
}

function kindsOf(injuries: Injury[]): string[] {
  return [...new Set(injuries.map(({ kind }) => kind))];
}

export function heal<K extends RuleTypes>(
  turn: Turn<K>,
  character: Character<K>,
  kind: string = '',
  id?: string,
): void {
  const { name, injuries } = character;
  const healable = turn.rules.injuries?.needCure ? injuries.filter(isFromTable) : injuries;
  refuseIf(injuries.length === 0 && m('core.noInjury', { name }));
  refuseIf(healable.length === 0 && m('core.noSuchInjury', { name }));
  const found = meant(healable, kind, id);
  if (!found[0] || kindsOf(found).length > 1)
    refuse('not_now', m('core.sayWhichInjuries', { name, list: listed(kindsOf(healable), 'or') }));
  mend(turn, character, found[0]);
}

const healVerb = verb({
  name: 'mend',
  words: ['heal'],
  example: 'heal Ana broken arm',
  params: { who: character(), kind: optional(text(m('core.whichInjury'), LIMITS.rowName)), injury: INJURY_ID },
  decide: (turn, { who, kind, injury }) => heal(turn, turn.living(who), kind, injury),
});

export const injuryVerbs: Verb[] = [
  healVerb,
  // Its other name in the API, unless the rule set has a `heal` of its own.
  { ...healVerb, name: 'heal', words: [] },
  verb({
    name: 'note',
    example: 'note Ana a cracked rib',
    open: 'player',
    params: {
      who: character(),
      injury: INJURY_ID,
      kind: offChat(optional(text(m('core.whichInjury')))),
      note: text(m('core.aNote')),
    },
    decide(turn, { who, injury: id, kind, note }) {
      const noted = turn.living(who);
      const { name, injuries } = noted;
      refuseIf(injuries.length === 0 && m('core.noInjury', { name }));
      const injury = meant(injuries, kind, id).at(-1);
      if (!injury) refuse('not_now', m('core.noSuchInjury', { name }));
      const called = (!isFromTable(injury) && turn.rules.injuries?.nameOf(injury)) || injury.kind;
      turn.emit({ type: 'noted', who, injury: injury.id, note });
      turn.label = m('core.noteLabel', { name, called });
      turn.tell('noted', noted, m('core.noted', { name, called, hasNote: !!note, note }));
    },
  }),
  verb({
    name: 'rest',
    example: 'rest 3d Ana',
    params: { days: days(m('core.daysOfRest')), who: optional(characters(m('core.whoRests'))) },
    decide(turn, { days, who }) {
      const resting = Array.isArray(who) ? who.map((id) => turn.living(id)) : present(turn.state);
      refuseIf(resting.length === 0 && m('core.nobodyRest'));
      turn.say(m('core.restFor', { days, names: namesOf(resting) }));
      for (const { id } of resting) turn.emit({ type: 'daysRested', who: id, days });
      const healedIn = ({ injuries }: Character): Injury[] => injuries.filter(({ restDaysLeft }) => restDaysLeft === 0);
      const count = resting.flatMap(healedIn).length;
      const detail = count > 0 ? m('core.injuriesHealed', { count }) : m('core.nothingHealsYet');
      showRespite(turn, resting, { icon: 'sun', label: m('core.restLength', { days }), tone: 'good', detail });
      for (const character of resting) for (const injury of healedIn(character)) mend(turn, character, injury);
    },
  }),
];
