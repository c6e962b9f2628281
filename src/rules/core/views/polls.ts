// What chat can vote on.
import { m } from '../../../messages/text.ts';
import type { Poll } from '../model/display.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { GameState } from '../model/state.ts';

const LIFE_OR_DEATH: Poll['choices'] = [
  { word: 'lives', icon: 'heart', label: m('core.lives'), tone: 'gold' },
  { word: 'dies', icon: 'skull', label: m('core.dies'), tone: 'deadly' },
];

export function callsOf({ dying }: RuleSet): Poll['choices'] {
  return dying.calls ?? LIFE_OR_DEATH;
}

/** The most pressing first. In every rule set, chat calls whether each of the dying lives. */
export function pollsOf(rules: RuleSet, state: GameState): Poll[] {
  const calls = state.party
    .filter(({ status }) => status === 'dying')
    .sort((a, b) => (a.countdown?.deadline ?? 0) - (b.countdown?.deadline ?? 0))
    .map(({ id, name }): Poll => ({ id: `coin ${id}`, kind: 'call', character: id, name, choices: callsOf(rules) }));
  return [...(rules.advice?.polls(state) ?? []), ...calls];
}
