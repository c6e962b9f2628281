// What each column of a table holds. Its heading says, and only failing that is it guessed from its cells.

import type { ColumnRole } from '../rules/core/dice/table-draft.ts';
import { isLethal, lethalityOf, meaningOf, outcomeIn, restIn, unitIn } from './meanings.ts';

const HEADINGS: [RegExp, ColumnRole][] = [
  [/^(name|injury|injuries|wound|title|injury name)$/, 'name'],
  [/^(outcome|lethal|fatal|mortal|deadly)\??$/, 'outcome'],
  [/^(next|next table|then roll on|leads to)$/, 'next'],
  [/\bdc\b|effect|descr|detail|note/, 'effect'],
];
const REST =
  /^(rest |healing |recovery )?\(?(hours|days|weeks|months|years)\)?( of rest| to heal)?$|^(healing|recovery|rest) time|^time to heal/;
const MAY_BE_REST = /^$|\b(rest(ing)?|heal(s|ed|ing)?|recover\w*|duration)\b/;
/** Other numbers that stand beside healing, and lengths too short for rest. */
const NO_REST = /\b(check|save|difficulty|target|cost|price|gp|gold|hp|points?|rounds?|turns?|min(ute)?s?)\b/;

/** `healingTime` as "healing time". */
export function wordsOf(heading: string): string {
  return meaningOf(heading.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/_/g, ' '));
}

export function isRestHeading(heading: string): boolean {
  return REST.test(wordsOf(heading)) && !NO_REST.test(wordsOf(heading));
}

/** `columns` has each column's cells, without the empty ones. */
export function rolesOf(headings: string[], columns: string[][]): ColumnRole[] {
  const roles = headings.map((heading): ColumnRole | undefined =>
    isRestHeading(heading) ? 'rest' : HEADINGS.find(([words]) => words.test(wordsOf(heading)))?.[1],
  );
  // A second column of one kind goes into the effect, so that nothing is lost.
  for (const [i, role] of roles.entries()) if (role && roles.indexOf(role) < i) roles[i] = 'effect';
  const claim = (role: ColumnRole, fits: (heading: string, cells: string[], i: number) => boolean): void => {
    const found = roles.includes(role)
      ? -1
      : columns.findIndex((cells, i) => !roles[i] && fits(wordsOf(headings[i] ?? ''), cells, i));
    if (found >= 0) roles[found] = role;
  };
  const mostly = (cells: string[], reads: (cell: string) => unknown): boolean =>
    cells.filter((cell) => reads(cell) !== undefined).length * 2 > cells.length;
  claim(
    'rest',
    (heading, cells) =>
      (MAY_BE_REST.test(heading) || !!unitIn(heading)) &&
      !NO_REST.test(heading) &&
      mostly(cells, (cell) => restIn(cell, heading)) &&
      // "None" could be said of anything.
      (heading !== '' || cells.some((cell) => /\d|rest/.test(meaningOf(cell)))),
  );
  if (roles.includes('name') || roles.filter((role) => !role).length > 1)
    claim('outcome', (heading, cells) =>
      lethalityOf(heading) ? mostly(cells, (cell) => outcomeIn(cell) ?? isLethal(cell)) : cells.every(outcomeIn),
    );
  claim('name', () => true);
  if (!roles.includes('name') && roles.includes('effect')) roles[roles.indexOf('effect')] = 'name';
  if (!roles.includes('name') && roles.includes('outcome')) roles[roles.indexOf('outcome')] = 'name';
  return roles.map((role) => role ?? 'effect');
}
