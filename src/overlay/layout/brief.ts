// Shorter forms of users' words. None ends inside a word.

import { BRIEF_WIDTH, widthOf } from '../../protocol/width.ts';
import type { Card } from '../../protocol/wire.ts';
import type { Level } from './steps.ts';

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** As many whole words as `most` letters hold, or the first if `longest` holds that, or else the initial. */
function start(text: string, most: number, longest: number): string {
  let kept = '';
  for (const { segment, index, isWordLike } of words.segment(text)) {
    const end = index + segment.length;
    if (widthOf(text.slice(0, end)) > (kept ? most : longest)) break;
    if (isWordLike) kept = text.slice(0, end);
  }
  return kept || (/\P{M}\p{M}*/u.exec(text)?.[0] ?? '');
}

/** `card` is theirs, if they are of the party. */
export function briefName(name: string, level: Level, card?: Pick<Card, 'shortName' | 'brief'>): string {
  const most = [99, 28, 16][level] ?? BRIEF_WIDTH;
  return widthOf(name) <= most && !card?.shortName ? name : (card?.brief ?? start(name, most, most));
}

export function briefText(text: string, most: number = 999): string {
  const kept = widthOf(text) <= most ? text : start(text, most, Math.min(24, most + 4));
  return kept === text ? text : `${kept}…`;
}
