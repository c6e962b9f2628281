import Papa from 'papaparse';
import type { InjuryTable } from '../rules/core/model/table.ts';
import { guarded, OWN_HEADINGS } from './cells.ts';
import { FLAGS } from './draft.ts';

/** CSV that a spreadsheet leaves alone: "1 to 3" is no date, and the BOM tells Excel that it is UTF-8. */
export function writeTable({ title, dice, rows, modifier, perInjury }: InjuryTable): string {
  const leads = rows.some(({ next }) => next);
  const lines = rows.map(({ from, to, name, effect, outcome, restDays, restDice, next = '' }) => [
    from === to ? from : guarded(`${from} to ${to}`),
    guarded(name),
    guarded(effect),
    outcome,
    restDice ? guarded(restDice) : restDays,
    ...(leads ? [guarded(next)] : []),
  ]);
  const above = [title && [guarded(title)], modifier && [FLAGS.modifier, 'yes'], perInjury && [FLAGS.perInjury, 'yes']];
  const header = [guarded(dice), ...OWN_HEADINGS, ...(leads ? ['Then roll on'] : [])];
  return `\ufeff${Papa.unparse([...above.flatMap((line) => (line ? [line] : [])), header, ...lines])}\r\n`;
}
