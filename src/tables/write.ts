import Papa from 'papaparse';
import type { InjuryTable } from '../rules/mechanics/injury-table.ts';
import { needsGuard } from './cells.ts';

const guarded = (text: string): string => (needsGuard(text) ? `'${text}` : text);

/** CSV that a spreadsheet leaves alone: "1 to 3" is no date, and the BOM tells Excel that it is UTF-8. */
export function writeTable({ title, dice, rows }: InjuryTable): string {
  const lines = rows.map(({ from, to, name, effect, outcome, restDays }) => [
    from === to ? from : `${from} to ${to}`,
    guarded(name),
    guarded(effect),
    outcome,
    restDays,
  ]);
  return `\ufeff${Papa.unparse([...(title ? [[guarded(title)]] : []), [guarded(dice), 'Name', 'Effect', 'Outcome', 'Days of rest'], ...lines])}\r\n`;
}
