// V4: each gift counts once, however many sources tell of it.

import type { GiftKind } from '../../src/protocol/gifts.ts';
import { MINUTE } from '../../src/rules/core/model/limits.ts';
import type { Gift, GiftTable } from '../storage/gift-table.ts';

/** A source's word of a gift. */
export interface GiftNotice extends Pick<Gift, 'id' | 'amount' | 'from' | 'giver' | 'rewardId'> {
  kind: GiftKind;
  /** What the list of the muted knows them by. */
  login: string;
  message: string;
  /** For channel points, which are spent on one boon. */
  boon?: string;
  /** Nobody can do this twice running, so a second notice of it is the same gift. */
  unique?: boolean;
}

/** Twitch's two sources tell of a gift within moments. */
const APART_MS = MINUTE;
const UNIQUE_MS = 10 * MINUTE;

/** The gift that this notice tells of again, if it does. Twitch does not promise that its sources agree on an id. */
export function knownAs(gifts: GiftTable, source: string, notice: GiftNotice, now: number): Gift | undefined {
  const { id, kind, amount, giver, unique } = notice;
  const isAlike = (gift: Gift): boolean => gift.kind === kind && gift.amount === amount && gift.giver === giver;
  const same = gifts.get(id);
  // Two tools may each count from 1.
  if (same && (source in same.reports || isAlike(same))) return same;
  if (kind === 'tool') return gifts.get(`${source} ${id}`);
  const alike = kind === 'points' ? [] : gifts.latelyFrom(giver).filter(isAlike);
  return (
    alike.find(({ reports }) => reports[source] === id) ??
    alike.find(({ at, reports }) => (unique ? now - at < UNIQUE_MS : now - at < APART_MS && !(source in reports)))
  );
}
