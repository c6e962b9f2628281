// Peril's lines as a GM sees them who wants to put the show's own in their place.

import type { IntlMessageFormat } from 'intl-messageformat';

import { overlay } from './en/overlay.ts';
import { formatOf, icuOf, type Locale, ownWordsFor, render, translated } from './render.ts';
import { chatWord } from './text.ts';

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

/** With names in braces for its values, and of each choice the usual branch. */
function flattened(elements: Element[], counted: string = ''): string {
  const wordsOf = (element: Element): string => {
    if ('options' in element)
      return flattened((element.options.true ?? element.options.other)?.value ?? [], element.value);
    if ('children' in element) return '';
    // Only plain words have type 0, and only a plural's # has no value.
    return 'value' in element && element.type === 0
      ? element.value
      : `{${'value' in element ? element.value : counted}}`;
  };
  return elements.map(wordsOf).join('');
}

/** `line` is a message's id, or a game's word. */
export function usualWordsFor(line: string, { language }: Locale): string {
  return icuOf(line, language) ? flattened(formatOf(line, language).getAst()) : translated(line, language);
}

/** The overlay's own few lines come with its view, so that it loads no catalogue. */
export type OverlayWords = Record<keyof typeof overlay | 'vote', string>;

const overlays = new WeakMap<Locale, OverlayWords>();

export function overlayWords(locale: Locale): OverlayWords {
  const lineOf = (id: string): string[] => [id, ownWordsFor(id, locale) ?? usualWordsFor(id, locale)];
  const words = overlays.get(locale) ?? {
    ...Object.fromEntries(Object.keys(overlay).map(lineOf)),
    vote: render(chatWord('vote'), locale),
  };
  overlays.set(locale, words);
  return words;
}
