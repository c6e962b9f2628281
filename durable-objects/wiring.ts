// Builds one stream's areas from its storage, each from those before it. It decides nothing.

import { rendered } from '../src/messages/render.ts';
import { DISK_FULL } from '../src/protocol/http.ts';
import type { Staged } from '../src/protocol/wire.ts';
import { FreeDay } from './access/free-day.ts';
import { Keys } from './access/keys.ts';
import { Strangers } from './access/strangers.ts';
import { releasedRewards } from './api/rewards.ts';
import { followGame, wireAudience } from './audience/wiring.ts';
import { twitchMarkers } from './chat/twitch/markers.ts';
import { wireChat } from './chat/wiring.ts';
import { wirePages } from './delivery/wiring.ts';
import { directoryOf, hostOf, type StreamEnv } from './env.ts';
import { wireGame } from './game/wiring.ts';
import { giftView } from './gifts/views.ts';
import { wireGifts } from './gifts/wiring.ts';
import { wireOutbound } from './outbound/wiring.ts';
import { Alarm } from './platform/alarm.ts';
import { Background } from './platform/background.ts';
import { Sockets } from './platform/sockets.ts';
import type { Change } from './storage/records.ts';
import type { Store } from './storage/store.ts';
import { Backups } from './transfer/backups.ts';

const MOST_SHOWN = 20;

export type Parts = ReturnType<typeof wire>;

export function wire(state: DurableObjectState, env: StreamEnv, store: Store, wipe: () => Promise<void>) {
  const { settings, documents } = store;
  const { identity } = documents;
  const host = hostOf(env);
  const background = new Background();
  const sockets = new Sockets(state);
  const keys = new Keys(store.keys);
  const report = host ? undefined : (requests: number) => directoryOf(env).spend(requests);
  const freeDay = new FreeDay({ stored: documents.freeDay, background, report });

  const audience = wireAudience(store, background, sockets);
  const withCalls = (change: Change): Staged[] => audience.votes.withCalls(change);
  const game = wireGame({ store, keys, sockets, startedAt: env.STARTED_AT ?? 0, withCalls });
  const { executor, episodes } = game;
  followGame(store, audience, game);
  const backups = new Backups({ store, episodes, host, background });
  executor.committed.on(({ entry }, now) => episodes.latest?.ending?.final === entry.n && backups.episodeChanged(now));
  const giving = wireGifts(store, game);
  const { boons, gifts } = giving;
  const chat = wireChat({ env, store, background, keys, sockets, freeDay }, game, audience, giving);
  const { health, account, rewards, sources } = chat;
  const { webhooks, eventQueue } = wireOutbound(store, background, game, () => twitchMarkers(account, health));

  const alarm = new Alarm(state.storage, [
    freeDay,
    ...game.due,
    gifts,
    chat.outbox,
    eventQueue,
    backups,
    chat.signIn,
    ...sources,
    chat.hearing,
  ]);
  background.ran.on(() => alarm.aim());
  chat.intake.arriving.on((now) => alarm.settle(now));

  const pages = wirePages({ store, background, keys, sockets, freeDay }, game, audience.votes, giving, () => ({
    webhooks: webhooks.views((id) => eventQueue.waitingFor(id)),
    backup: backups.view,
    buttons: chat.readyButtons.all,
    warnings: rendered([...(alarm.stuck ? [DISK_FULL] : []), ...freeDay.warnings], settings.value),
    lanAddress: env.LAN_ADDRESS ?? null,
    chat: {
      sources: health.sources,
      lines: health.lines,
      twitch: account.view,
      signIn: chat.signIn.view,
      ...releasedRewards({ store, boons, rewards, ledger: game.ledger }),
    },
    gifts: {
      ...boons.view,
      waiting: store.gifts.waiting(MOST_SHOWN).map((gift) => giftView(gift, settings.value)),
      count: store.gifts.countWaiting,
      gaps: documents.hearing.value.gaps,
    },
  }));
  health.changed.on(pages.broadcaster.refreshGms);
  pages.socketHandler.gmOpened.on((origin, now) => {
    if (origin !== identity.value.origin) identity.update({ origin });
    chat.twitch.checkIfStale(now);
  });
  pages.socketHandler.wentOffAir.on((now) => {
    alarm.settle(now);
    executor.wentOffAir(undefined, now);
  });

  async function destroy(): Promise<void> {
    for (const source of sources) await source.disconnect();
    background.stop();
    alarm.stop();
    sockets.dismiss();
    await wipe();
  }

  const shared = { store, identity, settings, keys, freeDay, alarm, strangers: new Strangers(), destroy };
  return { ...shared, ...audience, ...game, ...giving, ...chat, ...pages, backups, webhooks, eventQueue };
}
