// Storage formats 1 to 3 had two channel-point rewards, and kept their claims apart.

import { m } from '../../src/messages/text.ts';
import { WHO } from '../../src/rules/core/model/command.ts';
import type { Store } from '../storage/store.ts';

const commandOf = (reward: string): string => (reward === 'point' ? `grant ${WHO}` : WHO);

/** Makes boons of the rewards, and gifts of the claims. */
export function adoptRewards(store: Store): void {
  const { rewards, boons } = store.documents;
  const { offered, waiting, owed } = rewards.value;
  if (!waiting) return;
  const all = Object.entries(offered).map(([reward, { title, cost, on, twitchId }]) => ({
    ...{ on, twitchId },
    boon: {
      name: title,
      kind: 'points' as const,
      price: cost,
      command: commandOf(reward),
      ask: true,
      goal: false,
      raised: 0,
    },
  }));
  store.transaction(() => {
    boons.set(all.filter(({ on }) => on).map(({ boon }) => boon));
    for (const { id, rewardId, viewer, command } of waiting) {
      const {
        name = null,
        price = 0,
        command: line = WHO,
      } = all.find(({ twitchId }) => twitchId === rewardId)?.boon ?? {};
      store.gifts.put({
        ...{ id, at: Date.now(), kind: 'points', amount: price, from: viewer, giver: viewer, reports: {}, rewardId },
        ...{
          boon: name,
          command: line,
          character: String(command.args.who),
          status: 'waiting',
          why: m('gifts.asksYou'),
        },
      });
    }
    rewards.set({ offered: Object.fromEntries(Object.values(offered).map((one) => [one.title, one])), owed });
  });
}
