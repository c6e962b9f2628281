// V1 to V4: what viewers can buy the party, and what they have paid.

export const GIFT_KINDS = ['bits', 'subs', 'raid', 'points', 'tool'] as const;
export type GiftKind = (typeof GIFT_KINDS)[number];

export const MOST_BOONS = 20;
/** The longest title that Twitch gives a reward. */
export const LONGEST_BOON_NAME = 45;

export interface Boon {
  name: string;
  kind: GiftKind;
  price: number;
  /** What would follow the prefix in chat, with `{who}` for the character. */
  command: string;
  /** It waits for the GM's approval. */
  ask: boolean;
  /** Gifts add up to its price. */
  goal: boolean;
}

export interface GiftView {
  id: string;
  at: number;
  from: string;
  /** Null if it was too little for any. */
  boon: string | null;
  status: 'waiting' | 'given' | 'declined';
  /** What was paid, in words. */
  paid: string;
  /** Why it waits, or bought nothing. */
  reason: string;
  /** Whom it is for, if that is known. */
  character: string | null;
  needsCharacter: boolean;
}

/** A time in which Twitch's gifts went unheard. It has no end while that goes on. */
export interface Gap {
  from: number;
  to: number | null;
}

export interface GiftsView {
  /** `raised` is towards a goal. */
  boons: (Boon & { cost: string; raised: number })[];
  ready: Pick<Boon, 'name' | 'command' | 'ask'>[];
  /** The oldest few of the `count` that wait. */
  waiting: GiftView[];
  count: number;
  gaps: Gap[];
}
