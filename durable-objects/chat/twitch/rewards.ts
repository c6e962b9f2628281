// Keeps Twitch's channel-point rewards in step with the boons, and tells it what became of each redemption.

import { nameOf } from '../../../src/chat/roles.ts';
import { render } from '../../../src/messages/render.ts';
import { listed, m, stopped, type Text } from '../../../src/messages/text.ts';
import { WHO } from '../../../src/rules/core/model/command.ts';
import { isSame } from '../../../src/rules/core/model/game.ts';
import { TwitchError, unless } from '../../../src/twitch/app.ts';
import type { Redemption } from '../../../src/twitch/eventsub.ts';
import { offerReward, openRedemptions, settleRedemption } from '../../../src/twitch/rewards.ts';
import type { Session } from '../../../src/twitch/session.ts';
import type { Boons } from '../../gifts/boons.ts';
import type { Gifts } from '../../gifts/gifts.ts';
import type { StoredRewards } from '../../storage/documents.ts';
import type { Store } from '../../storage/store.ts';
import type { Health } from '../health.ts';
import type { TwitchAccount } from './account.ts';

const SOURCE = 'Channel points';

const REFUNDS = 'Refunds';

type Offer = Omit<StoredRewards['offered'][string], 'twitchId'>;

interface Parts {
  store: Pick<Store, 'documents' | 'gifts' | 'afterwards' | 'settings'>;
  account: TwitchAccount;
  boons: Pick<Boons, 'all'>;
  gifts: Pick<Gifts, 'receive' | 'answer'>;
  health: Health;
}

export class Rewards {
  readonly #stored: Store['documents']['rewards'];
  #turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: Parts) {
    this.#stored = parts.store.documents.rewards;
  }

  get anyOn(): boolean {
    return this.#offered.some(({ on }) => on);
  }

  /** As Twitch last had it. */
  costOf(title: string): number | undefined {
    return this.#offered.find((offer) => offer.title === title)?.cost;
  }

  redeemed({ id, rewardId, viewer, input: message }: Redemption, now: number): void {
    const offer = this.#offered.find(({ twitchId }) => twitchId === rewardId);
    if (!offer || this.#stored.value.owed.some((claim) => claim.id === id)) return;
    const giver = { from: nameOf(viewer), login: viewer.login, giver: viewer.id };
    this.parts.gifts.receive(
      SOURCE,
      { id, kind: 'points', amount: offer.cost, boon: offer.title, rewardId, message, ...giver },
      now,
    );
  }

  settled(id: string, rewardId: string, refund: boolean): void {
    this.#stored.update({ owed: [...this.#stored.value.owed, { id, rewardId, refund }] });
    this.parts.store.afterwards(() => void this.#inTurn((session) => this.#settleUp(session)));
  }

  /** Gives what went wrong, if anything did. */
  offerAll(): Promise<Text | undefined> {
    this.parts.health.forget(REFUNDS);
    const wanted = this.parts.boons.all
      .filter(({ kind }) => kind === 'points')
      .map(({ name, price, command }) => ({ title: name, cost: price, on: true, asksName: command.includes(WHO) }));
    return this.#inTurn((session) => this.#offerOnly(session, wanted));
  }

  /** Nothing that was missed is sent again. What Twitch does not acknowledge is tried again at the next check. */
  async catchUp(): Promise<void> {
    await this.#inTurn(async (session) => {
      await this.#settleUp(session);
      for (const { twitchId, on } of this.#offered) if (on) await this.#fetchOpen(session, twitchId);
    });
  }

  /** Refunds what waits, and takes the rewards down. The boons stay, for the next sign-in. */
  async closeAll(): Promise<void> {
    const { store, gifts } = this.parts;
    for (const { id, rewardId } of store.gifts.waiting()) if (rewardId) gifts.answer(id, false, undefined, Date.now());
    await this.#inTurn((session) => this.#offerOnly(session, []));
  }

  /** What is still owed is settled after the next sign-in. */
  forget(): void {
    this.#stored.update({ offered: {} });
    this.parts.health.forget(SOURCE);
  }

  get #offered(): StoredRewards['offered'][string][] {
    return Object.values(this.#stored.value.offered);
  }

  async #fetchOpen(session: Session, rewardId: string): Promise<void> {
    for (const redemption of await openRedemptions(session, rewardId)) this.redeemed(redemption, Date.now());
  }

  /** One that Twitch turns down holds up none of the others. */
  async #offerOnly(session: Session, wanted: Offer[]): Promise<void> {
    const dropped = this.#offered.filter(({ title }) => !wanted.some((one) => one.title === title));
    const taken: string[] = [];
    const prompt = render(m('twitch.typeCharacterName'), this.parts.store.settings.value);
    for (const { title, cost, on, asksName } of [...dropped.map((offer) => ({ ...offer, on: false })), ...wanted]) {
      const offer = { title, cost, on, asksName };
      const { twitchId: known, ...was } = this.#offered.find((one) => one.title === title) ?? {};
      if (isSame(was, offer)) continue;
      const twitchId = await offerReward(session, known, { ...offer, prompt }).catch(unless(400));
      if (twitchId === undefined) taken.push(title);
      else this.#stored.update({ offered: { ...this.#stored.value.offered, [title]: { ...offer, twitchId } } });
      if (twitchId && !on) await this.#fetchOpen(session, twitchId);
    }
    if (taken.length > 0) throw new TwitchError(400, m('twitch.rewardTaken', { titles: listed(taken) }));
    this.parts.health.forget(SOURCE);
  }

  async #settleUp(session: Session): Promise<void> {
    for (const claim of this.#stored.value.owed) {
      // Only the application that made a reward can answer for it.
      const settled = await settleRedemption(session, claim.rewardId, claim.id, claim.refund).then(
        () => true,
        unless(400, 403),
      );
      if (!settled && claim.refund) this.parts.health.set(REFUNDS, 'failed', m('twitch.refundByHand'));
      this.#stored.update({ owed: this.#stored.value.owed.filter((other) => other !== claim) });
    }
  }

  #inTurn(work: (session: Session) => Promise<void>): Promise<Text | undefined> {
    const { account, health } = this.parts;
    const failed = (error: unknown): Text => {
      const barred = error instanceof TwitchError && error.status === 403;
      if (barred) health.set(SOURCE, 'failed', m('twitch.noChannelPoints'));
      else account.fail(SOURCE, error);
      return barred
        ? m('twitch.noChannelPoints')
        : stopped(error instanceof TwitchError ? error.reason : m('twitch.twitchGaveAnswer'));
    };
    const turn = this.#turn.then(() => account.session && work(account.session).then(() => undefined, failed));
    this.#turn = turn;
    return turn;
  }
}
