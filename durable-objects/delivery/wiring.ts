import type { FreeDay } from '../access/free-day.ts';
import type { Keys } from '../access/keys.ts';
import type { Votes } from '../audience/votes.ts';
import type { GameParts } from '../game/wiring.ts';
import type { GiftParts } from '../gifts/wiring.ts';
import type { Background } from '../platform/background.ts';
import type { Sockets } from '../platform/sockets.ts';
import type { Store } from '../storage/store.ts';
import { Broadcaster } from './broadcaster.ts';
import { SocketHandler } from './socket-handler.ts';
import { type AboutStream, KeyedViews } from './views.ts';
import { Watchers } from './watchers.ts';

/** A run of gifts moves a goal's bar no more often than this. */
const GOAL_EVERY_MS = 150;

interface Given {
  store: Store;
  background: Background;
  keys: Keys;
  sockets: Sockets;
  freeDay: FreeDay;
}

/** Builds what pages are shown, and has it sent again whenever something that it shows has changed. */
export function wirePages(
  given: Given,
  game: GameParts,
  votes: Votes,
  { boons, gifts }: GiftParts,
  aboutStream: () => AboutStream,
) {
  const { store, background, keys, sockets, freeDay: allowance } = given;
  const { executor, ledger, timeline, log, stories, episodes, context } = game;
  const { settings, documents } = store;
  const { milestones, leaders, likenesses, art, sounds, webhooks, backup, rewards, crowd, tables, codeSignIn, twitch } =
    documents;
  const watchers = new Watchers({ timeline, log, stories, episodes, leaders, context, sockets, background, allowance });
  const views = new KeyedViews({
    ledger,
    timeline,
    log,
    episodes,
    context,
    keys,
    sockets,
    documents,
    votes,
    boons,
    aboutStream,
  });
  const broadcaster = new Broadcaster({ keys, sockets, views, watchers, background });
  const socketHandler = new SocketHandler({ keys, sockets, broadcaster, settings, milestones });

  executor.committed.on((change, now) => store.afterwards(() => broadcaster.committed(change, now)));
  timeline.progressed.on((progress) => store.afterwards(() => broadcaster.progressed(progress)));
  timeline.interjected.on((cue, now) => broadcaster.interjected(cue, now));
  votes.counted.on(() => sockets.tellOverlays({ type: 'tally', polls: votes.viewsOf(ledger.position) }));
  keys.revoked.on((id) => sockets.dismiss(id));
  for (const { changed } of [settings, allowance])
    changed.on(() => (settings.value.watchPage && allowance.allowsWatchers) || sockets.dismiss('watcher'));
  for (const { changed } of [settings, keys, likenesses, art, sounds])
    changed.on(() => broadcaster.refreshAll(Date.now()));
  for (const { changed } of [
    allowance,
    milestones,
    leaders,
    webhooks,
    backup,
    rewards,
    crowd,
    tables,
    codeSignIn,
    twitch,
  ])
    changed.on(broadcaster.refreshGms);
  keys.revoked.on(broadcaster.refreshGms);
  gifts.changed.on(broadcaster.refreshGms);
  documents.hearing.changed.on(({ gaps }) => gaps !== documents.hearing.value.gaps && broadcaster.refreshGms());
  documents.boons.changed.on(background.batched(GOAL_EVERY_MS, () => broadcaster.refreshGoals(Date.now())));
  leaders.changed.on(() => watchers.refresh([]));
  // Until chat is first heard, the overlay shows no polls.
  milestones.changed.on(() => milestones.value.at(-1) === 'chat' && broadcaster.refreshAll(Date.now()));
  return { watchers, views, broadcaster, socketHandler };
}
