import type { GameParts } from '../game/wiring.ts';
import type { Store } from '../storage/store.ts';
import { Boons } from './boons.ts';
import { Gifts } from './gifts.ts';
import { adoptRewards } from './released-rewards.ts';

export function wireGifts(store: Store, { ledger, executor, timeline, context }: GameParts) {
  adoptRewards(store);
  const boons = new Boons(store.documents.boons, ledger, store.settings);
  const gifts = new Gifts({ store, boons, ledger, executor, timeline, context });
  executor.committed.on((change) => gifts.committed(change));
  return { boons, gifts };
}

export type GiftParts = ReturnType<typeof wireGifts>;
