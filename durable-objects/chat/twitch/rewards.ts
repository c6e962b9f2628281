// Channel-points rewards: a viewer asks, the GM decides, and a no gives the points back.

import { nameMatcher } from '../../../src/chat/names.ts';
import { nameOf, THE_GM } from '../../../src/chat/roles.ts';
import { wordsIn } from '../../../src/chat/words.ts';
import { render } from '../../../src/messages/render.ts';
import { joined, m, namesOf, stopped, type Text } from '../../../src/messages/text.ts';
import { answerOf, type Reply } from '../../../src/protocol/answers.ts';
import { Problem } from '../../../src/protocol/schemas.ts';
import type { RewardView } from '../../../src/protocol/wire.ts';
import { decide } from '../../../src/rules/core/engine/decide.ts';
import type { Reward } from '../../../src/rules/core/model/command.ts';
import { refusal } from '../../../src/rules/core/model/refusal.ts';
import { tidy } from '../../../src/rules/core/model/text.ts';
import { ruleSets, rulesOf } from '../../../src/rules/registry.ts';
import { TwitchError } from '../../../src/twitch/app.ts';
import type { Redemption } from '../../../src/twitch/eventsub.ts';
import { offerReward, settleRedemption } from '../../../src/twitch/rewards.ts';
import type { Executor } from '../../game/executor.ts';
import type { Ledger } from '../../game/ledger.ts';
import type { Receipts } from '../../game/receipts.ts';
import { looseDice } from '../../platform/random.ts';
import type { Document } from '../../storage/document.ts';
import { type Claim, SMALL, type StoredRewards } from '../../storage/documents.ts';
import type { Store } from '../../storage/store.ts';
import { leadOf } from '../../timeline/disclosure.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Health } from '../health.ts';
import type { Outbox } from '../outbox.ts';
import type { TwitchAccount } from './account.ts';

const SOURCE = 'Channel points';
const MOST_WAITING = 10;
const FIRST_COST = 5000;

interface Parts {
  store: Store;
  account: TwitchAccount;
  ledger: Pick<Ledger, 'game'>;
  executor: Executor;
  receipts: Receipts;
  timeline: Pick<Timeline, 'released' | 'pending'>;
  outbox: Outbox;
  health: Health;
}

export class Rewards {
  readonly #stored: Document<StoredRewards>;
  #settling: Promise<void> = Promise.resolve();

  constructor(private readonly parts: Parts) {
    this.#stored = parts.store.documents.rewards;
  }

