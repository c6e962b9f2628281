// G8: all that a change of rule set would clear. It is read from the cards, the fields and the options, so none is forgotten.

import type { Field } from '../model/fields.ts';
import { optionOf, optionsOf } from '../model/options.ts';
import type { Rules } from '../model/rule-set.ts';
import type { Character, GameState } from '../model/state.ts';
import { capitalized } from '../model/words.ts';
import { cardOf } from './cards.ts';
import { describeValue, fieldsOf } from './fields.ts';

function lostBy(rules: Rules, state: GameState, character: Character): string[] {
  const fieldsFor = (one: Character): Field[] => fieldsOf(rules, state, one, 0);
  const fresh = fieldsFor({ ...character, sheet: rules.sheet.fresh(), injuries: [] });
  // The card tells of each injury, and of whatever is only on or off.
  const numbers = fieldsFor(character).filter(
    ({ key, param, value }) => param.kind !== 'flag' && fresh.some((one) => one.key === key && one.value !== value),
  );
  const { state: plight, badges } = cardOf(rules, state, character, 0);
  const told = badges.map(({ label, spoken = label }) => capitalized(spoken));
  const written = numbers.map(({ param, value, secret }) => (secret ? param.label : `${param.label} ${value}`));
  return [...(plight ? [plight.label] : []), ...written.filter((one) => !told.includes(one)), ...told];
}

/** A line for each character with anything to lose, then for the table. It gives no secret away. */
export function lossesOf(rules: Rules, state: GameState): string[] {
  const chosen = (key: string): unknown => optionOf(state, key);
  const options = optionsOf(rules).filter(
    ([key, { param, initial }]) => param.kind !== 'rows' && chosen(key) !== initial,
  );
  const lines: [string, string[]][] = [
    ...state.party.map((one): [string, string[]] => [one.name, lostBy(rules, state, one)]),
    ['What is waiting', rules.controls.prompts(state, true, []).map(({ label }) => label)],
    ['Your options', options.map(([key, { param }]) => describeValue(param, chosen(key)))],
  ];
  return lines.flatMap(([whose, lost]) => (lost.length > 0 ? `${whose}: ${lost.join(' · ')}` : []));
}
