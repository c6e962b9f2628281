// The table reader knows English. These put what a table says in another language into it.

import { LANGUAGE_CODES, LANGUAGES, type Language, type LanguageCode, type Synonyms } from './languages/index.ts';

const ALL = Object.values(LANGUAGES).map(({ tables }) => tables);
const APART = { before: '(?<![\\p{L}-])', after: '(?![\\p{L}-])' };

function anyOf(typed: string[], before: string): RegExp {
  return new RegExp(`${before}(?:${typed.toSorted((a, b) => b.length - a.length).join('|')})${APART.after}`, 'gu');
}

function replacing(
  part: (tables: Language['tables']) => Synonyms,
  before: string,
  among: Language['tables'][] = ALL,
): (text: string) => string {
  const english = new Map(
    among
      .flatMap((tables) => Object.entries(part(tables)))
      .flatMap(([meant, all]) => all.map((typed) => [typed, meant])),
  );
  const any = anyOf([...english.keys()], before);
  return (text) => (english.size > 0 ? text.replace(any, (typed) => english.get(typed) ?? typed) : text);
}

const phrasesAmong = (among: Language['tables'][]): ((text: string) => string) =>
  replacing(({ phrases }) => phrases, APART.before, among);
const anyPhrases = phrasesAmong(ALL);
const PHRASES = new Map(LANGUAGE_CODES.map((code) => [code, phrasesAmong([LANGUAGES[code].tables])]));
/** Some are English words too, unless a number comes first. */
const units = replacing(({ units }) => units, '(?<=\\d ?)');
const DIE = new RegExp(`(?<!\\p{L})[${ALL.map(({ die }) => die).join('')}](?=[\\d%])`, 'gu');

/** Each takes text that is in small letters. A sentence needs its `language`: Spanish "se" is not Portuguese for "if". */
export function inEnglish(text: string, language?: LanguageCode): string {
  return units(((language && PHRASES.get(language)) ?? anyPhrases)(text)).replace(DIE, 'd');
}

/** The language whose phrases cover most of it, and the `usual` one on a tie. */
export function languageOf(text: string, usual: LanguageCode): LanguageCode {
  const covered = (code: LanguageCode): number => {
    const known =
      code === 'en'
        ? ALL.flatMap(({ phrases }) => Object.keys(phrases))
        : Object.values(LANGUAGES[code].tables.phrases).flat();
    return text.match(anyOf(known, APART.before))?.join('').length ?? 0;
  };
  const scores = [usual, ...LANGUAGE_CODES].map((code) => ({ code, letters: covered(code) }));
  return scores.reduce((best, one) => (one.letters > best.letters ? one : best)).code;
}

/** Their words are too short to look for anywhere else. */
export const rangeInEnglish: (text: string) => string = replacing(({ ranges }) => ranges, APART.before);

/** As part of a pattern. */
export function rangeWords(...english: string[]): string {
  return ALL.flatMap(({ ranges }) => english.flatMap((words) => ranges[words] ?? [])).join('|');
}
