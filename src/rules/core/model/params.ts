// A verb declares its arguments once. The chat reader, the HTTP check and the GM's forms all work from that.

import { capitalized, gameWord, m, type Text } from '../../../messages/text.ts';
import { LIMITS } from './limits.ts';
import type { CharacterId } from './state.ts';
import type { InjuryTable } from './table.ts';

export interface Choice {
  value: string;
  label: Text;
}

export interface Total {
  who: CharacterId;
  total: number;
}

/** One of those whom a blow or healing is for. With no amount of its own, it shares another's. */
export interface Target {
  who: CharacterId;
  amount?: string | undefined;
  half?: boolean;
}

/** A foe may be named `too`, or `only` a foe. A `whole` name is needed where a word could be something else: always, or after the first. */
interface Naming {
  foes?: 'too' | 'only';
  whole?: 'always' | 'later';
}

type Shape =
  | ({ kind: 'character' } & Naming)
  | ({ kind: 'characters' } & Naming)
  /** No name begins with a word that is `apart`. */
  | ({ kind: 'targets'; apart: readonly string[] } & Naming)
  /** A number, a sum or dice. */
  | { kind: 'points' }
  | { kind: 'totals' }
  | { kind: 'names' }
  | { kind: 'choice'; choices: Choice[] }
  | { kind: 'flag'; words: string[] }
  | { kind: 'number'; min: number; max: number; signed?: true; unsigned?: true }
  /** What to do to a counter: `45`, `45/60`, `+1`, `-3` or `off`. */
  | { kind: 'count' }
  | { kind: 'rounds' }
  | { kind: 'duration' }
  | { kind: 'days' }
  /** A `phrase` need not run to the end of a chat line. A form lists what it `offers`, to save typing. */
  | { kind: 'text'; max: number; phrase?: true; offers?: Text[] }
  | { kind: 'login' }
  /** `worded` dice may have words after them, such as adv or a label. */
  | { kind: 'dice'; worded?: true }
  /** Numbers and plain dice to add to a roll. In chat a `signed` one starts with its sign. */
  | { kind: 'bonus'; signed?: true }
  /** The dice of a roll that was made elsewhere, each with its `sides`, and perhaps `dropped`. */
  | { kind: 'thrown' }
  | { kind: 'changes' }
  | { kind: 'rows' };

export type Param<T = unknown> = Shape & {
  label: Text;
  /** A few words under the label, where it is a term of art. */
  about?: Text;
  optional?: true;
  /** The word that announces it in a chat line, as in `dc 9`. */
  lead?: string;
  /** What a form calls leaving an optional choice out. */
  blank?: Text;
  /** Only the pages and the HTTP API give it. */
  offChat?: true;
  /** A character may be called by one of its words, as they could before it had them. */
  sparesNames?: true;
  /** Never set: it carries the argument's type. */
  holds?: T;
};

export type Params = Record<string, Param>;
export type Args<P extends Params> = { [Key in keyof P]: P[Key] extends Param<infer T> ? T : never };

export const character = (label: Text = m('core.who')): Param<CharacterId> => ({ kind: 'character', label });
export const characters = (label: Text = m('core.who')): Param<CharacterId[] | 'all'> => ({
  kind: 'characters',
  label,
});
export const totals = (label: Text): Param<Total[]> => ({ kind: 'totals', label });
export const names = (label: Text): Param<string[]> => ({ kind: 'names', label });
export const duration = (label: Text): Param<number> => ({ kind: 'duration', label });
export const days = (label: Text): Param<number> => ({ kind: 'days', label });
export const login = (label: Text): Param<string> => ({ kind: 'login', label });
export const dice = (label: Text): Param<string> => ({ kind: 'dice', label });
export const changes = (label: Text): Param<Record<string, unknown>> => ({ kind: 'changes', label });
export const rows = (label: Text): Param<InjuryTable> => ({ kind: 'rows', label });

export function text(label: Text, max: number = LIMITS.note): Param<string> {
  return { kind: 'text', label, max };
}

export function number(label: Text, min: number, max: number): Param<number> {
  return { kind: 'number', label, min, max };
}

/** A number that chat must write without a sign. */
export function amount(label: Text, most: number, least: number = 0): Param<number> {
  return { kind: 'number', label, min: least, max: most, unsigned: true };
}

/** A number that chat writes with its sign, as in `+1`. */
export function modifier(label: Text, most: number): Param<number> {
  return { kind: 'number', label, min: -most, max: most, signed: true };
}

export function flag(label: Text, ...words: string[]): Param<boolean> {
  return { kind: 'flag', label, words, optional: true };
}

export function choice<T extends string>(
  label: Text,
  values: readonly T[],
  labelOf: (value: T) => Text = (value) => capitalized(gameWord(value)),
): Param<T> {
  return { kind: 'choice', label, choices: values.map((value) => ({ value, label: labelOf(value) })) };
}

export function optional<T>(param: Param<T>): Param<T | undefined> {
  return { ...param, optional: true };
}

export function after<T>(lead: string, param: Param<T>): Param<T> {
  return { ...param, lead };
}

export function orFoe<T>(param: Param<T>, foes: Naming['foes'] = 'too'): Param<T> {
  return { ...param, foes } as Param<T>;
}

export function wholly<T>(param: Param<T>, whole: Naming['whole'] = 'always'): Param<T> {
  return { ...param, whole } as Param<T>;
}

export function offChat<T>(param: Param<T>): Param<T> {
  return { ...param, offChat: true };
}

export function sparingNames<T>(param: Param<T>): Param<T> {
  return { ...param, sparesNames: true };
}
