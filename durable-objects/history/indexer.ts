// Keeps the episodes and the tales in step with the log, so that nothing need read it all.
import { type Game, undoneBy } from '../../src/rules/core/model/game.ts';
import type { Episode, Shows, StoredEntry } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { Episodes } from './episodes.ts';
import { fileTales } from './tales.ts';

const A_PAGE = 500;

/** Files an entry as it is played. `rolls` is the number of the chain's last record. */
export function indexEntry(store: Store, episodes: Episodes, entry: StoredEntry, rolls: number, game: Game): void {
  episodes.file(entry, rolls, game);
  for (const { n, who } of fileTales(store, entry, episodes.latest?.number ?? 0))
    episodes.corrected(n, who, entry, game);
  const undone = undoneBy(entry);
  if (undone !== undefined) episodes.undone(undone, game, entry.at);
}

/**
 * Files a whole log: an earlier release's, or an import's. Episodes that it has `kept` stand as they are, as the GM may have
 * deleted or joined some. Without them they are made from the log, and only the `last` one's party is known.
 */
export function indexLog(store: Store, { last }: Shows = {}, kept?: Episode[]): void {
  store.transaction(() => {
    for (const episode of kept ?? []) store.episodes.put(episode.number, episode);
    const episodes = new Episodes(store);
    const numberAt = (n: number): number | undefined =>
      (kept ? kept.findLast(({ first }) => first <= n) : episodes.latest)?.number;
    let rolls = 0;
    for (let from = 1; from <= store.snapshot.game.entries; from += A_PAGE) {
      for (const entry of store.log.slice(from, from + A_PAGE)) {
        rolls = entry.roll ?? rolls;
        if (!kept) episodes.file(entry, rolls);
        fileTales(store, entry, numberAt(entry.n) ?? 0);
      }
    }
    const { lastEnded } = episodes;
    if (!kept && lastEnded?.ending && lastEnded.first === last?.first)
      episodes.save({ ...lastEnded, ending: { ...lastEnded.ending, party: last.party } });
    store.write('indexed', true);
  });
}
