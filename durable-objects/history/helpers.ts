// V6: who helped.

import { type Locale, render } from '../../src/messages/render.ts';
import { headed, joined, m, type Text } from '../../src/messages/text.ts';
import type { Gift } from '../storage/gift-table.ts';

export function nameOnAir({ from, muted }: Pick<Gift, 'from' | 'muted'>): Text {
  return from && !muted ? from : m('gifts.aViewer');
}

/** A line for each giver, the first to give first. */
export function helpersIn(gifts: Gift[], locale: Locale): string[] {
  const given = new Map<string, Map<string, number>>();
  for (const gift of gifts) {
    const [name, boon] = [render(nameOnAir(gift), locale), gift.boon ?? ''];
    const counts = given.get(name) ?? new Map();
    const what = gift.command ? boon : render(m('gifts.aShare', { boon }), locale);
    given.set(name, counts.set(what, (counts.get(what) ?? 0) + 1));
  }
  const counted = ([what, count]: [string, number]): string => (count > 1 ? `${what} ×${count}` : what);
  return [...given].map(([name, counts]) => render(headed(name, joined([...counts].map(counted), ', ')), locale));
}
