import type { Option } from './fields.ts';
import type { RuleSet } from './rule-set.ts';
import type { GameState } from './state.ts';
import { type Library, OWN_TABLE } from './table.ts';

export function optionsOf(rules: RuleSet): [string, Option<unknown>][] {
  return Object.entries(rules.options);
}

export function optionOf({ options }: GameState, key: string): unknown {
  return (options as Record<string, unknown>)[key];
}

/** C5: the option in which these rules hold a table of their own, if they do. */
export function ownOptionOf(rules: RuleSet): string | undefined {
  return optionsOf(rules).find(([, { param }]) => param.kind === 'rows')?.[0];
}

/** The library's own table, as that option. */
export function ownTableFor(rules: RuleSet, library: Library): Record<string, unknown> | undefined {
  const option = ownOptionOf(rules);
  const own = option && library.table(OWN_TABLE);
  return own ? { [option]: own } : undefined;
}
