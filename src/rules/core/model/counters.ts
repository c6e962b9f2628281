// K1 and K2: what a table keeps track of beside its rules.

import { fold } from './text.ts';

/** Whom a card is for. `player` is that character's own. */
export type Reader = 'gm' | 'player' | 'anyone';

export const AUDIENCES = ['everyone', 'player', 'gm'] as const;
export const COUNTER_STYLES = ['number', 'pips', 'bar'] as const;

export interface Counter {
  name: string;
  value: number;
  max: number | null;
  /** `player` is the character's own, or for the table's counter any of them. */
  shown: (typeof AUDIENCES)[number];
  style: (typeof COUNTER_STYLES)[number];
  /** That player may change it. */
  players: boolean;
}

/** One of the rule set's, which keeps its value in the sheet. */
export interface GameCounter extends Counter {
  /** What chat and the API call it. */
  id: string;
  min: number;
  /** It has buttons under the party. */
  quick: boolean;
}

export interface Condition {
  name: string;
  roundsLeft: number | null;
  /** A reading of the game clock. */
  deadline: number | null;
}

export function isShownTo({ shown }: Pick<Counter, 'shown'>, reader: Reader): boolean {
  return reader === 'gm' || shown === 'everyone' || (shown === 'player' && reader === 'player');
}

/** A new value, perhaps with a maximum; or so many more; or no counter any more. */
export type Count = { value?: number; max?: number; by?: number; off?: true };

export function readCount(typed: string): Count | undefined {
  const text = fold(typed);
  if (/^(off|remove|none)$/.test(text)) return { off: true };
  const [, sign, number, max] = /^([+-]?) ?(\d{1,9})(?: ?(?:\/|of|out of) ?(\d{1,9}))?$/.exec(text) ?? [];
  if (!number || (sign && max)) return undefined;
  return sign ? { by: Number(sign + number) + 0 } : { value: Number(number), ...(max && { max: Number(max) }) };
}
