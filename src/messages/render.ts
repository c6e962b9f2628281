// The one place where a message becomes words.
import { IntlMessageFormat } from 'intl-messageformat';
import { branchesOf } from './branches.ts';
import { EN } from './en/index.ts';
import { LANGUAGES, type Language, type LanguageCode } from './languages/index.ts';
import type { Message, Text, Value } from './text.ts';

const IN_ENGLISH = new Map<string, string>(Object.entries(EN));
const SYNTAX = /[{<']/;
const LONGEST_QUOTE = 40;
/** Deeper than anything that Peril says. */
const DEEPEST = 12;

/** How one campaign speaks. Its settings are one. */
export interface Locale {
  language: LanguageCode;
  /** The show's own, each for a message's id or for a game's word. */
  ownWords?: readonly { line: string; text: string }[];
}

export const ENGLISH: Locale = { language: 'en' };

export interface Wording {
  /** A `page` has buttons, and is not told what to type. A `viewer` is not told what they typed. */
  for?: 'page' | 'viewer';
  /** What to call those whose names have since been corrected, by their old names. */
  names?: ReadonlyMap<string, string>;
}

/** The same, with words in place of its messages. */
export type Rendered<T> = T extends Message ? string : T extends object ? { [Key in keyof T]: Rendered<T[Key]> } : T;

/** Making a formatter is slow, so each is made on first use, and kept. Nothing here needs `eval`, which a Worker lacks. */
const formatters = new Map<string, unknown>();

function formatter<T>({ locale }: Language, name: string, make: (locale: string) => T): T {
  const key = `${locale} ${name}`;
  if (!formatters.has(key)) formatters.set(key, make(locale));
  return formatters.get(key) as T;
}

function durationOf(ms: number, language: Language): string {
  const seconds = Math.ceil(ms / 1000);
  const counts = { hour: Math.floor(seconds / 3600), minute: Math.floor(seconds / 60) % 60, second: seconds % 60 };
  const inUnit = (unit: string): Intl.NumberFormat =>
    formatter(language, unit, (locale) => new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' }));
  return Object.entries(counts)
    .flatMap(([unit, count]) => (count || (unit === 'second' && seconds === 0) ? inUnit(unit).format(count) : []))
    .join(' ');
}

function listOf(items: string[], type: Intl.ListFormatType, language: Language): string {
  return formatter(language, type, (locale) => new Intl.ListFormat(locale, { type })).format(items);
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function entryIn<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function ownWordsFor(line: string, { ownWords }: Locale): string | undefined {
  return ownWords?.find((own) => own.line === line)?.text;
}

/** Undefined if there is no such message. */
export function icuOf(id: string, code: LanguageCode): string | undefined {
  const english = IN_ENGLISH.get(id);
  return english && (LANGUAGES[code].messages[id] ?? LANGUAGES[code].pages[id] ?? english);
}

export function translated(word: string, code: LanguageCode): string {
  return entryIn(LANGUAGES[code].words, word) ?? word;
}

/** What a user wrote is never parsed as ICU: a name in braces is all that means anything in it. */
function filled(text: string, values: Record<string, unknown>): string {
  return text.replace(/\{(\w+)\}/g, (typed, name) => String(entryIn(values, name) ?? typed));
}

type FormValues = { text: string; instead: string; by: string; items: string[]; ms: number; English: string };

const FORMS: Record<string, (values: FormValues, language: Language, locale: Locale, wording: Wording) => string> = {
  and: ({ items }, language) => listOf(items, 'conjunction', language),
  or: ({ items }, language) => listOf(items, 'disjunction', language),
  joined: ({ items, by }) => items.filter(Boolean).join(by),
  stopped: ({ text }) => text.replace(/[^.!?…。]$/u, '$&.'),
  unstopped: ({ text }) => text.replace(/\.$/, ''),
  capitalized: ({ text }) => capital(text),
  lowered: ({ text }, { capitalNouns }) => (capitalNouns ? text : text.toLowerCase()),
  duration: ({ ms }, language) => durationOf(ms, language),
  gameWord: ({ English, ...numbers }, _, locale) =>
    filled(ownWordsFor(English, locale) ?? translated(English, locale.language), numbers),
  chatWord: ({ text }, { chat }) => entryIn(chat, text)?.[0] ?? text,
  quoted({ text, instead }, _, locale, wording) {
    const letters = [...text];
    const shown = letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join('')}…` : text;
    return wording.for === 'viewer' ? instead : render({ id: 'core.quoted', values: { text: shown } }, locale);
  },
};

const KEEP = (parts: string[]): string => parts.join('');
const LEAVE_OUT = (): string => '';

export function formatOf(id: string, code: LanguageCode): IntlMessageFormat {
  return formatter(LANGUAGES[code], id, (locale) => new IntlMessageFormat(icuOf(id, code) as string, locale));
}

function wordsFor(value: Value, locale: Locale, wording: Wording): unknown {
  if (typeof value === 'string') return wording.names?.get(value) ?? value;
  if (typeof value !== 'object') return typeof value === 'number' ? value : String(value);
  if (Array.isArray(value)) return value.map((item) => wordsFor(item, locale, wording));
  const { id, values } = value as Message;
  const icu = icuOf(id, locale.language);
  const reworded = icu && locale.ownWords?.some(({ line }) => line.startsWith(id));
  const own = reworded && ownWordsFor(id + branchesOf(formatOf(id, 'en').getAst(), values)[0], locale);
  // Most messages are plain words.
  if (icu && !own && !SYNTAX.test(icu)) return icu;
  const worded: Record<string, unknown> = {};
  for (const name in values) worded[name] = wordsFor(values[name] ?? '', locale, wording);
  if (own) return filled(own, worded);
  if (!icu)
    return (entryIn(FORMS, id) as (typeof FORMS)[string])(
      worded as FormValues,
      LANGUAGES[locale.language],
      locale,
      wording,
    );
  worded.chat = wording.for === 'page' ? LEAVE_OUT : KEEP;
  return formatOf(id, locale.language).format(worded as never);
}

export function render(text: Text, locale: Locale, wording: Wording = {}): string {
  const words = wordsFor(text, locale, wording) as string;
  // What stands in for a quotation may start the sentence.
  return wording.for === 'viewer' ? capital(words) : words;
}

function isMessage(value: object): value is Message {
  return 'values' in value && typeof (value as Message).id === 'string';
}

/** A copy with every message in it rendered. */
export function rendered<T>(value: T, locale: Locale, wording?: Wording): Rendered<T> {
  if (typeof value !== 'object' || value === null) return value as Rendered<T>;
  if (Array.isArray(value)) return value.map((item) => rendered(item, locale, wording)) as Rendered<T>;
  if (isMessage(value)) return render(value, locale, wording) as Rendered<T>;
  const made = { ...value };
  for (const key in made) if (typeof made[key] === 'object') made[key] = rendered(made[key], locale, wording) as never;
  return made as Rendered<T>;
}

function depthOf(value: unknown, depth: number = 0): number {
  if (typeof value !== 'object' || value === null || depth > 3 * DEEPEST) return depth;
  return Math.max(depth, ...Object.values(value).map((one) => depthOf(one, depth + 1)));
}

/** Whether something from outside, such as an import, is text that this Peril can render. */
export function isText(value: unknown): value is Text {
  try {
    return depthOf(value) <= 3 * DEEPEST && typeof render(value as Text, ENGLISH) === 'string';
  } catch {
    return false;
  }
}
