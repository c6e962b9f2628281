// A poll's id names its question, which can be asked many times. The entry that opened it tells one asking from the next.

import { type Entry, type Game, undoneBy } from '../../src/rules/core/model/game.ts';
import { MINUTE } from '../../src/rules/core/model/limits.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import { pollsOf } from '../../src/rules/core/views/polls.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { Polls } from '../storage/records.ts';

function openIn(table: GameState): string[] {
  return pollsOf(rulesOf(table), table).map(({ id }) => id);
}

/** For a game whose polls have not been followed. */
export function pollsAtFirst(table: GameState): Polls {
  return { open: Object.fromEntries(openIn(table).map((id) => [id, 0])), closed: [] };
}

/** A poll that undo takes back keeps its votes this long, as the GM may be about to ask it again. */
const ASKED_AGAIN_MS = 10 * MINUTE;

/** `game` is as the entry left it. Undoing the entry that closed a poll opens the same poll again. */
export function pollsAfter({ open, closed }: Polls, entry: Entry, game: Game): Polls {
  const ids = openIn(game.table);
  const undone = undoneBy(entry);
  const waits = ({ until = 0 }: Polls['closed'][number]): boolean => until > entry.at;
  const reopened = (id: string): number | undefined =>
    closed.find((poll) => poll.id === id && (undone === undefined ? waits(poll) : poll.closedBy === undone))?.openedBy;
  const closing = Object.entries(open)
    .filter(([id]) => !ids.includes(id))
    .map(([id, openedBy]) => ({
      id,
      openedBy,
      closedBy: entry.n,
      ...(undone && { until: entry.at + ASKED_AGAIN_MS }),
    }));
  return {
    open: Object.fromEntries(ids.map((id) => [id, open[id] ?? reopened(id) ?? entry.n])),
    closed: [...closed, ...closing].filter(
      (poll) => (waits(poll) && !ids.includes(poll.id)) || game.undo.some(({ n }) => n === poll.closedBy),
    ),
  };
}
