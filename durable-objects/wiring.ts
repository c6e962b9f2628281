// Builds one stream's parts from its storage, and says who hears of what. It decides nothing.

import { DISK_FULL } from '../src/protocol/http.ts';
import type { ViewContext } from '../src/protocol/views.ts';
import type { OverlayNews } from '../src/protocol/wire.ts';
import { twitchAppOf } from '../src/twitch/app.ts';
import { ChatGrants } from './access/chat-grants.ts';
import { FreeDay } from './access/free-day.ts';
import { Keys } from './access/keys.ts';
import { PlayerPace } from './access/player-pace.ts';
import { Strangers } from './access/strangers.ts';
import type { ApiParts } from './api/index.ts';
import { Crowd } from './audience/crowd.ts';
import { FunRolls } from './audience/fun-rolls.ts';
import { Leaderboard } from './audience/leaderboard.ts';
import { Tallies } from './audience/tallies.ts';
import { Votes } from './audience/votes.ts';
import { announce } from './chat/announcements.ts';
import { Bots } from './chat/bots.ts';
import { Buttons } from './chat/buttons.ts';
import { Chatters } from './chat/chatters.ts';
import { ChatCommands } from './chat/commands.ts';
import { Health } from './chat/health.ts';
import { ChatIntake } from './chat/intake.ts';
import { Outbox } from './chat/outbox.ts';
import { PublicAnswers } from './chat/public-answers.ts';
import { ReadyButtons } from './chat/ready-buttons.ts';
import type { ChatListener, ChatSource } from './chat/source.ts';
import { TwitchAccount } from './chat/twitch/account.ts';
import { EventSubSource } from './chat/twitch/eventsub-source.ts';
import { IrcSource } from './chat/twitch/irc-source.ts';
import { twitchMarkers } from './chat/twitch/markers.ts';
import { Rewards } from './chat/twitch/rewards.ts';
import { Broadcaster } from './delivery/broadcaster.ts';
import { SocketHandler } from './delivery/socket-handler.ts';
import { KeyedViews } from './delivery/views.ts';
import { Watchers } from './delivery/watchers.ts';
import { directoryOf, hostOf, type StreamEnv } from './env.ts';
import { Cues } from './game/cues.ts';
import { Executor } from './game/executor.ts';
import { Ledger } from './game/ledger.ts';
import { Milestones } from './game/milestones.ts';
import { pauseOffAir } from './game/off-air.ts';
import { Portraits } from './game/portraits.ts';
import { Receipts } from './game/receipts.ts';
import { Sounds } from './game/sounds.ts';
import { Staging } from './game/staging.ts';
import { Uptime } from './game/uptime.ts';
import { Episodes } from './history/episodes.ts';
import { LogReader } from './history/log-reader.ts';
import { Stories } from './history/stories.ts';
import { Dispatch } from './outbound/dispatch.ts';
import { EventQueue } from './outbound/event-queue.ts';
import { Webhooks } from './outbound/webhooks.ts';
import { Alarm } from './platform/alarm.ts';
import { Background } from './platform/background.ts';
import { NO_COUNT } from './platform/day-count.ts';
import { PLAYING, Sockets } from './platform/sockets.ts';
import type { StoredKey } from './storage/records.ts';
import { StreamSettings } from './storage/settings.ts';
import type { Store } from './storage/store.ts';
import { LOOK } from './storage/upgrade.ts';
import { LastMinute } from './timeline/last-minute.ts';
import { Timeline } from './timeline/timeline.ts';
import { Backups } from './transfer/backups.ts';

export type Parts = ApiParts & { bots: Bots; buttons: Buttons; freeDay: FreeDay };

