import { type Locale, render } from '../messages/render.ts';
import type { Text } from '../messages/text.ts';
import { tidy } from '../rules/core/model/text.ts';

const MOST_BYTES = 399;
const OPENING = '🎲 ';
const ELLIPSIS = '…';
const encoder = new TextEncoder();

/** Look-alikes for the signs that bots expand as variables. */
const DEFUSED: Record<string, string> = { $: '＄', '{': '(', '}': ')', '%': '％' };

/**
 * One line that any bot can post. The fixed opening keeps a reply from starting with `!`, `/`, `.` or a viewer's text,
 * which another bot would obey.
 */
export function fitReply(reply: Text, locale: Locale, mostCharacters: number = MOST_BYTES): string {
  // Mix It Up decodes HTML entities before it expands variables, so `&#36;` is a `$` too.
  const line =
    OPENING +
    tidy(render(reply, locale))
      .replace(/[${}%]/g, (sign) => DEFUSED[sign] ?? '')
      .replace(/&(?=[#\w])/g, '＆');
  const fitting = (bytes: number, characters: number): number =>
    encoder.encodeInto([...line].slice(0, characters).join(''), new Uint8Array(bytes)).read;
  if (fitting(MOST_BYTES, mostCharacters) === line.length) return line;
  return line.slice(0, fitting(MOST_BYTES - encoder.encode(ELLIPSIS).length, mostCharacters - 1)) + ELLIPSIS;
}
