import type { Text } from '../../../messages/text.ts';
import { flag, type Param } from './params.ts';
import type { Character, RuleTypes } from './state.ts';

export interface Option<T> {
  param: Param<T>;
  initial: T;
  /** The word after `set` that changes it from chat. */
  word?: string;
}

/** G7: one thing about a character that the GM can correct. */
export interface Field<K extends RuleTypes = RuleTypes> {
  key: string;
  param: Param;
  value: unknown;
  /** Only the GM may be told its value. */
  secret?: boolean;
  /** A badge on the card already gives it. */
  badged?: boolean;
  /** Giving it means something even where it has that value already. */
  firm?: boolean | undefined;
  /** Writes a checked value into a copy of the character. */
  write(character: Character<K>, value: never): void;
}

export function field<K extends RuleTypes, T>(
  key: string,
  param: Param<T>,
  value: T,
  write: (character: Character<K>, value: T) => void,
): Field<K> {
  return { key, param, value, write };
}

/** One that is written into the sheet as it is given. */
export function sheetField<Sheet>(sheet: Sheet, key: keyof Sheet & string, param: Param): Field {
  return field(key, param, sheet[key], (draft, value) => Object.assign(draft.sheet as object, { [key]: value }));
}

export function toggle(label: Text, initial: boolean = false, about?: Text): Option<boolean> {
  return { param: { ...flag(label), ...(about && { about }) }, initial };
}

/** The values that these options can have. */
export type ValuesOf<Options> = { [Key in keyof Options]: Options[Key] extends { param: Param<infer T> } ? T : never };
