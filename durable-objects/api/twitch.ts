import { checked, redemptionSchema, rewardSchema } from '../../src/protocol/schemas.ts';
import type { TwitchEvent } from '../../src/twitch/eventsub.ts';
import { EVENTS } from '../chat/twitch/account.ts';
import type { Operations } from './endpoint.ts';

export const twitchOperations = {
  checkChat: {
    roles: ['gm'],
    async run({ stream, now }) {
      stream.reader.startTrial(now);
      stream.settle(now);
      await stream.twitch.check();
      const trial = stream.settings.channel && stream.ledger.game.show === 'off';
      return { ok: true, reply: trial ? 'Listening for 15 minutes. Try a command in your chat.' : 'Checked.' };
    },
  },
  signIn: {
    roles: ['gm'],
    run: ({ stream, origin, now }) => ({ url: stream.twitch.beginSignIn(origin, now) }),
  },
  signedIn: {
    open: 'named',
    answer: async ({ stream, params, now }) => ({
      origin: await stream.twitch.finishSignIn(params.state ?? '', params.code, now),
    }),
  },
  signOut: {
    roles: ['gm'],
    async run({ stream }) {
      await stream.twitch.disconnect();
      stream.aimAlarm();
      return { ok: true, reply: 'Disconnected from Twitch.' };
    },
  },
  reward: {
    roles: ['gm'],
    async run({ stream, params, body }) {
      const { cost, on } = checked(rewardSchema, body);
      const answer = await stream.rewards.offer(params.reward ?? '', cost, on);
      await stream.twitch.check();
      return answer;
    },
  },
  redemption: {
    roles: ['gm'],
    run: ({ stream, params, body, now }) =>
      stream.rewards.decide(params.redemption ?? '', checked(redemptionSchema, body).approve, now),
  },
  twitchEvent: {
    open: 'vouched',
    answer({ stream, body, now }) {
      const event = body as TwitchEvent;
      if (event.channelId !== stream.twitch.account?.userId) return { ok: false };
      if (event.kind === 'chat') stream.switchboard.hearTwitch(EVENTS, event.message, now);
      if (event.kind === 'offline') stream.wentOffAir(`offline ${event.id}`, now);
      if (event.kind === 'redemption') stream.rewards.redeemed(event.redemption, now);
      if (event.kind === 'revocation' && stream.twitch.canSpeak) {
        stream.health.set(
          EVENTS,
          'failed',
          `Twitch stopped sending events (${event.reason.replaceAll('_', ' ')}). Mending that now.`,
        );
        void stream.twitch.check();
      }
      return { ok: true };
    },
  },
} satisfies Operations;
