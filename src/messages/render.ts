// The one place where a message becomes words.
import { IntlMessageFormat } from 'intl-messageformat';
import { EN } from './en/index.ts';
import type { Message, Text, Value } from './text.ts';

/** British, for lists with no comma before "and". */
const LOCALE = 'en-GB';
const CATALOGUE = new Map<string, string>(Object.entries(EN));
const SYNTAX = /[{<']/;
const LONGEST_QUOTE = 40;
/** Deeper than anything that Peril says. */
const DEEPEST = 12;

export interface Wording {
  /** A `page` has buttons, and is not told what to type. A `viewer` is not told what they typed. */
  for?: 'page' | 'viewer';
  /** What to call those whose names have since been corrected, by their old names. */
  names?: ReadonlyMap<string, string>;
}

/** The same, with words in place of its messages. */
export type Rendered<T> = T extends Message ? string : T extends object ? { [Key in keyof T]: Rendered<T[Key]> } : T;

/** Making a formatter is slow, so each is made on first use, and kept. Nothing here needs `eval`, which a Worker lacks. */
const formats = new Map<string, IntlMessageFormat>();
const lists = {
  and: new Intl.ListFormat(LOCALE, { type: 'conjunction' }),
  or: new Intl.ListFormat(LOCALE, { type: 'disjunction' }),
};
const UNITS = (['hour', 'minute', 'second'] as const).map(
  (unit) => new Intl.NumberFormat(LOCALE, { style: 'unit', unit, unitDisplay: 'long' }),
);

function durationOf(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const counts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return UNITS.flatMap((unit, i) => (counts[i] || (i === 2 && seconds === 0) ? unit.format(counts[i] ?? 0) : [])).join(
    ' ',
  );
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

type FormValues = { text: string; instead: string; by: string; items: string[]; ms: number };

const FORMS: Record<string, (values: FormValues, wording: Wording) => string> = {
  and: ({ items }) => lists.and.format(items),
  or: ({ items }) => lists.or.format(items),
  joined: ({ items, by }) => items.filter(Boolean).join(by),
  stopped: ({ text }) => text.replace(/[^.!?…。]$/u, '$&.'),
  unstopped: ({ text }) => text.replace(/\.$/, ''),
  capitalized: ({ text }) => capital(text),
  lowered: ({ text }) => text.toLowerCase(),
  duration: ({ ms }) => durationOf(ms),
  quoted({ text, instead }, wording) {
    const letters = [...text];
    const shown = letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join('')}…` : text;
    return wording.for === 'viewer' ? instead : format('core.quoted', { text: shown }, wording);
  },
};

const KEEP = (parts: string[]): string => parts.join('');
const LEAVE_OUT = (): string => '';

function format(id: string, values: Record<string, unknown>, wording: Wording): string {
  let found = formats.get(id);
  if (!found) {
    found = new IntlMessageFormat(CATALOGUE.get(id) as string, LOCALE);
    formats.set(id, found);
  }
  values.chat = wording.for === 'page' ? LEAVE_OUT : KEEP;
  return found.format(values as never) as string;
}

function wordsFor(value: Value, wording: Wording): unknown {
  if (typeof value === 'string') return wording.names?.get(value) ?? value;
  if (typeof value !== 'object') return typeof value === 'number' ? value : String(value);
  if (Array.isArray(value)) return value.map((item) => wordsFor(item, wording));
  const { id, values } = value as Message;
  const icu: string | undefined = CATALOGUE.get(id);
  // Most messages are plain words.
  if (icu !== undefined && !SYNTAX.test(icu)) return icu;
  const worded: Record<string, unknown> = {};
  for (const name in values) worded[name] = wordsFor(values[name] ?? '', wording);
  return Object.hasOwn(FORMS, id) ? FORMS[id]?.(worded as FormValues, wording) : format(id, worded, wording);
}

export function render(text: Text, wording: Wording = {}): string {
  const words = wordsFor(text, wording) as string;
  // What stands in for a quotation may start the sentence.
  return wording.for === 'viewer' ? capital(words) : words;
}

function isMessage(value: object): value is Message {
  return 'values' in value && typeof (value as Message).id === 'string';
}

/** A copy with every message in it rendered. */
export function rendered<T>(value: T, wording?: Wording): Rendered<T> {
  if (typeof value !== 'object' || value === null) return value as Rendered<T>;
  if (Array.isArray(value)) return value.map((item) => rendered(item, wording)) as Rendered<T>;
  if (isMessage(value)) return render(value, wording) as Rendered<T>;
  const made = { ...value };
  for (const key in made) if (typeof made[key] === 'object') made[key] = rendered(made[key], wording) as never;
  return made as Rendered<T>;
}

function depthOf(value: unknown, depth: number = 0): number {
  if (typeof value !== 'object' || value === null || depth > 3 * DEEPEST) return depth;
  return Math.max(depth, ...Object.values(value).map((one) => depthOf(one, depth + 1)));
}

/** Whether something from outside, such as an import, is text that this Peril can render. */
export function isText(value: unknown): value is Text {
  try {
    return depthOf(value) <= 3 * DEEPEST && typeof render(value as Text) === 'string';
  } catch {
    return false;
  }
}
