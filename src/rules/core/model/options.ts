import type { Option } from './fields.ts';
import type { Rulebook, RuleSet } from './rule-set.ts';
import type { GameState } from './state.ts';
import { type InjuryTable, type Library, OWN_TABLE, type Row } from './table.ts';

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

/** One of Peril's own tables, in the campaign's language. */
export function tableIn({ title, rows, ...table }: InjuryTable, { translated }: Rulebook): InjuryTable {
  const rowIn = ({ name, effect, restDice, ...row }: Row): Row => ({
    ...{ ...row, name: translated(name), effect: translated(effect) },
    ...(restDice && { restDice: restDice.replace(/[a-z]+$/, translated) }),
  });
  return { ...table, title: translated(title), rows: rows.map(rowIn) };
}

/** The table that these rules start with, as that option. */
export function firstTableFor(rules: RuleSet, book: Rulebook): Record<string, unknown> {
  const own = optionsOf(rules).filter(([key]) => key === ownOptionOf(rules));
  return Object.fromEntries(own.map(([key, { initial }]) => [key, tableIn(initial as InjuryTable, book)]));
}

/** The library's own table, as that option. */
export function ownTableFor(rules: RuleSet, library: Library): Record<string, unknown> | undefined {
  const option = ownOptionOf(rules);
  const own = option && library.table(OWN_TABLE);
  return own ? { [option]: own } : undefined;
}
