import type { EN } from './en/index.ts';

/** The id is the catalogue's, or that of one of the forms below. */
export interface Message {
  id: string;
  values: Record<string, Value>;
}

/** A plain string is something that a user typed, or dice. It is never searched or translated. */
export type Text = Message | string;
export type Value = Text | number | boolean | readonly Text[];

type Catalogue = typeof EN;
/** A message's braces open a value, then one of its branches, then a value again. */
type Closed<Head, InValue> = Head extends `${string}}${infer Rest}`
  ? Closed<Rest, InValue extends true ? false : true>
  : InValue;
type NameAt<Rest> = Rest extends `${infer Inner}}${string}`
  ? Inner extends `${infer Name},${string}`
    ? Name
    : Inner
  : never;
type NamesIn<Icu, InValue = false> = Icu extends `${infer Head}{${infer Rest}`
  ? Closed<Head, InValue> extends true
    ? NamesIn<Rest>
    : NameAt<Rest> | NamesIn<Rest, true>
  : never;
/** The arguments that follow a message's id: its values, if it has any. */
export type ValuesFor<Icu, Each> = [NamesIn<Icu>] extends [never] ? [] : [Record<NamesIn<Icu>, Each>];

export function m<Id extends keyof Catalogue>(
  id: Id,
  ...[values]: ValuesFor<Catalogue[Id], Text | number | boolean>
): Message {
  return { id, values: values ?? {} };
}

export function listed(items: readonly Text[], joiner: 'and' | 'or' = 'and'): Message {
  return { id: joiner, values: { items } };
}

export function namesOf(characters: readonly { name: Text }[], joiner?: 'and' | 'or'): Message {
  return listed(
    characters.map(({ name }) => name),
    joiner,
  );
}

/** Pieces that are empty are left out, here and in `sentences`. */
export function joined(items: readonly Text[], by: string = ' '): Text {
  const some = items.filter(Boolean);
  return some.length > 1 ? { id: 'joined', values: { items: some, by } } : (some[0] ?? '');
}

/** With a full stop after each piece but the last, whether or not whoever typed it put one. */
export function sentences(items: readonly Text[]): Text {
  const some = items.filter(Boolean);
  return joined(some.map((item, i) => (i < some.length - 1 ? stopped(item) : item)));
}

const form =
  (id: string) =>
  (text: Text): Message => ({ id, values: { text } });

export const stopped = form('stopped');
export const unstopped = form('unstopped');
export const capitalized = form('capitalized');
export const lowered = form('lowered');

/** A length of time: "1 hour 10 minutes". */
export function spoken(ms: number): Message {
  return { id: 'duration', values: { ms } };
}

/** Something that was typed. A viewer is told `instead`, or they could make the channel's bot say anything. */
export function quoted(text: string, instead: Text = m('core.that')): Message {
  return { id: 'quoted', values: { text, instead } };
}

/** Words that are English in a command or in a game's file. Where a language has none for them, they stay as they are. */
export function gameWord<Word extends string | undefined>(
  word: Word,
  numbers?: Record<string, string>,
): Word | Message {
  // No number's name has a capital.
  return word && { id: 'gameWord', values: { ...numbers, English: word } };
}

/** A word to type in chat. */
export const chatWord = form('chatWord');

/** "Ana: dying". */
export function headed(heading: Text, text: Text): Message {
  return m('core.headed', { heading, text });
}

/** "Ana (hours)". */
export function aside(text: Text, note: Text): Message {
  return m('core.aside', { text, note });
}
