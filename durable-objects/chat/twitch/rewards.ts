// Channel-points rewards: a viewer asks, the GM decides, and a no gives the points back.
import { nameMatcher } from '../../../src/chat/names.ts';
import { nameOf, THE_GM } from '../../../src/chat/roles.ts';
import { wordsIn } from '../../../src/chat/words.ts';
import { Problem } from '../../../src/protocol/schemas.ts';
import type { Answer, RewardView } from '../../../src/protocol/wire.ts';
import type { Command } from '../../../src/rules/core/decide.ts';
import { refusal } from '../../../src/rules/core/refusal.ts';
import type { Reward } from '../../../src/rules/core/rule-set.ts';
import { tidy } from '../../../src/rules/core/text.ts';
import { namesOf } from '../../../src/rules/core/words.ts';
import { rulebook } from '../../../src/rules/registry.ts';
import { TwitchError } from '../../../src/twitch/app.ts';
import type { Redemption } from '../../../src/twitch/eventsub.ts';
import { offerReward, settleRedemption } from '../../../src/twitch/rewards.ts';
import type { Stream } from '../../stream.ts';

const SOURCE = 'Channel points';
const MOST_WAITING = 10;
const FIRST_COST = 5000;

interface Claim {
  id: string;
  rewardId: string;
  viewer: string;
}

export interface StoredRewards {
  offered: Record<string, { twitchId: string; title: string; cost: number; on: boolean }>;
  waiting: (Claim & { label: string; command: Command })[];
  /** Decided here, and not yet acknowledged by Twitch. */
  owed: (Claim & { refund: boolean })[];
}

export class Rewards {
  #state: StoredRewards;
  #settling: Promise<void> = Promise.resolve();

  constructor(private readonly stream: Stream) {
    this.#state = stream.store.read('rewards') ?? { offered: {}, waiting: [], owed: [] };
  }

