// A message that can go more than one way is a line for each, such as `core.passesFailsDc passed=true`.

import type { IntlMessageFormat } from 'intl-messageformat';

export type Element = ReturnType<IntlMessageFormat['getAst']>[number];

const SELECT = 5;

/** What follows the id for each way, or for the one way that these `values` go. */
export function branchesOf(elements: Element[], values?: Record<string, unknown>): string[] {
  let branches = [''];
  for (const element of elements) {
    if (element.type !== SELECT) continue;
    const { value: name, options } = element;
    const taken = String(values?.[name]) in options ? String(values?.[name]) : 'other';
    const onward = Object.entries(options)
      .filter(([option]) => !values || option === taken)
      .flatMap(([option, { value }]) => branchesOf(value, values).map((rest) => ` ${name}=${option}${rest}`));
    branches = branches.flatMap((before) => onward.map((after) => before + after));
  }
  return branches;
}