export function wire(state: DurableObjectState, env: StreamEnv, store: Store, wipe: () => Promise<void>): Parts {
  const refreshGms = (): void => broadcaster.refreshGms();
  const tellOverlays = (news: OverlayNews): void => broadcaster.tellOverlays(news, Date.now());
  const hasOverlay = (): boolean => ['overlay', PLAYING].some((tag) => sockets.tagged(tag).length > 0);
  const aimAlarm = (): void => alarm.aim();
  const settle = (now: number): void => alarm.settle(now);
  const wentOffAir = (id: string | undefined, now: number): void => pauseOffAir(executor, settings.value, id, now);

  const background = new Background();
  const sockets = new Sockets(state);
  const keys = new Keys(store.keys);
  const identity = store.document('identity');
  const settings = new StreamSettings(store, (was) => {
    const now = Date.now();
    chatters.settingsChanged();
    for (const source of sources) source.settingsChanged(was, now);
    if (!settings.value.watchPage) sockets.dismiss('watcher');
    alarm.aim();
    broadcaster.refreshAll(now);
  });
  const milestones = new Milestones(store.document('milestones', []), (milestone) =>
    milestone === 'chat' ? broadcaster.refreshAll(Date.now()) : refreshGms(),
  );
  const freeDay: FreeDay = new FreeDay({
    stored: store.document('freeDay', { count: NO_COUNT, unreported: 0 }),
    background,
    report: hostOf(env) ? undefined : (requests) => directoryOf(env).spend(requests),
    changed(now) {
      if (!freeDay.allowsWatchers) sockets.dismiss('watcher');
      for (const source of sources) source.allowanceChanged(now);
      alarm.aim();
      refreshGms();
    },
  });

  // The game.
  const episodes = new Episodes(store);
  const ledger = new Ledger(store, episodes);
  const log = new LogReader(store, episodes);
  const receipts = new Receipts(store.answers);
  const portraits = new Portraits(store, identity.value.id);
  const sounds = new Sounds(store);
  const context: ViewContext = {
    get settings() {
      return settings.value;
    },
    appearanceOf: (id) => portraits.of(id),
    presentation: () => ({
      look: { ...(keys.all.find(({ look }) => look)?.look ?? LOOK.usual), triggers: [] },
      sounds: sounds.addressesIn(identity.value.id),
    }),
  };
  const leaderboard = new Leaderboard(store);
  const stories = new Stories({ store, episodes, context, leaders: () => leaderboard.leaders });
  const staging = new Staging(ledger, episodes, stories, settings);
  const timeline = new Timeline({
    store,
    ledger,
    settings,
    hasOverlay: () => hasOverlay() || uptime.expectsOverlay(Date.now()),
    progressed(progress) {
      tallies.released(timeline.released.game.entries);
      broadcaster.progressed(progress);
    },
  });
  const lastMinute = new LastMinute(ledger, store.document('warnedAt', 0), (moments, warns, now) => {
    const cue = timeline.interject(moments, { warns }, now);
    if (cue) broadcaster.interjected(cue, now);
  });
  const executor: Executor = new Executor({
    store,
    ledger,
    episodes,
    receipts,
    timeline,
    settings,
    pace: new PlayerPace(store.document('playerPace', {})),
    momentsOf: (change) => [...staging.opening(change), ...votes.withCalls(change.moments, change.before)],
    committed(committed, now) {
      const { entry, before, after } = committed;
      broadcaster.committed(committed, now);
      announce(outbox, committed, now);
      eventQueue.add(dispatch.eventsIn(committed), entry.n, committed.airsAt);
      tallies.committed(committed);
      tallies.released(timeline.released.game.entries);
      if (votes.any) votes.keepOnly([after, ...timeline.held], ledger.polls.closed);
      if (entry.roll !== null && entry.cause !== 'clock') milestones.reach('test');
      if (before.game.show !== after.game.show) for (const source of sources) source.showChanged?.(now);
      if (episodes.latest?.ending?.final === entry.n) backups.episodeChanged(now);
      alarm.aim();
    },
  });
  const backups: Backups = new Backups({
    store,
    settings,
    episodes,
    host: hostOf(env),
    streamId: identity.value.id,
    changed() {
      alarm.aim();
      refreshGms();
    },
  });
  const uptime: Uptime = new Uptime({
    ledger,
    executor,
    hasOverlay,
    lastBeat: store.document('lastBeat', { at: 0, overlaid: false }),
    startedAt: env.STARTED_AT ?? 0,
  });

  // Chat.
  const health = new Health(store, background, refreshGms);
  const outbox: Outbox = new Outbox({
    store,
    speaker: () => sources.find(({ speaker }) => speaker)?.speaker,
    showNote: (to, answer) => tellOverlays({ type: 'note', to, answer }),
    changed: aimAlarm,
  });
  const chatters = new Chatters(store.document('pins', {}), settings);
  const crowd: Crowd = new Crowd(
    store,
    background,
    () => ({ votes: votes.ballots, rolledAt: funRolls.cooling(Date.now()) }),
    refreshGms,
  );
  const funRolls = new FunRolls(crowd, settings, background, tellOverlays);
  const votes: Votes = new Votes(crowd, settings, background, () =>
    tellOverlays({ type: 'tally', polls: votes.viewsOf(ledger.position) }),
  );
  const tallies: Tallies = new Tallies({ store, votes, leaderboard });
  const publicAnswers = new PublicAnswers(votes, leaderboard, settings, identity, context);
  const commands = new ChatCommands({
    ledger,
    timeline,
    executor,
    receipts,
    chatters,
    funRolls,
    publicAnswers,
    settings,
    context,
  });
  const intake = new ChatIntake({ commands, receipts, ledger, timeline, health, milestones, outbox, settings, settle });
  const bots = new Bots({ keys, intake, health, settle });
  const listener: ChatListener = { heard: (...line) => intake.fromSource(...line), health, allowance: freeDay };
  const account = new TwitchAccount(twitchAppOf(env), store, health, aimAlarm);
  const rewards = new Rewards({
    store,
    account,
    ledger,
    executor,
    receipts,
    timeline,
    outbox,
    health,
    changed: refreshGms,
  });
  const twitch = new EventSubSource({ streamId: identity.value.id, account, rewards, listener, settings, wentOffAir });
  const irc = new IrcSource({
    url: env.TWITCH_IRC_URL,
    listener,
    settings,
    trialUntil: store.document('trialUntil', 0),
    inShow: () => ledger.game.show !== 'off',
  });
  const sources: ChatSource[] = [twitch, irc];
  const chatGrants = new ChatGrants({
    grantors: store.document('grantors', {}),
    settings,
    broadcaster: () => account.signIn?.login,
    disconnectTwitch: () => twitch.disconnect(),
  });

  // Other tools.
  const webhooks = new Webhooks(store.document('webhooks', []), background, refreshGms);
  const dispatch: Dispatch = new Dispatch({ store, streamId: identity.value.id, ledger, timeline, episodes, stories });
  const eventQueue: EventQueue = new EventQueue({
    stored: store.document('deliveries', []),
    background,
    destinations: () => [
      ...webhooks.destinations,
      ...(settings.value.streamMarkers ? twitchMarkers(account, health) : []),
    ],
    released: () => timeline.released.game.entries,
    finished: (delivery, now) => dispatch.finished(delivery, now),
    changed: aimAlarm,
  });

  // The pages.
  const watchers: Watchers = new Watchers({
    timeline,
    log,
    stories,
    episodes,
    leaderboard,
    context,
    sockets,
    background,
    allowance: freeDay,
  });
  const views = new KeyedViews({
    ledger,
    timeline,
    log,
    episodes,
    leaderboard,
    webhooks: () => webhooks.views((id) => eventQueue.waitingFor(id)),
    context,
    keys,
    sockets,
    milestones,
    votes,
    backups,
    warnings: () => [...(alarm.stuck ? [DISK_FULL] : []), ...freeDay.warnings],
    buttons: () => readyButtons.all,
    lanAddress: env.LAN_ADDRESS ?? null,
    chat: () => ({
      sources: health.sources,
      lines: health.lines,
      twitch: account.view,
      rewards: rewards.offers,
      redemptions: rewards.waiting,
    }),
  });
  const broadcaster: Broadcaster = new Broadcaster({ keys, sockets, views, watchers, background });
  const cues = new Cues({ staging, timeline, broadcaster, sockets, milestones });
  const readyButtons: ReadyButtons = new ReadyButtons({ ledger, executor, cues, settings });
  const buttons = new Buttons(commands, readyButtons, health);
  const socketHandler = new SocketHandler({
    keys,
    sockets,
    broadcaster,
    settings,
    milestones,
    gmOpened(origin, now) {
      if (origin !== identity.value.origin) identity.set({ ...identity.value, origin });
      twitch.checkIfStale(now);
    },
    wentOffAir(now) {
      settle(now);
      wentOffAir(undefined, now);
    },
  });

  const alarm: Alarm = new Alarm(state.storage, [
    freeDay,
    uptime,
    executor,
    lastMinute,
    timeline,
    outbox,
    eventQueue,
    backups,
    ...sources,
  ]);

  function shutOut(revoked: StoredKey[]): void {
    for (const { id } of revoked) {
      sockets.dismiss(id);
      health.keyRevoked(id);
    }
    refreshGms();
  }

  async function destroy(): Promise<void> {
    for (const source of sources) await source.disconnect();
    background.stop();
    alarm.stop();
    sockets.dismiss();
    await wipe();
  }

  return {
    store,
    identity,
    settings,
    keys,
    alarm,
    ledger,
    log,
    episodes,
    stories,
    leaderboard,
    tallies,
    webhooks,
    eventQueue,
    receipts,
    portraits,
    sounds,
    cues,
    backups,
    executor,
    commands,
    bots,
    buttons,
    readyButtons,
    chatGrants,
    sources,
    account,
    twitch,
    rewards,
    socketHandler,
    views,
    watchers,
    broadcaster,
    strangers: new Strangers(),
    freeDay,
    shutOut,
    destroy,
  };
}
