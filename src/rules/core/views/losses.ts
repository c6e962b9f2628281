// G8: all that a change of rule set would clear. It is read from the cards, the fields and the options, so none is forgotten.

import { capitalized, headed, joined, m, type Text } from '../../../messages/text.ts';
import type { Field } from '../model/fields.ts';
import { optionOf, optionsOf } from '../model/options.ts';
import type { Rules } from '../model/rule-set.ts';
import type { Character, GameState } from '../model/state.ts';
import { cardOf } from './cards.ts';
import { takesTokens, tokenMeters } from './chances.ts';
import { describeValue, fieldsOf } from './fields.ts';

function lostBy(rules: Rules, state: GameState, character: Character, to?: Rules): Text[] {
  const kept = rules.sheet.fresh();
  if (to?.inherit) rules.inherit?.(kept, character.sheet);
  const fieldsFor = (one: Character): Field[] => fieldsOf(rules, state, one, 0);
  const fresh = fieldsFor({ ...character, sheet: kept, injuries: [] });
  // The card tells of each injury, and of whatever is only on or off.
  const numbers = fieldsFor(character).filter(
    ({ key, param, value, badged }) =>
      param.kind !== 'flag' && !badged && fresh.some((one) => one.key === key && one.value !== value),
  );
  const { state: plight, badges } = cardOf(rules, state, { ...character, conditions: [] }, 0);
  const told = badges.map(({ label, spoken = label }) => capitalized(spoken));
  const written = numbers.map(({ param, value, secret }) =>
    secret ? param.label : joined([param.label, String(value)]),
  );
  const tokens =
    to && takesTokens(to) ? [] : tokenMeters(character).map(({ label, value }) => joined([label, String(value)]));
  return [...(plight ? [plight.label] : []), ...written, ...told, ...tokens];
}

/** A line for each character with anything to lose, then for the table. It gives no secret away. */
export function lossesOf(rules: Rules, state: GameState, to?: Rules): Text[] {
  const chosen = (key: string): unknown => optionOf(state, key);
  const options = optionsOf(rules).filter(
    ([key, { param, initial }]) => param.kind !== 'rows' && chosen(key) !== initial,
  );
  const lines: [Text, Text[]][] = [
    ...state.party.map((one): [Text, Text[]] => [one.name, lostBy(rules, state, one, to)]),
    [m('core.yourHouseRules'), optionOf(state, 'definition') ? [rules.name] : []],
    [m('core.whatIsWaiting'), rules.controls.prompts(state, true, []).map(({ label }) => label)],
    [m('core.yourOptions'), options.map(([key, { param }]) => describeValue(param, chosen(key)))],
  ];
  return lines.flatMap(([whose, lost]) => (lost.length > 0 ? headed(whose, joined(lost, ' · ')) : []));
}
