// Cheers, subscriptions and raids, as either source tells of them.

export interface TwitchGift {
  id: string;
  kind: 'bits' | 'subs' | 'raid';
  amount: number;
  /** Null if they are anonymous. */
  giver: { id: string; login: string; name: string } | null;
  message: string;
  /** Their own subscription, which Twitch can announce twice. */
  own: boolean;
}

/** A notice in chat, in EventSub's words. */
export interface ChatNotice {
  id: string;
  type: string;
  sender: NonNullable<TwitchGift['giver']>;
  anonymous: boolean;
  message: string;
  /** Of bits, of a bundle's subscriptions, or of raiders. */
  count: number;
  /** The bundle that it announces, or is one part of. */
  bundle: string;
}

/** Twitch's own accounts for those who give no name. */
const ANONYMOUS = ['ananonymousgifter', 'ananonymouscheerer'];
const ANONYMOUS_GIFTER = '274598607';

const KINDS = new Map<string, TwitchGift['kind']>([
  ['cheer', 'bits'],
  ['sub', 'subs'],
  ['resub', 'subs'],
  ['sub_gift', 'subs'],
  ['community_sub_gift', 'subs'],
  ['raid', 'raid'],
]);

/** A bundle is one notice, and then one for each receiver, in any order. Only the first counts. */
export function giftIn({ id, type, sender, anonymous, message, count, bundle }: ChatNotice): TwitchGift | undefined {
  const kind = KINDS.get(type);
  const amount = kind === 'subs' && type !== 'community_sub_gift' ? 1 : count;
  if (!kind || !(amount > 0) || (type === 'sub_gift' && bundle)) return undefined;
  const unnamed = anonymous || ANONYMOUS.includes(sender.login) || sender.id === ANONYMOUS_GIFTER;
  const own = type === 'sub' || type === 'resub';
  return { id: bundle ? `bundle ${bundle}` : id, kind, amount, giver: unnamed ? null : sender, message, own };
}
