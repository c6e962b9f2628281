import type { TwitchGift } from '../../src/twitch/gifts.ts';
import { ChatGrants } from '../access/chat-grants.ts';
import type { FreeDay } from '../access/free-day.ts';
import type { Keys } from '../access/keys.ts';
import type { AudienceParts } from '../audience/wiring.ts';
import type { StreamEnv } from '../env.ts';
import type { GameParts } from '../game/wiring.ts';
import { Hearing } from '../gifts/hearing.ts';
import type { GiftParts } from '../gifts/wiring.ts';
import type { Background } from '../platform/background.ts';
import type { Sockets } from '../platform/sockets.ts';
import type { Store } from '../storage/store.ts';
import { Bots } from './bots.ts';
import { Buttons } from './buttons.ts';
import { Chatters } from './chatters.ts';
import { ChatCommands } from './commands.ts';
import { noticeOf, tellGiver } from './givers.ts';
import { Health } from './health.ts';
import { ChatIntake } from './intake.ts';
import { announce, Outbox } from './outbox.ts';
import { PublicAnswers } from './public-answers.ts';
import { ReadyButtons } from './ready-buttons.ts';
import type { ChatListener, ChatSource } from './source.ts';
import { TwitchAccount } from './twitch/account.ts';
import { EventSubSource } from './twitch/eventsub-source.ts';
import { IrcSource } from './twitch/irc-source.ts';
import { Rewards } from './twitch/rewards.ts';
import { SignIn } from './twitch/sign-in.ts';
import { SocketTransport } from './twitch/socket-transport.ts';
import { twitchSpeaker } from './twitch/speaker.ts';
import { WebhookTransport } from './twitch/webhook-transport.ts';

interface Given {
  env: StreamEnv;
  store: Store;
  background: Background;
  keys: Keys;
  sockets: Pick<Sockets, 'tellOverlays'>;
  freeDay: FreeDay;
}

/** Builds every way in from chat, and the way back out. */
export function wireChat(
  given: Given,
  game: GameParts,
  { votes, leaderboard, funRolls }: AudienceParts,
  { boons, gifts }: GiftParts,
) {
  const { env, store, background, keys, sockets, freeDay } = given;
  const { ledger, timeline, executor, receipts, cues, context } = game;
  const { settings, documents } = store;
  const { identity, milestones, trialUntil } = documents;
  const health = new Health(documents.health, settings, background);
  const account = new TwitchAccount(env, documents.twitch, health);
  const outbox = new Outbox({
    store,
    background,
    speaker: () => twitchSpeaker(account, health),
    showNote: (to, answer) => sockets.tellOverlays({ type: 'note', to, answer }),
  });
  const chatters = new Chatters(documents.pins, settings);
  const publicAnswers = new PublicAnswers(votes, leaderboard, identity, context, boons);
  const commands = new ChatCommands({
    ledger,
    timeline,
    executor,
    receipts,
    chatters,
    funRolls,
    publicAnswers,
    context,
  });
  const intake = new ChatIntake({ store, commands, receipts, ledger, timeline, health, milestones, outbox, settings });
  const bots = new Bots({ keys, intake, health, settings });
  const readyButtons = new ReadyButtons({ ledger, executor, cues, settings });
  const buttons = new Buttons(commands, readyButtons, health, settings);

  const heard: ChatListener['heard'] = (...line) => intake.fromSource(...line);
  const gifted: ChatListener['gifted'] = (source, gift, now) => {
    intake.arriving.emit(now);
    gifts.receive(source, noticeOf(gift), now);
  };
  const listener = { heard, gifted, health, allowance: freeDay, background };
  const rewards = new Rewards({ store, account, boons, gifts, health });
  const inShow = (): boolean => ledger.game.show !== 'off';
  const webhook = new WebhookTransport(identity.value.id, account, settings);
  // An open socket keeps the object awake, which only Cloudflare bills.
  const isWanted = (): boolean =>
    !!(account.signIn?.clientId && account.session) && freeDay.allowsChat && (!!env.HOST || inShow());
  const socket = new SocketTransport({ url: env.TWITCH_EVENTS_URL, listener, isWanted });
  const twitch = new EventSubSource({ webhook, socket, account, rewards, boons, listener, settings, executor });
  const signIn = new SignIn({ env, documents, account, listener, signedIn: (done) => twitch.signedIn(done) });
  const disconnectTwitch = (): Promise<void> => {
    signIn.forget();
    return twitch.disconnect();
  };
  const irc = new IrcSource({ url: env.TWITCH_IRC_URL, listener, settings, trialUntil, inShow });
  const sources: ChatSource[] = [twitch, irc];
  const offered = (): TwitchGift['kind'][] => (['bits', 'subs', 'raid'] as const).filter((kind) => boons.has(kind));
  const hearing = new Hearing({
    stored: documents.hearing,
    isWanted: () => inShow() && offered().length > 0,
    isHearing: () => offered().every((kind) => sources.some((source) => source.hears(kind))),
  });
  const chatGrants = new ChatGrants({
    grantors: documents.grantors,
    settings,
    broadcaster: () => account.signIn?.login,
    disconnectTwitch,
  });

  socket.welcomed.on(() => twitch.check());
  socket.heard.on((event) => {
    intake.arriving.emit(Date.now());
    twitch.receive(event, Date.now());
  });
  gifts.told.on((word, now) => tellGiver(outbox, word, settings.value, timeline.shownAt, now));
  gifts.pointsSettled.on((...claim) => rewards.settled(...claim));
  for (const { changed } of [health, freeDay, documents.boons]) changed.on(() => hearing.settle(Date.now()));
  keys.revoked.on((id) => health.keyRevoked(id));
  settings.changed.on(() => chatters.settingsChanged());
  for (const source of sources) {
    settings.changed.on((was) => source.settingsChanged(was, Date.now()));
    freeDay.changed.on((now) => source.allowanceChanged(now));
  }
  executor.committed.on((change, now) => {
    announce(outbox, change, now);
    if (change.before.game.show !== change.after.game.show)
      store.afterwards(() => {
        irc.showChanged(now);
        socket.settle(now);
        hearing.settle(now);
      });
  });
  return {
    health,
    account,
    outbox,
    commands,
    intake,
    bots,
    readyButtons,
    buttons,
    rewards,
    twitch,
    signIn,
    disconnectTwitch,
    sources,
    hearing,
    chatGrants,
  };
}

export type ChatParts = ReturnType<typeof wireChat>;
