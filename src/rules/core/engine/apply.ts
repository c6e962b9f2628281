// How the events of a log entry change the game.

import { applyToParty, type GameEvent } from '../model/events.ts';
import { copy, type Entry, type Game, isSame, type UndoPoint } from '../model/game.ts';
import { LIMITS } from '../model/limits.ts';
import type { Rulebook } from '../model/rule-set.ts';
import type { GameState } from '../model/state.ts';

/** Options are shared and never changed in place, as one can be a whole injury table. */
function copyOf(state: GameState): GameState {
  return { ...state, party: copy(state.party), scene: copy(state.scene), foes: copy(state.foes) };
}

/** A game whose party and scene may be changed in place. */
export function draftOf(game: Game): Game {
  return { ...game, table: copyOf(game.table) };
}

/** The points that hold the same values for those options as the latest does are given the new ones. */
function keeping(points: UndoPoint[], options: Record<string, unknown>): UndoPoint[] {
  const heldBy = (point?: UndoPoint): unknown[] =>
    Object.keys(options).map((key) => (point?.table.options as Record<string, unknown> | undefined)?.[key]);
  return points.map((point) => {
    const { n, label, reading, skip, table } = point;
    const kept = { ...table, options: { ...table.options, ...options } };
    return isSame(heldBy(point), heldBy(points.at(-1))) ? { n, label, reading, skip, table: kept } : point;
  });
}

export function applyEvent(book: Rulebook, draft: Game, original: GameEvent, at: number): void {
  // The table takes parts of the event as its own, and must never change the log's copy.
  const event = copy(original);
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
      book.rulesOf(draft.table).apply?.(draft.table, event);
  }
}

/** Finishes a draft to which the entry's events have been applied. */
export function closeEntry(before: Game, draft: Game, entry: Entry): Game {
  const { n, seq, label, reading, events } = entry;
  const skip = events.some(({ type }) => type === 'skipped');
  const undo = entry.undoable
    ? [...draft.undo, { n, label, reading, skip, table: before.table }].slice(-LIMITS.undo)
    : draft.undo;
  // Whoever did not change is kept as they were, so that their card need not be made again.
  const party = draft.table.party.map((one, i) => (isSame(one, before.table.party[i]) && before.table.party[i]) || one);
  return { ...draft, table: { ...draft.table, party }, seq, entries: n, undo };
}
