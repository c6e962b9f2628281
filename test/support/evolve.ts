import { applyEvent, closeEntry, draftOf } from '../../src/rules/core/engine/apply.ts';
import { rulebook } from './render.ts';

/** The game after a log entry. Folding the whole log over a new game must give the snapshot. */
export function evolve(game, entry) {
  const draft = draftOf(game);
  for (const event of entry.events) applyEvent(rulebook, draft, event, entry.at);
  return closeEntry(game, draft, entry);
}
