// Which dice a table is for: those that it names, or those that its rows imply.

import { parseNotation } from '../rules/core/dice/notation.ts';
import { rangeOf } from '../rules/core/dice/rolling.ts';
import { attempt } from '../rules/core/model/refusal.ts';
import { meaningOf } from './meanings.ts';
import type { Range } from './ranges.ts';

const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];
/** Not those of "1d4 rounds" or "2d6 damage". */
const DICE =
  /(?<![a-z\d])\d*d(?:\d+|%)(?:k[hl]\d*)?(?: ?[+-] ?\d+(?:d\d+)?)*(?![a-z\d]| (?:rounds?|turns?|minutes?|hours?|days?|weeks?|months?|damage|hp|hit)\b)/g;

export function reachOf(dice: string): { lowest: number; highest: number } | undefined {
  const notation = attempt(() => parseNotation(dice));
  return 'ok' in notation ? undefined : rangeOf(notation);
}

function endsOf(ranges: Range[]): { lowest: number; highest: number } {
  const ends = ranges.flatMap(({ from, to }) => [from, to]).filter((end) => end !== null);
  return { lowest: ranges.some(({ from }) => from === null) ? 1 : Math.min(...ends), highest: Math.max(...ends) };
}

/** The results' heading is believed. Of the dice in the `prose` above, nearest first, the first that the rows could be for. */
export function statedDice(heading: string, prose: string[], ranges: Range[]): string | undefined {
  const named = (text: string): string[] =>
    [...meaningOf(text.slice(0, 2000)).matchAll(DICE)].map(([dice]) => dice).filter(reachOf);
  const { lowest, highest } = endsOf(ranges);
  const open = ranges.some(({ to }) => to === null);
  const fits = (dice: string): boolean => {
    const reach = reachOf(dice);
    return !!reach && reach.lowest >= lowest && (open || reach.highest <= highest);
  };
  if (heading.length <= 40 && reachOf(meaningOf(heading))) return meaningOf(heading);
  const candidates = prose.flatMap(named);
  return (
    named(heading)[0] ??
    candidates.find((dice) => reachOf(dice)?.highest === highest) ??
    candidates.find(fits) ??
    candidates[0]
  );
}

/** Undefined if the rows fit no usual dice. */
export function diceFromRows(ranges: Range[]): string | undefined {
  const { lowest, highest } = endsOf(ranges);
  const open = ranges.some(({ to }) => to === null);
  const count = Math.max(1, lowest);
  const sides = USUAL_SIDES.find((sides) => (open ? count * sides >= highest : count * sides === highest));
  if (lowest === 11 && highest === 66) return 'd66';
  if (lowest === 0 && !open) return `d${highest + 1}-1`;
  if (lowest === 1) return `d${sides ?? highest}`;
  return sides && lowest > 1 ? `${count}d${sides}` : undefined;
}
