// Peril's lines as a GM sees them who wants to put the show's own in their place.

import { branchesOf, type Element } from './branches.ts';

import { overlay } from './en/overlay.ts';
import { formatOf, icuOf, type Locale, ownWordsFor, render, translated } from './render.ts';
import { chatWord } from './text.ts';

/** With names in braces for its values. A plural takes its usual form. */
function flattened(elements: Element[], choices: URLSearchParams, counted: string = ''): string {
  const wordsOf = (element: Element): string => {
    if ('options' in element) {
      const { value = [] } = element.options[choices.get(element.value) ?? ''] ?? element.options.other ?? {};
      return flattened(value, choices, element.value);
    }
    if ('children' in element) return '';
    // Only plain words have type 0, and only a plural's # has no value.
    return 'value' in element && element.type === 0
      ? element.value
      : `{${'value' in element ? element.value : counted}}`;
  };
  return elements.map(wordsOf).join('');
}

export function linesOf(id: string): string[] {
  return branchesOf(formatOf(id, 'en').getAst()).map((branch) => id + branch);
}

/** `line` is one of a message's, or a game's word. */
export function usualWordsFor(line: string, { language }: Locale): string {
  const [id = '', ...choices] = line.split(' ');
  return icuOf(id, language)
    ? flattened(formatOf(id, language).getAst(), new URLSearchParams(choices.join('&')))
    : translated(line, language);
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
