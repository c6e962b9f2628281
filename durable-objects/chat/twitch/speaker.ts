import { m } from '../../../src/messages/text.ts';
import { TwitchError } from '../../../src/twitch/app.ts';
import type { Speaker } from '../outbox.ts';
import type { ChatListener } from '../source.ts';
import { REPLIES, type TwitchAccount } from './account.ts';

interface Sent {
  is_sent: boolean;
  drop_reason?: { code: string; message: string } | null;
}

/** A broadcaster may send 100, but going past 20 can silence their account in other channels for an hour. */
const LIMIT = { most: 20, windowMs: 30_000 };
const MOST_TRIES = 3;
const BACK_OFF_MS = 2000;

/** Speaks in the broadcaster's chat, while they are signed in. */
export function twitchSpeaker(account: TwitchAccount, health: ChatListener['health']): Speaker | undefined {
  const { session } = account;
  const report = (fault: unknown): void =>
    fault ? account.fail(REPLIES, fault) : health.set(REPLIES, 'ok', m('twitch.repliesReachingChat'));
  if (!session) return undefined;
  return {
    platform: 'twitch',
    limit: LIMIT,
    dropped: () => report(new TwitchError(429, m('twitch.chatTooBusy'))),
    async say(given) {
      const reply = { ...given, tries: (given.tries ?? 0) + 1 };
      const { text, parent, repeats = 0, tries } = reply;
      try {
        const { data } = await session.helix<{ data: Sent[] }>('user', 'POST', 'chat/messages', {
          broadcaster_id: session.userId,
          sender_id: session.userId,
          // Twitch drops a message that repeats the one before it.
          message: repeats > 0 ? `${text} (${repeats + 1})` : text,
          reply_parent_message_id: parent,
        });
        const { is_sent, drop_reason } = data[0] ?? {};
        if (drop_reason?.code === 'msg_duplicate' && tries < MOST_TRIES)
          return { reply: { ...reply, repeats: repeats + 1 }, notBefore: 0 };
        const why = drop_reason?.message ?? m('twitch.noReasonGiven');
        report(is_sent ? null : new TwitchError(200, m('twitch.twitchHeldReply', { why })));
      } catch (error) {
        const { status, retryAt = Date.now() + BACK_OFF_MS } = error as TwitchError;
        if (tries === 1 && status === 429) return { reply, notBefore: Math.min(retryAt, Date.now() + LIMIT.windowMs) };
        if (tries === 1 && status === 503) return { reply, notBefore: 0 };
        // The message that it answers may have been deleted.
        if (tries === 1 && status === 400 && parent) return { reply: { ...reply, parent: undefined }, notBefore: 0 };
        report(error);
      }
      return undefined;
    },
  };
}
