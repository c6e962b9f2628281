// Keeps the episodes and the facts in step with the log, so that nothing need read it all.

import type { Position } from '../../src/protocol/views.ts';
import { castOf } from '../../src/released/log.ts';
import { undoneBy } from '../../src/rules/core/model/game.ts';
import type { Episode, Shows, StoredEntry } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { Episodes } from './episodes.ts';
import { fileFacts } from './fold.ts';

const A_PAGE = 100;

/** Files an entry as it is played. `position` is as the entry left it, and `thrown` the chain's true last record. */
export function indexEntry(
  store: Store,
  episodes: Episodes,
  entry: StoredEntry,
  thrown: number,
  position: Position,
): void {
  const { game } = position;
  episodes.file(entry, thrown, position);
  for (const { n, who } of fileFacts(store.facts, entry, episodes.latest?.number ?? 0))
    episodes.corrected(n, who, entry, game);
  const undone = undoneBy(entry);
  if (undone !== undefined) episodes.undone(undone, game, entry.at);
}

/**
 * Files a whole log, an earlier release's or an import's, and yields after each page. Episodes that it has `kept` stand as
 * they are, as the GM may have deleted or joined some. Without them they are made from the log, and only the `last` one's party is known.
 */
export function* indexLog(store: Store, { last }: Shows = {}, kept?: Episode[]): Generator<void> {
  const { entries, table } = store.snapshot.game;
  for (const episode of kept ?? []) store.episodes.put(episode.number, episode);
  const episodes = new Episodes(store);
  const numberAt = (n: number): number =>
    (kept ? kept.findLast(({ first }) => first <= n) : episodes.latest)?.number ?? 0;
  let thrown = 0;
  for (let from = 1; from <= entries; from += A_PAGE) {
    for (const entry of store.log.slice(from, from + A_PAGE)) {
      thrown = entry.roll ?? thrown;
      if (!kept) episodes.file(entry, thrown);
      fileFacts(store.facts, entry, numberAt(entry.n));
    }
    yield;
  }
  for (const { ending, ...episode } of episodes.all) {
    const party = !kept && episode.first === last?.first ? last.party : (ending?.party ?? []);
    if (ending && ending.cast.length < party.length)
      episodes.save({ ...episode, ending: { ...ending, party, cast: castOf(party, table.party) } });
  }
  store.documents.indexed.set(true);
  store.documents.factsFiled.set(true);
}
