import { overlayWords } from '../../src/messages/lines.ts';
import type { ViewContext } from '../../src/protocol/views.ts';
import type { Staged } from '../../src/protocol/wire.ts';
import type { Keys } from '../access/keys.ts';
import { PlayerPace } from '../access/player-pace.ts';
import { Episodes } from '../history/episodes.ts';
import { LogReader } from '../history/log-reader.ts';
import { Stories } from '../history/stories.ts';
import { PLAYING, type Sockets } from '../platform/sockets.ts';
import type { Change } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { LOOK } from '../storage/upgrade.ts';
import { LastMinute } from '../timeline/last-minute.ts';
import { Timeline } from '../timeline/timeline.ts';
import { Cues } from './cues.ts';
import { Executor } from './executor.ts';
import { Ledger } from './ledger.ts';
import { reach } from './milestones.ts';
import { Pictures } from './pictures.ts';
import { Portraits } from './portraits.ts';
import { Receipts } from './receipts.ts';
import { Sounds } from './sounds.ts';
import { expectsOverlay, Uptime } from './uptime.ts';

interface Given {
  store: Store;
  keys: Pick<Keys, 'all'>;
  sockets: Sockets;
  startedAt: number;
  /** Adds chat's calls to a change's coins. */
  withCalls(change: Change): Staged[];
}

/** Builds the game, with its history and its timeline. */
export function wireGame({ store, keys, sockets, startedAt, withCalls }: Given) {
  const { settings } = store;
  const { milestones, lastBeat, warnedAt, playerPace } = store.documents;
  const episodes = new Episodes(store);
  const ledger = new Ledger(store, episodes);
  const log = new LogReader(store, episodes);
  const receipts = new Receipts(store.answers);
  const pictures = new Pictures(store);
  const portraits = new Portraits(store, pictures);
  const sounds = new Sounds(store);
  const context: ViewContext = {
    get settings() {
      return settings.value;
    },
    appearanceOf: (id) => portraits.of(id),
    presentation: () => ({
      look: { ...(keys.all.find(({ look }) => look)?.look ?? LOOK.usual), triggers: [] },
      sounds: sounds.addresses,
      art: pictures.art,
      words: overlayWords(settings.value),
    }),
  };
  const stories = new Stories({ store, episodes, context });
  const isOverlaid = (): boolean => ['overlay', PLAYING].some((tag) => sockets.tagged(tag).length > 0);
  const hasOverlay = (): boolean => isOverlaid() || expectsOverlay(lastBeat.value, Date.now());
  const timeline = new Timeline({ store, ledger, settings, hasOverlay });
  const momentsOf = (change: Change): Staged[] => {
    const opens = episodes.latest?.first === change.entry.n && settings.value.lastTimeCard;
    return [
      ...(opens ? stories.lastTimeCard(change.entry.n) : []),
      ...withCalls(change),
      ...stories.closingCard(change.entry.n),
    ];
  };
  const pace = new PlayerPace(playerPace);
  const executor = new Executor({ store, ledger, episodes, receipts, timeline, settings, pace, momentsOf });
  executor.committed.on(({ entry }) => entry.roll !== null && entry.cause !== 'clock' && reach(milestones, 'test'));
  const cues = new Cues({ settings, ledger, stories, timeline, sockets, milestones });
  const uptime = new Uptime({ ledger, executor, hasOverlay: isOverlaid, lastBeat, startedAt });
  const lastMinute = new LastMinute(ledger, settings, warnedAt, (moments, warns, now) =>
    timeline.interject(moments, { warns }, now),
  );
  const due = [uptime, executor, lastMinute, timeline];
  return {
    episodes,
    ledger,
    log,
    receipts,
    pictures,
    portraits,
    sounds,
    context,
    stories,
    timeline,
    executor,
    pace,
    cues,
    due,
  };
}

export type GameParts = ReturnType<typeof wireGame>;
