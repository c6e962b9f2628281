import type { Clock } from './clock.ts';
import type { Banner } from './display.ts';
import type { Lapse } from './events.ts';
import { applyToParty, type ClockEvent, type GameEvent, type Show } from './events.ts';
import { LIMITS } from './limits.ts';
import type { Rulebook, RuleSet } from './rule-set.ts';
import type { CharacterId, GameState, RuleTypes } from './state.ts';

/** A moment worth remembering, for the roll of the fallen and the recap. */
export interface Highlight {
  motif: Banner | 'chapter';
  text: string;
  /** Empty for a chapter. */
  character: CharacterId;
  name: string;
}

export function isDeath({ motif }: { motif: string }): boolean {
  return motif === 'death' || motif === 'sacrifice';
}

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
  by: string;
  cause: 'command' | 'clock' | 'correction';
  /** A few words, for the undo button. */
  label: string;
  text: string;
  /** What only the GM's page and log add to the text. It is in no reply. */
  whisper?: string;
  events: GameEvent[];
  undoable: boolean;
  highlights: Highlight[];
  risks?: Risk[];
}

/** The entry that this one undid, if it is an undo. */
export function undoneBy({ events }: Pick<Entry, 'events'>): number | undefined {
  return (events as ClockEvent[]).find((event) => event.type === 'undone')?.target;
}

/** G6: how things stood before the log entry `n`. */
export interface UndoPoint {
  n: number;
  label: string;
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

export function newState<K extends RuleTypes>(rules: RuleSet<K>): GameState<K> {
  const options = Object.fromEntries(
    Object.entries<{ initial: unknown }>(rules.options).map(([key, { initial }]) => [key, initial]),
  );
  return { ruleset: rules.id, party: [], scene: rules.newScene(), options };
}

export function newGame(rules: RuleSet, now: number): Game {
  return {
    seq: 0,
    entries: 0,
    clock: { paused: false, reading: 0, at: now },
    show: 'off',
    table: newState(rules),
    undo: [],
  };
}

/** Games hold only what JSON can, and this copy is several times as fast as structuredClone. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const made = { ...value };
  for (const key in made) if (typeof made[key] === 'object') made[key] = copy(made[key]);
  return made;
}

/** Options are shared and never changed in place, as one can be a whole injury table. */
function copyOf(state: GameState): GameState {
  return { ...state, party: copy(state.party), scene: copy(state.scene) };
}

/** A game whose party and scene may be changed in place. */
export function draftOf(game: Game): Game {
  return { ...game, table: copyOf(game.table) };
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The points that hold the same values for those options as the latest does are given the new ones. */
function keeping(points: UndoPoint[], options: Record<string, unknown>): UndoPoint[] {
  const heldBy = (point?: UndoPoint): unknown[] =>
    Object.keys(options).map((key) => (point?.table.options as Record<string, unknown> | undefined)?.[key]);
  return points.map((point) =>
    isSame(heldBy(point), heldBy(points.at(-1)))
      ? { ...point, table: { ...point.table, options: { ...point.table.options, ...options } } }
      : point,
  );
}

export function applyEvent(book: Rulebook, draft: Game, original: GameEvent, at: number): void {
  // The table takes parts of the event as its own, and must never change the log's copy.
  const event = copy(original) as ClockEvent;
  switch (event.type) {
    case 'clockSet':
      draft.clock = { paused: event.paused, reading: event.reading, at };
      break;
    case 'skipped':
      draft.clock = { ...draft.clock, reading: draft.clock.reading + event.ms };
      break;
    case 'lapsesNoted':
      draft.lapses = event.lapses;
      break;
    case 'showSet':
      draft.show = event.show;
      break;
    case 'undone':
      if (event.keeps) draft.undo = keeping(draft.undo, event.keeps);
      draft.table = copyOf(draft.undo.at(-1)?.table ?? draft.table);
      draft.undo = draft.undo.slice(0, -1);
      break;
    default:
      applyToParty(draft.table, event);
      book.rulesOf(draft.table).apply(draft.table, event);
  }
}

/** The game after a log entry. Folding the whole log over a new game gives the snapshot. */
export function evolve(book: Rulebook, game: Game, entry: Entry): Game {
  const draft = draftOf(game);
  for (const event of entry.events) applyEvent(book, draft, event, entry.at);
  return closeEntry(game, draft, entry);
}

/** Finishes a draft to which the entry's events have been applied. */
export function closeEntry(before: Game, draft: Game, entry: Entry): Game {
  const { n, seq, label, reading, events } = entry;
  const skip = events.some(({ type }) => type === 'skipped');
  const undo = entry.undoable
    ? [...draft.undo, { n, label, reading, skip, table: before.table }].slice(-LIMITS.undo)
    : draft.undo;
  return { ...draft, seq, entries: n, undo };
}
