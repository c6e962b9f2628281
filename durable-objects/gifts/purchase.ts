// V2: what an amount buys.

import type { GiftKind } from '../../src/protocol/gifts.ts';
import type { StoredBoon } from '../storage/documents.ts';

/** More would be a mistake in the price. The rest is carried on. */
const MOST_AT_ONCE = 10;

export interface Purchase {
  boon: StoredBoon;
  /** 0 if it only goes towards a goal. */
  times: number;
  /** What the goal then stands at. */
  raised: number;
}

/** The dearest that it covers, and failing that a share in the goal. */
export function purchaseOf(boons: readonly StoredBoon[], kind: GiftKind, amount: number): Purchase | undefined {
  const offered = boons.filter((one) => one.kind === kind).sort((a, b) => b.price - a.price);
  const boon = offered.find(({ price }) => price <= amount) ?? offered.find(({ goal }) => goal);
  if (!boon?.goal) return boon && { boon, times: 1, raised: 0 };
  // In cents, so that 0.1 and 0.2 make 0.3.
  const [total, price] = [Math.round((boon.raised + amount) * 100), Math.round(boon.price * 100)];
  const times = Math.min(MOST_AT_ONCE, Math.floor(total / price));
  return { boon, times, raised: (total - times * price) / 100 };
}
