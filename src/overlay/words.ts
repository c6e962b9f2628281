import type { OverlayWords } from '../protocol/wire.ts';

let words = {} as OverlayWords;

/** From now on. They are in the campaign's language, or are the show's own. */
export function speak(latest: OverlayWords): void {
  words = latest;
}

export function say(line: keyof OverlayWords, values: Record<string, unknown> = {}): string {
  return words[line].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
