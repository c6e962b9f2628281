// The server words its answers for chat and for scripts. A page has buttons in place of commands, and labels for fields.
import type { Input } from '../../protocol/wire.ts';

/** The rules start a sentence so when it says what to type. */
const CHAT_ADVICE = / (Use [a-z]|Try help|Anyone can use|Leave out “)[^.]*\./g;
const CHAT_HINTS = / \((go|safe)\)| In chat, “.*/g;

export function plainResult(text: string): string {
  return text.replace(CHAT_HINTS, '');
}

export function plainRefusal(reply: string, inputs: readonly Input[] = []): string {
  return reply.replace(CHAT_ADVICE, '').replace(/^“([a-z][\w.]*)”(?= (must|can|is not right))/, (_, path: string) => {
    const input = inputs.find(({ key }) => path.split('.').includes(key));
    const field = path.replace(/\.\d+/g, '').split('.').pop() ?? '';
    return input
      ? `“${input.param.label}”`
      : `The ${field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}`;
  });
}
