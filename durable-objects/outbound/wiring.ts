import type { GameParts } from '../game/wiring.ts';
import { AsOf } from '../history/as-of.ts';
import type { Background } from '../platform/background.ts';
import type { Store } from '../storage/store.ts';
import { type Destination, EventQueue } from './event-queue.ts';
import { asItStands, eventsIn } from './events.ts';
import { Webhooks } from './webhooks.ts';

/** Has other tools told of each change once the audience has seen it. `markers` are Twitch's. */
export function wireOutbound(store: Store, background: Background, game: GameParts, markers: () => Destination[]) {
  const { executor, ledger, timeline, episodes, stories } = game;
  const { documents } = store;
  const webhooks = new Webhooks(documents.webhooks, store.settings, background);
  const recapEndedBy = (entry: number): string | undefined => {
    const episode = episodes.all.find(({ ending }) => ending?.final === entry);
    return episode && stories.recap(episode, timeline.released, Date.now()).markdown;
  };
  const eventQueue = new EventQueue({
    stored: documents.deliveries,
    background,
    destinations: () => [...webhooks.destinations, ...(store.settings.value.streamMarkers ? markers() : [])],
    released: () => timeline.released.game.entries,
    asItStands: (queued) => asItStands(queued, new AsOf(store, ledger.game.entries), recapEndedBy),
  });
  executor.committed.on((change) =>
    eventQueue.add(
      eventsIn(documents.identity.value.id, change, episodes.latest, store.settings.value),
      change.entry.n,
      change.airsAt,
    ),
  );
  return { webhooks, eventQueue };
}
