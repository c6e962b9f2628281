import type { Text } from '../../../messages/text.ts';
import type { Clock } from './clock.ts';
import type { GameEvent, Lapse, Show } from './events.ts';
import type { Fact, Revision } from './facts.ts';
import type { CharacterId, GameState } from './state.ts';

/** A throw that could have gone badly for someone. */
export interface Risk {
  who: CharacterId;
  /** The chance that it would. */
  odds: number;
  badly: boolean;
}

/** One line of the log: everything that one command or one deadline did. */
export interface Entry {
  /** Its place in the log, from 1. */
  n: number;
  /** The game's `seq` after it. An entry with no events, such as a plain roll, leaves `seq` alone. */
  seq: number;
  /** Real time, in milliseconds since 1970. */
  at: number;
  /** The game clock's reading just before it. */
  reading: number;
  by: Text;
  cause: 'command' | 'clock' | 'correction';
  /** A few words, for the undo button. */
  label: Text;
  said: Text;
  /** What only the GM's page and log add to that. It is in no reply. */
  whisper?: Text;
  events: GameEvent[];
  undoable: boolean;
  facts: Fact[];
  revisions: Revision[];
  risks?: Risk[];
}

/** The entry that this one undid, if it is an undo. */
export function undoneBy({ events }: Pick<Entry, 'events'>): number | undefined {
  return events.find((event) => event.type === 'undone')?.target;
}

/** G6: how things stood before the log entry `n`. */
export interface UndoPoint {
  n: number;
  label: Text;
  reading: number;
  skip: boolean;
  table: GameState;
}

export interface Game {
  seq: number;
  /** How many entries the log holds. */
  entries: number;
  clock: Clock;
  show: Show;
  table: GameState;
  /** G14: what the last end took, in case it is reopened. */
  lapses?: Lapse[];
  undo: UndoPoint[];
}

/** Games hold only what JSON can, and this copy is several times as fast as structuredClone. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const made = { ...value };
  for (const key in made) if (typeof made[key] === 'object') made[key] = copy(made[key]);
  return made;
}

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [one, other] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (!(key in one) && other[key] !== undefined) return false;
  return true;
}
