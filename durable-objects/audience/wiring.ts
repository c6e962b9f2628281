import type { GameParts } from '../game/wiring.ts';
import type { Background } from '../platform/background.ts';
import type { Sockets } from '../platform/sockets.ts';
import type { Store } from '../storage/store.ts';
import { Crowd } from './crowd.ts';
import { FunRolls } from './fun-rolls.ts';
import { Leaderboard } from './leaderboard.ts';
import { Tallies } from './tallies.ts';
import { Votes } from './votes.ts';

/** Builds what chat's viewers play with. */
export function wireAudience(store: Store, background: Background, sockets: Pick<Sockets, 'tellOverlays'>) {
  const crowd = new Crowd(store, background);
  const funRolls = new FunRolls(crowd, store.settings, background, (news) => sockets.tellOverlays(news));
  const votes = new Votes(crowd, store.settings, background);
  const leaderboard = new Leaderboard(store);
  return { funRolls, votes, leaderboard, tallies: new Tallies({ store, votes, leaderboard }) };
}

export type AudienceParts = ReturnType<typeof wireAudience>;

/** Has polls counted as the audience sees them close, and then forgotten. */
export function followGame(store: Store, { votes, tallies }: AudienceParts, game: GameParts): void {
  const { executor, timeline, ledger } = game;
  const count = (): void => tallies.released(timeline.released.game.entries);
  timeline.progressed.on(count);
  executor.committed.on((change) => {
    tallies.committed(change);
    count();
    if (votes.any) store.afterwards(() => votes.keepOnly([change.after, ...timeline.held], ledger.polls.closed));
  });
}
