// The pages' own words. A page fetches one language, once it knows which.
import { IntlMessageFormat } from 'intl-messageformat';
import type { ComponentChildren } from 'preact';
import type { PAGES } from '../../messages/en/pages/index.ts';
import { nearestLanguage } from '../../messages/nearest.ts';
import type { Message, ValuesFor } from '../../messages/text.ts';
import type { LanguageCode } from '../../protocol/wire.ts';

type Id = keyof typeof PAGES;
type Catalogue = Record<string, string>;

const RETRY_MS = 3000;

const FILES = import.meta.glob<Catalogue>('../../messages/languages/*.json', { import: 'pages' });
const LOADERS: Record<string, () => Promise<Catalogue>> = {
  en: async () => (await import('../../messages/en/pages/index.ts')).PAGES,
  ...Object.fromEntries(Object.entries(FILES).map(([path, load]) => [path.replace(/.*\/|\.json/g, ''), load])),
};

export const LANGUAGE_CODES = Object.keys(LOADERS) as LanguageCode[];

let wanted: LanguageCode | undefined;
let spoken: { code: LanguageCode; catalogue: Catalogue; formats: Map<string, IntlMessageFormat> } | undefined;

export function browserLanguage(): LanguageCode {
  return nearestLanguage(navigator.languages, LANGUAGE_CODES) ?? 'en';
}

export function isSpeaking(code: LanguageCode): boolean {
  return spoken?.code === code && wanted === code;
}

export function language(): LanguageCode {
  return spoken?.code ?? browserLanguage();
}

/** Whatever is drawn once this is done is in that language. */
export async function speak(code: LanguageCode): Promise<void> {
  wanted = code;
  const catalogue = await LOADERS[code]?.().catch(() => undefined);
  // A browser never asks twice for a file that failed. A page that has some language can go on in that.
  if (!catalogue && !spoken) setTimeout(() => location.reload(), RETRY_MS);
  if (!catalogue || wanted !== code) return;
  spoken = { code, catalogue, formats: new Map() };
  document.documentElement.lang = code;
}

/** Dates are written the browser's way, if that is a way of this language. */
export function dateLocale(): string {
  return navigator.languages.find((tag) => nearestLanguage([tag], [language()])) ?? language();
}

/** In itself: "Deutsch". */
export function nameOfLanguage(code: LanguageCode): string {
  const name = new Intl.DisplayNames([code], { type: 'language', languageDisplay: 'standard' }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function format(id: string, values?: Record<string, unknown>): unknown {
  const icu = spoken?.catalogue[id] ?? '…';
  if (!spoken || !values) return icu;
  const found = spoken.formats.get(id) ?? new IntlMessageFormat(icu, spoken.code);
  spoken.formats.set(id, found);
  return found.format(
    Object.fromEntries(
      Object.entries(values).map(([name, one]) => [name, typeof one === 'boolean' ? String(one) : one]),
    ),
  );
}

export function t<One extends Id>(
  id: One,
  ...[values]: ValuesFor<(typeof PAGES)[One], string | number | boolean>
): string {
  return format(id, values) as string;
}

/** The same, where a value may be an element. */
export function rich<One extends Id>(
  id: One,
  ...[values]: ValuesFor<(typeof PAGES)[One], ComponentChildren>
): ComponentChildren {
  return format(id, values) as ComponentChildren;
}

/** For the few messages that pages share with the server. */
export function worded({ id, values }: Message): string {
  return format(id, values) as string;
}
