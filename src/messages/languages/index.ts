// Every language but English is one file here. docs/languages.md says what goes in it.

import de from './de.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };
import ptBR from './pt-BR.json' with { type: 'json' };

/** For an English word or phrase, the ways that a language has of typing it. */
export type Synonyms = Record<string, string[]>;

export interface Language {
  /** For plurals, lists and numbers. */
  locale: string;
  /** A label keeps its capital inside a sentence. */
  capitalNouns: boolean;
  /** Words in a name that tell nobody from anybody, beyond the English ones. */
  titles: string[];
  /** The first of each is the one that Peril shows. */
  chat: Synonyms;
  tables: { die: string; ignored: string[]; ranges: Synonyms; units: Synonyms; phrases: Synonyms };
  /** The games' own words, by their English. */
  words: Record<string, string>;
  messages: Record<string, string>;
  pages: Record<string, string>;
}

/** British, for lists with no comma before "and". Its messages are in ../en. */
const en: Language = {
  ...{ locale: 'en-GB', capitalNouns: false, titles: [], chat: {}, words: {}, messages: {}, pages: {} },
  tables: { die: 'd', ignored: [], ranges: {}, units: {}, phrases: {} },
};

const FILES = { en, de, es, fr, 'pt-BR': ptBR };

export type LanguageCode = keyof typeof FILES;
export const LANGUAGES: Record<LanguageCode, Language> = FILES;
export const LANGUAGE_CODES = Object.keys(FILES) as LanguageCode[];