  get anyOn(): boolean {
    return Object.values(this.#state.offered).some(({ on }) => on);
  }

  /** These rules' rewards, and any that is still on from other rules. */
  get offers(): RewardView[] {
    const { offered } = this.#state;
    const ids = new Set([
      ...this.#rewards.map(({ id }) => id),
      ...Object.keys(offered).filter((id) => offered[id]?.on),
    ]);
    return [...ids].map((id) => {
      const {
        title = this.#rewards.find((reward) => reward.id === id)?.title ?? '',
        cost = FIRST_COST,
        on = false,
      } = offered[id] ?? {};
      return { id, title, cost, on };
    });
  }

  get waiting(): { id: string; viewer: string; label: string }[] {
    return this.#state.waiting.map(({ id, viewer, label }) => ({ id, viewer, label }));
  }

  async offer(id: string, cost: number, on: boolean): Promise<Answer> {
    const { session } = this.stream.twitch;
    const { title } = this.offers.find((offer) => offer.id === id) ?? {};
    if (!title) throw new Problem(404, 'not_found', 'These rules have no such reward.');
    if (!session) return refusal('not_now', 'Connect with Twitch first.');
    try {
      const twitchId = await offerReward(session, this.#state.offered[id]?.twitchId, title, cost, on);
      this.#keep({ offered: { ...this.#state.offered, [id]: { twitchId, title, cost, on } } });
      return { ok: true, reply: `“${title}” is ${on ? `on, at ${cost} points` : 'off'}.` };
    } catch (error) {
      if (!(error instanceof TwitchError)) throw error;
      return refusal(
        'not_now',
        error.status === 403 ? 'Twitch does not let this channel use channel points.' : `${error.message}.`,
      );
    }
  }

  redeemed({ id, rewardId, viewer: typed, input }: Redemption, now: number): void {
    const { ledger, store, health } = this.stream;
    const [kind] = Object.entries(this.#state.offered).find(([, { twitchId }]) => twitchId === rewardId) ?? [];
    // It may come again, under another delivery id.
    if (!kind || store.answers.get(`redemption ${id}`)) return;
    const viewer = nameOf({ name: typed, login: '' });
    const claim = { id, rewardId, viewer };
    const { party } = ledger.game.table;
    const reward = this.#rewards.find((reward) => reward.id === kind);
    const matches = nameMatcher(party)(wordsIn(tidy(input)))[0]?.characters;
    const character = matches?.length === 1 ? matches[0] : undefined;
    const command = character && reward?.command(character.id);
    // Deciding changes nothing until it is committed, so this only asks whether the rules would allow it.
    const tried = command
      ? ledger.decide(command, THE_GM, now)
      : refusal('unknown_name', reward ? `Name one of ${namesOf(party, 'or')}.` : 'That is not in these rules.');
    const fault = !tried.ok
      ? tried.reply
      : this.#state.waiting.length >= MOST_WAITING
        ? `${MOST_WAITING} are already waiting for the GM.`
        : undefined;
    const answer = { ok: !fault, reply: fault ?? 'It waits for the GM.' };
    store.transaction(() => {
      store.answers.put(`redemption ${id}`, { answer });
      if (fault || !command) this.#close(claim, fault, now);
      else
        this.#keep({
          waiting: [...this.#state.waiting, { ...claim, command, label: reward?.label(character.name) ?? '' }],
        });
    });
    health.heard({ at: now, source: SOURCE, name: viewer, role: 'viewer', text: input, ...answer });
  }

  decide(id: string, approve: boolean, now: number): Answer {
    const claim = this.#state.waiting.find((claim) => claim.id === id);
    if (!claim) return refusal('stale', 'That redemption has been answered already.');
    const { answer, airsAt, entry } = approve
      ? this.stream.act(claim.command, { ...THE_GM, name: `${claim.viewer}’s points` }, undefined, now)
      : { answer: refusal('not_now', 'The GM says no.'), airsAt: now, entry: undefined };
    this.#close(claim, answer.ok ? undefined : answer.reply, now);
    if (answer.ok) this.stream.twitch.say({ text: `Thanks to ${claim.viewer}: ${answer.reply}`, at: airsAt, entry });
    return answer.ok
      ? answer
      : { ok: !approve, reply: `${approve ? `${answer.reply} ` : ''}${claim.viewer} gets their points back.` };
  }

  /** Tells Twitch what has been decided. What it does not acknowledge is tried again at the next check. */
  settleUp(): Promise<void> {
    const { twitch, health } = this.stream;
    const settle = async (): Promise<void> => {
      for (const claim of this.#state.owed) {
        if (!twitch.session) return;
        await settleRedemption(twitch.session, claim.rewardId, claim.id, claim.refund);
        this.#keep({ owed: this.#state.owed.filter((other) => other !== claim) });
        health.forget(SOURCE);
      }
    };
    this.#settling = this.#settling.then(() => settle().catch((error) => twitch.fail(SOURCE, error)));
    return this.#settling;
  }

  async closeAll(): Promise<void> {
    for (const claim of this.#state.waiting) this.#close(claim, 'The rewards have closed.', Date.now());
    await this.settleUp();
    for (const { id, cost, on } of this.offers) if (on) await this.offer(id, cost, false);
  }

  forget(): void {
    this.#keep({ offered: {}, waiting: [], owed: [] });
    this.stream.health.forget(SOURCE);
  }

  get #rewards(): Reward[] {
    return rulebook.rulesOf(this.stream.ledger.game.table).rewards ?? [];
  }

  #close({ id, rewardId, viewer }: Claim, refundFor: string | undefined, now: number): void {
    const { waiting, owed } = this.#state;
    this.#keep({
      waiting: waiting.filter((claim) => claim.id !== id),
      owed: [...owed, { id, rewardId, viewer, refund: refundFor !== undefined }],
    });
    if (refundFor)
      this.stream.twitch.say({
        text: `Points refunded to ${viewer}. ${refundFor}`,
        at: Math.max(now, this.stream.audience.diceAiredAt),
        minor: true,
      });
    void this.settleUp();
  }

  #keep(changes: Partial<StoredRewards>): void {
    this.#state = { ...this.#state, ...changes };
    this.stream.store.write('rewards', this.#state);
    this.stream.audience.refreshGms(Date.now());
  }
}
