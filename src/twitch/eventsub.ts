// Reading Twitch's events, and the signature of those that come by webhook.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod';
import type { TwitchApp } from './app.ts';
import { giftIn, type TwitchGift } from './gifts.ts';
import { type ChatMessage, roleOf } from './message.ts';

export const CHAT = 'channel.chat.message';
export const NOTICES = 'channel.chat.notification';
export const OFFLINE = 'stream.offline';
export const REDEMPTION = 'channel.channel_points_custom_reward_redemption.add';

const OLDEST_MS = 10 * 60_000;

export interface Redemption {
  id: string;
  rewardId: string;
  viewer: { id: string; login: string; name: string };
  input: string;
}

export type TwitchEvent = { channelId: string } & (
  | { kind: 'chat'; message: ChatMessage; gift?: TwitchGift | undefined }
  | { kind: 'gift'; gift: TwitchGift }
  | { kind: 'offline'; id: string }
  | { kind: 'redemption'; redemption: Redemption }
  | { kind: 'revocation'; type: string; reason: string }
);

/** Derived, not stored, so that the Worker can check a signature without waking the stream's object. */
export function webhookSecret({ clientSecret }: TwitchApp, streamId: string): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(clientSecret), utf8ToBytes(`peril webhook ${streamId}`)));
}

export function isSigned(secret: string, headers: Headers, body: Uint8Array): boolean {
  const signed = `${headers.get('Twitch-Eventsub-Message-Id')}${headers.get('Twitch-Eventsub-Message-Timestamp')}`;
  const expected = utf8ToBytes(
    `sha256=${bytesToHex(hmac.create(sha256, utf8ToBytes(secret)).update(utf8ToBytes(signed)).update(body).digest())}`,
  );
  const given = utf8ToBytes(headers.get('Twitch-Eventsub-Message-Signature') ?? '');
  return given.length === expected.length && crypto.subtle.timingSafeEqual(given, expected);
}

export function isFresh(headers: Headers, now: number): boolean {
  return now - Date.parse(headers.get('Twitch-Eventsub-Message-Timestamp') ?? '') <= OLDEST_MS;
}

const text = z.string();

const deliverySchema = z.object({
  subscription: z.object({ type: text, status: text, condition: z.object({ broadcaster_user_id: text }) }),
  challenge: text.optional(),
  event: z.unknown().optional(),
});

const chatSchema = z.object({
  message_id: text,
  message: z.object({ text }),
  chatter_user_id: text,
  chatter_user_login: text,
  chatter_user_name: text,
  badges: z.array(z.object({ set_id: text })).nullish(),
  source_broadcaster_user_id: text.nullish(),
  channel_points_custom_reward_id: text.nullish(),
  cheer: z.object({ bits: z.number() }).nullish(),
});

/** An anonymous giver's fields are null. */
const maybeText = text.nullish().transform((given) => given ?? '');

const noticeSchema = z.object({
  message_id: text,
  notice_type: text,
  message: z.object({ text: maybeText }).nullish(),
  chatter_user_id: maybeText,
  chatter_user_login: maybeText,
  chatter_user_name: maybeText,
  chatter_is_anonymous: z.boolean().default(false),
  sub_gift: z.object({ community_gift_id: maybeText }).nullish(),
  community_sub_gift: z.object({ id: text, total: z.number() }).nullish(),
  raid: z.object({ viewer_count: z.number() }).nullish(),
});

/** Helix lists them as an event gives them. */
export const redemptionSchema = z
  .object({
    id: text,
    user_id: maybeText,
    user_login: maybeText,
    user_name: text,
    user_input: maybeText,
    reward: z.object({ id: text }),
  })
  .transform(
    ({ id, user_id, user_login, user_name, user_input, reward }): Redemption => ({
      ...{ id, rewardId: reward.id, input: user_input },
      viewer: { id: user_id, login: user_login, name: user_name },
    }),
  );

/** A partner channel's notices have types of their own, which are no gift. */
function noticeIn(event: unknown): TwitchGift | undefined {
  const notice = noticeSchema.safeParse(event).data;
  return (
    notice &&
    giftIn({
      id: notice.message_id,
      type: notice.notice_type,
      sender: { id: notice.chatter_user_id, login: notice.chatter_user_login, name: notice.chatter_user_name },
      anonymous: notice.chatter_is_anonymous,
      message: notice.message?.text ?? '',
      count: notice.community_sub_gift?.total ?? notice.raid?.viewer_count ?? 0,
      bundle: notice.community_sub_gift?.id ?? notice.sub_gift?.community_gift_id ?? '',
    })
  );
}

function chatIn(event: unknown, channelId: string): TwitchEvent | undefined {
  const chat = chatSchema.safeParse(event).data;
  // A partner channel's lines are delivered here too.
  if (!chat || chat.channel_points_custom_reward_id || (chat.source_broadcaster_user_id ?? channelId) !== channelId)
    return undefined;
  const role = roleOf(chat.chatter_user_id, channelId, chat.badges?.map(({ set_id }) => set_id) ?? []);
  const chatter = {
    platform: 'twitch',
    id: chat.chatter_user_id,
    login: chat.chatter_user_login,
    name: chat.chatter_user_name,
    role,
  };
  const [id, words, count] = [chat.message_id, chat.message.text, chat.cheer?.bits ?? 0];
  const gift = giftIn({ id, type: 'cheer', sender: chatter, anonymous: false, message: words, count, bundle: '' });
  return { kind: 'chat', channelId, message: { id, text: words, chatter }, gift };
}

/** Goes by the signed body alone: the headers that name a message's type are outside the signature. */
export function readDelivery(json: unknown, deliveryId: string): { challenge: string } | TwitchEvent | undefined {
  const delivery = deliverySchema.safeParse(json).data;
  if (!delivery) return undefined;
  const { challenge, event, subscription } = delivery;
  const channelId = subscription.condition.broadcaster_user_id;
  if (challenge !== undefined) return { challenge };
  if (event === undefined)
    return { kind: 'revocation', channelId, type: subscription.type, reason: subscription.status };
  if (subscription.type === CHAT) return chatIn(event, channelId);
  if (subscription.type === OFFLINE) return { kind: 'offline', channelId, id: deliveryId };
  const gift = subscription.type === NOTICES && noticeIn(event);
  if (gift) return { kind: 'gift', channelId, gift };
  const redemption = subscription.type === REDEMPTION ? redemptionSchema.safeParse(event).data : undefined;
  return redemption && { kind: 'redemption', channelId, redemption };
}
