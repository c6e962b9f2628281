// Playing a definition from now on.

import { gameWord, joined, listed, m } from '../../messages/text.ts';
import { newState } from '../core/model/fresh.ts';
import { isSame } from '../core/model/game.ts';
import { changes, flag } from '../core/model/params.ts';
import { refuse } from '../core/model/refusal.ts';
import { type Verb, verbsFor } from '../core/model/rule-set.ts';
import { idsOf, type RuleTypes } from '../core/model/state.ts';
import { tidy } from '../core/model/text.ts';
import { changeRules } from '../core/verbs/party.ts';
import type { Definition } from './definition.ts';
import { withWords } from './definition.ts';
import { examine, toldOf } from './faults.ts';
import type { Table } from './game.ts';

/** The rule set that plays whatever definition the campaign holds. */
export const HOUSE_RULES = 'house-rules';

/** From one such game to another, all is kept that the new one has a place for. */
function edited(state: Table, fresh: Table, { counters, moves }: Definition): Table {
  const names = counters.flatMap(({ id }) => [id, `max${id}`]);
  const kept = Object.entries(state.options).filter(([key]) => key in fresh.options && key !== 'definition');
  const party = state.party.map((hero) => {
    const counts = Object.fromEntries(Object.entries(hero.sheet.counts).filter(([name]) => names.includes(name)));
    const timed = moves.some(({ id }) => id === hero.sheet.timer?.move);
    return {
      ...hero,
      chance: hero.chance?.fate && hero.chance,
      countdown: timed ? hero.countdown : null,
      sheet: { ...hero.sheet, counts, timer: timed ? hero.sheet.timer : null },
    };
  });
  return { ...state, ruleset: fresh.ruleset, options: { ...fresh.options, ...Object.fromEntries(kept) }, party };
}

export const defineVerb: Verb = verbsFor<RuleTypes>()({
  name: 'define',
  words: [],
  params: { definition: changes(m('games.theGame')), afresh: flag(m('games.afresh')) },
  decide(turn, args) {
    const { definition, faults } = examine(args.definition);
    if (!definition) refuse('bad_argument', joined(faults.slice(0, 3).map(toldOf)));
    const { book, state } = turn;
    const shipped = book.ruleSets.find(
      (one) =>
        one.definition &&
        [one.definition, withWords(one.definition as Definition, (words) => tidy(book.translated(words)))].some((its) =>
          isSame(its, definition),
        ),
    );
    const options = shipped ? {} : { definition };
    const rules = book.rulesOf({ ...state, ruleset: shipped?.id ?? HOUSE_RULES, options });
    const fresh = newState(rules);
    Object.assign(fresh.options, options);
    const was = args.afresh ? undefined : (turn.rules.definition as Definition | undefined);
    const dropped =
      was?.counters.filter(({ id, show }) => show !== 'never' && !idsOf(definition.counters).includes(id)) ?? [];
    turn.label = m('games.changeToRules');
    if (was) turn.emit({ type: 'tableLaid', table: edited(state as Table, fresh as Table, definition) });
    else changeRules(turn, rules, fresh);
    turn.say(m('core.tableNowPlays', { name: rules.name }));
    if (dropped.length > 0)
      turn.say(
        m('games.countersDropped', {
          list: listed(
            dropped.map(({ label }) => gameWord(label)),
            'or',
          ),
        }),
      );
  },
});
