// The table reader knows English. These put what a table says in another language into it, whichever that is.

import { LANGUAGES, type Language, type Synonyms } from './languages/index.ts';

const ALL = Object.values(LANGUAGES).map(({ tables }) => tables);
const APART = { before: '(?<![\\p{L}-])', after: '(?![\\p{L}-])' };

function replacing(part: (tables: Language['tables']) => Synonyms, before: string): (text: string) => string {
  const english = new Map(
    ALL.flatMap((tables) => Object.entries(part(tables))).flatMap(([meant, all]) => all.map((typed) => [typed, meant])),
  );
  const longestFirst = [...english.keys()].sort((a, b) => b.length - a.length);
  const any = new RegExp(`${before}(?:${longestFirst.join('|')})${APART.after}`, 'gu');
  return (text) => text.replace(any, (typed) => english.get(typed) ?? typed);
}

const phrases = replacing(({ phrases }) => phrases, APART.before);
/** Some are English words too, unless a number comes first. */
const units = replacing(({ units }) => units, '(?<=\\d ?)');
const DIE = new RegExp(`(?<!\\p{L})[${ALL.map(({ die }) => die).join('')}](?=[\\d%])`, 'gu');

/** Each takes text that is in small letters. */
export function inEnglish(text: string): string {
  return units(phrases(text)).replace(DIE, 'd');
}

/** Their words are too short to look for anywhere else. */
export const rangeInEnglish: (text: string) => string = replacing(({ ranges }) => ranges, APART.before);

/** As part of a pattern. */
export function rangeWords(...english: string[]): string {
  return ALL.flatMap(({ ranges }) => english.flatMap((words) => ranges[words] ?? [])).join('|');
}