  get anyOn(): boolean {
    return Object.values(this.#stored.value.offered).some(({ on }) => on);
  }

  /** These rules' rewards, and any that is still on from other rules. */
  get offers(): RewardView[] {
    const { offered } = this.#stored.value;
    const ids = new Set([
      ...this.#rewards.map(({ id }) => id),
      ...Object.keys(offered).filter((id) => offered[id]?.on),
    ]);
    return [...ids].map((id) => {
      const {
        title = render(this.#rewards.find((reward) => reward.id === id)?.title ?? ''),
        cost = FIRST_COST,
        on = false,
      } = offered[id] ?? {};
      return { id, title, cost, on };
    });
  }

  get waiting(): { id: string; viewer: string; label: string }[] {
    return this.#stored.value.waiting.map(({ id, viewer, label }) => ({ id, viewer, label: render(label) }));
  }

  async offer(id: string, cost: number, on: boolean): Promise<Reply> {
    const { session } = this.parts.account;
    const { title } = this.offers.find((offer) => offer.id === id) ?? {};
    if (!title) throw new Problem(404, 'not_found', m('twitch.noSuchReward'));
    if (!session) return refusal('not_now', m('twitch.connectTwitchFirst'));
    try {
      const twitchId = await offerReward(session, this.#stored.value.offered[id]?.twitchId, title, cost, on);
      this.#stored.update({ offered: { ...this.#stored.value.offered, [id]: { twitchId, title, cost, on } } });
      return { ok: true, reply: m('twitch.rewardSet', { title, on, cost }) };
    } catch (error) {
      if (!(error instanceof TwitchError)) throw error;
      return refusal('not_now', error.status === 403 ? m('twitch.noChannelPoints') : stopped(error.reason));
    }
  }

  redeemed({ id, rewardId, viewer: typed, input }: Redemption, now: number): void {
    const { timeline, store, receipts, health } = this.parts;
    const [kind] = Object.entries(this.#stored.value.offered).find(([, { twitchId }]) => twitchId === rewardId) ?? [];
    // It may come again, under another delivery id.
    if (!kind || receipts.recall(`redemption ${id}`)) return;
    const viewer = nameOf({ name: typed, login: '' });
    const claim = { id, rewardId, viewer };
    // A refund comes at once, so it must not turn on held dice. The GM's approval meets the live game.
    const seen = { ...timeline.released.game, undo: [] };
    const { party } = seen.table;
    const reward = this.#rewards.find((reward) => reward.id === kind);
    const matches = nameMatcher(party)(wordsIn(tidy(input)))[0]?.characters;
    const character = matches?.length === 1 ? matches[0] : undefined;
    const command = character && reward?.command(character.id);
    // Deciding changes nothing until it is committed, so this only asks whether the rules would allow it.
    const tried = command
      ? decide({ ruleSets, rulesOf }, seen, command, THE_GM, now, looseDice())
      : refusal(
          'unknown_name',
          reward ? m('twitch.nameOneOf', { names: namesOf(party, 'or') }) : m('twitch.notTheseRules'),
        );
    const fault = !tried.ok
      ? tried.reply
      : this.#stored.value.waiting.length >= MOST_WAITING
        ? m('twitch.alreadyWaitingGm', { most: MOST_WAITING })
        : undefined;
    const answer = answerOf({ ok: !fault, reply: fault ?? m('twitch.waitsGm') });
    store.transaction(() => {
      receipts.remember(`redemption ${id}`, { answer }, true);
      if (fault || !command) this.#close(claim, fault, now);
      else
        this.#stored.update({
          waiting: [...this.#stored.value.waiting, { ...claim, command, label: reward?.label(character.name) ?? '' }],
        });
    });
    health.heard({ at: now, source: SOURCE, name: viewer, role: 'viewer', text: input, ...answer });
  }

  decide(id: string, approve: boolean, now: number): Reply {
    const claim = this.#stored.value.waiting.find((claim) => claim.id === id);
    if (!claim) return refusal('stale', m('twitch.redemptionBeenAnswered'));
    const { store, executor, outbox } = this.parts;
    const { command, viewer } = claim;
    const actor = { ...THE_GM, name: m('twitch.viewersPoints', { viewer }) };
    return store.transaction(() => {
      const given = approve ? executor.execute({ command, actor }, now) : undefined;
      this.#close(claim, given?.answer.ok ? undefined : (given?.answer.reply ?? m('twitch.gmSaysNo')), now);
      if (!given?.answer.ok)
        return { ok: !approve, reply: joined([given?.answer.reply ?? '', m('twitch.getsPointsBack', { viewer })]) };
      const { answer, airsAt: at, entry } = given;
      outbox.say({ text: m('twitch.thanksTo', { viewer, reply: answer.reply }), at, entry }, now);
      return answer;
    });
  }

  /** Tells Twitch what has been decided. What it does not acknowledge is tried again at the next check. */
  settleUp(): Promise<void> {
    const { account, health } = this.parts;
    const settle = async (): Promise<void> => {
      for (const claim of this.#stored.value.owed) {
        if (!account.session) return;
        await settleRedemption(account.session, claim.rewardId, claim.id, claim.refund);
        this.#stored.update({ owed: this.#stored.value.owed.filter((other) => other !== claim) });
        health.forget(SOURCE);
      }
    };
    this.#settling = this.#settling.then(() => settle().catch((error) => account.fail(SOURCE, error)));
    return this.#settling;
  }

  async closeAll(): Promise<void> {
    for (const claim of this.#stored.value.waiting) this.#close(claim, m('twitch.rewardsClosed'), Date.now());
    await this.settleUp();
    for (const { id, cost, on } of this.offers) if (on) await this.offer(id, cost, false);
  }

  forget(): void {
    this.#stored.set(SMALL.rewards);
    this.parts.health.forget(SOURCE);
  }

  get #rewards(): Reward[] {
    return rulesOf(this.parts.ledger.game.table).controls.rewards ?? [];
  }

  #close({ id, rewardId, viewer }: Claim, refundFor: Text | undefined, now: number): void {
    const { waiting, owed } = this.#stored.value;
    this.#stored.update({
      waiting: waiting.filter((claim) => claim.id !== id),
      owed: [...owed, { id, rewardId, viewer, refund: refundFor !== undefined }],
    });
    const at = leadOf(this.parts.timeline.pending, 'live', now).airsAt;
    if (refundFor)
      this.parts.outbox.say({ text: m('twitch.pointsRefundedTo', { viewer, refundFor }), at, minor: true }, now);
    void this.settleUp();
  }
}
