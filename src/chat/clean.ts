import { SHORT_FORMS } from '../released/api.ts';
import { fold, tidy } from '../rules/core/model/text.ts';

/** Before a word, it says that the command is meant, and not a character of that name. */
export const COMMAND_MARK = '!';

export function withoutMark(text: string): string {
  return text.startsWith(COMMAND_MARK) ? text.slice(COMMAND_MARK.length) : text;
}

export type ShortForm = keyof typeof SHORT_FORMS;

export interface Triggers {
  prefix: string;
  /** The word that starts each short form, or `''` when it is turned off. */
  shortForms: Record<ShortForm, string>;
}

function split(line: string): { starts(trigger: string): boolean; rest: string[] } {
  const text = tidy(line)
    // Tidying has taken the control characters that wrap a /me, and left its word.
    .slice(line.startsWith('\u0001ACTION ') ? 'ACTION '.length : 0)
    // A reply starts with the name of whoever it answers.
    .replace(/^@\S+ /, '');
  const [first = '', ...rest] = text.split(' ');
  const typed = fold(first);
  return {
    starts: (trigger) => trigger !== '' && [typed, typed.replace(/[.,:;!?]{1,3}$/, '')].includes(fold(trigger)),
    rest,
  };
}

export function mayBeCommand(line: string, triggers: readonly string[]): boolean {
  return triggers.some(split(line).starts);
}

/** What a chat line asks of Peril, without its prefix, or null for ordinary chatter. */
export function commandIn(line: string, { prefix, shortForms }: Triggers): string | null {
  const { starts, rest } = split(line);
  if (starts(prefix)) return rest.join(' ');
  const form = (Object.keys(SHORT_FORMS) as ShortForm[]).find((form) => starts(shortForms[form]));
  return form === undefined ? null : longForm(form, rest.join(' '));
}

export function longForm(form: ShortForm, rest: string): string {
  return `${SHORT_FORMS[form] && COMMAND_MARK}${SHORT_FORMS[form]} ${rest}`.trim();
}
