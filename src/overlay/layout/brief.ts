// Shorter forms of users' words. None ends inside a word.
import type { Level } from './steps.ts';

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** In letters. One of Chinese, Japanese or Korean is as wide as two. */
const widthOf = (text: string): number => text.replace(/[\u2e80-\ud7ff]/g, '..').length;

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

export function briefName(name: string, level: Level): string {
  const [most = 0, longest = 0] = [
    [99, 99],
    [28, 28],
    [16, 20],
    [12, 12],
  ][level] as number[];
  // "Sir Reginald of the" is better as "Sir Reginald".
  return widthOf(name) <= most ? name : start(name, most, longest).replace(/( \p{Ll}{1,3})+$/u, '');
}

export function briefText(text: string, most: number = 999): string {
  const kept = widthOf(text) <= most ? text : start(text, most, Math.min(24, most + 4));
  return kept === text ? text : `${kept}…`;
}
