// One source acts: a channel often has Peril's reader and a bot hearing the same line.
import { withoutMark } from '../../src/chat/clean.ts';
import type { Chatter } from '../../src/chat/roles.ts';
import { keyOf, wordsIn } from '../../src/chat/words.ts';
import { fold } from '../../src/rules/core/model/text.ts';
import { Recent } from '../platform/recent.ts';
import type { Heard } from './commands.ts';

const WINDOW_MS = 8000;
const MOST_REMEMBERED = 30_000;

/** A line as it was first heard. */
export interface Original {
  at: number;
  id: string | undefined;
  chatter: Chatter;
  sources: Set<string>;
  heard: Heard;
}

/** Some bots give no user id, and some only a display name. */
function keysOf(text: string, { platform, id, login, name }: Chatter): string[] {
  const words = keyOf(wordsIn(withoutMark(text)));
  return [...new Set([id && `#${id}`, fold(login), fold(name)])]
    .filter(Boolean)
    .map((who) => `${platform} ${who} ${words}`);
}

export class Duplicates {
  readonly #originals: Recent<Original[]> = new Recent(MOST_REMEMBERED);

  /** The line that this one is a copy of. The same line twice from one source is two lines. */
  originalOf(
    source: string,
    text: string,
    chatter: Chatter,
    id: string | undefined,
    now: number,
    byText: boolean,
  ): Original | undefined {
    const alike = keysOf(text, chatter)
      .flatMap((key) => this.#originals.get(key) ?? [])
      .filter(
        (first) => now - first.at < WINDOW_MS && (!chatter.id || !first.chatter.id || chatter.id === first.chatter.id),
      );
    const original =
      alike.find((first) => id !== undefined && first.id === id) ??
      alike.find(({ sources }) => byText && !sources.has(source));
    original?.sources.add(source);
    return original;
  }

  add(text: string, original: Original): void {
    for (const key of keysOf(text, original.chatter)) {
      const recent = this.#originals.get(key)?.filter(({ at }) => original.at - at < WINDOW_MS) ?? [];
      this.#originals.set(key, [...recent.slice(-20), original]);
    }
  }
}
