// V2 to V6: a gift is stored before anything else, and is then given, or waits for the GM with a reason.

import { commandFor, namedIn } from '../../src/chat/boons.ts';
import { isListed, THE_GM } from '../../src/chat/roles.ts';
import { headed, joined, m, sentences, type Text } from '../../src/messages/text.ts';
import type { Reply } from '../../src/protocol/answers.ts';
import { briefsOf, type ViewContext } from '../../src/protocol/views.ts';
import { WHO } from '../../src/rules/core/model/command.ts';
import { undoneBy } from '../../src/rules/core/model/game.ts';
import { type Refusal, refusal } from '../../src/rules/core/model/refusal.ts';
import { findCharacter } from '../../src/rules/core/model/state.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { Committed, Executor } from '../game/executor.ts';
import type { Ledger } from '../game/ledger.ts';
import { nameOnAir } from '../history/helpers.ts';
import type { Scheduled } from '../platform/alarm.ts';
import { Signal } from '../platform/signal.ts';
import type { Gift } from '../storage/gift-table.ts';
import type { Seeded } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { leadOf } from '../timeline/disclosure.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Boons } from './boons.ts';
import { type GiftNotice, knownAs } from './notice.ts';
import { purchaseOf } from './purchase.ts';

/** A boon with dice or a moment of its own waits until the stage holds fewer turns than this. */
const MOST_AHEAD = 2;
const IN_LINE = m('gifts.inLine');
const NOBODY = m('gifts.chooseWho');

/** Something to tell a giver, no sooner than `at`. */
export interface WordToGiver {
  to: Text;
  /** For chat. */
  text: Text;
  /** For the edge of the overlay, if the stage has not said it. */
  note?: Text | undefined;
  at: number;
  entry?: number | undefined;
}

interface Parts {
  store: Pick<Store, 'gifts' | 'documents' | 'transaction' | 'afterwards'>;
  boons: Boons;
  ledger: Pick<Ledger, 'game' | 'decide'>;
  executor: Pick<Executor, 'execute'>;
  timeline: Pick<Timeline, 'pending' | 'stageHoldsUntil'>;
  context: ViewContext;
}

export class Gifts implements Scheduled {
  readonly changed: Signal = new Signal();
  /** These two are emitted inside the transaction. */
  readonly told: Signal<[word: WordToGiver, now: number]> = new Signal();
  readonly pointsSettled: Signal<[id: string, rewardId: string, refund: boolean]> = new Signal();

  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    const { store, timeline } = this.parts;
    return store.documents.giftLine.value.length > 0 ? timeline.stageHoldsUntil(MOST_AHEAD) : null;
  }

  settle(now: number): void {
    for (const id of this.parts.store.documents.giftLine.value) {
      if (this.parts.timeline.stageHoldsUntil(MOST_AHEAD) > now) return;
      this.#takeTurn(id, now);
    }
  }

  receive(source: string, notice: GiftNotice, now: number): void {
    const { store, boons } = this.parts;
    const known = knownAs(store.gifts, source, notice, now);
    if (known && !(source in known.reports))
      store.gifts.put({ ...known, reports: { ...known.reports, [source]: notice.id } });
    if (known || !(notice.kind === 'tool' || notice.kind === 'points' || boons.has(notice.kind))) return;
    const lined = store.transaction(() => this.#store(source, notice, now));
    for (const id of lined) this.#takeTurn(id, now);
  }

  /** The GM's answer. A gift that the rules refuse goes on waiting. */
  answer(id: string, approve: boolean, character: string | undefined, now: number): Reply {
    const { store } = this.parts;
    const gift = store.gifts.get(id);
    if (gift?.status !== 'waiting') return refusal('stale', m('gifts.answered'));
    return store.transaction(() =>
      approve ? this.#give({ ...gift, character: character ?? gift.character }, now, true) : this.#decline(gift, now),
    );
  }

  /** Lines up all that wait and need no name. Gives how many. */
  approveAll(now: number): number {
    const { store } = this.parts;
    const ready = store.gifts.waiting().filter(({ command, character }) => character || !command?.includes(WHO));
    store.transaction(() => ready.map((gift) => this.#put({ ...gift, why: IN_LINE }, true)));
    for (const { id } of ready) this.#takeTurn(id, now);
    return ready.length;
  }

  committed({ entry, before, after }: Committed): void {
    const { gifts, documents } = this.parts.store;
    if (before.game.show === 'on' && after.game.show !== 'on')
      for (const id of documents.giftLine.value)
        this.#put({ ...(gifts.get(id) as Gift), why: m('gifts.stoppedFirst') });
    const undone = undoneBy(entry);
    for (const gift of undone ? gifts.givenIn(undone, undone) : [])
      if (gift.command) this.#put({ ...gift, status: 'waiting', entry: undefined, why: m('gifts.undone') });
  }

  /** Gives the ids of those that are now in line. */
  #store(source: string, notice: GiftNotice, now: number): string[] {
    const { store, boons, ledger, context, timeline } = this.parts;
    const { kind, amount, from, giver, login, message, rewardId } = notice;
    const chosen = boons.called(notice.boon ?? null);
    const bought =
      kind === 'points' ? chosen && { boon: chosen, times: 1, raised: 0 } : purchaseOf(boons.all, kind, amount);
    const id = store.gifts.get(notice.id) ? `${source} ${notice.id}` : notice.id;
    const muted = isListed(context.settings.muted, { platform: 'twitch', login });
    const gift: Gift = {
      ...{ id, at: now, kind, amount, from, muted, giver, reports: { [source]: notice.id }, rewardId },
      ...{ boon: bought?.boon.name ?? null, status: 'waiting' },
    };
    if (!bought) {
      this.#decline(gift, now, m('gifts.buysNothing'));
      return [];
    }
    const { boon, times, raised } = bought;
    const tell = (text: Text, at: number): void =>
      this.told.emit({ to: nameOnAir(gift), text: headed(nameOnAir(gift), text), note: text, at }, now);
    if (boon.goal) boons.raise(boon, raised);
    if (times === 0) {
      this.#put({ ...gift, status: 'given', entry: ledger.game.entries + 1 });
      tell(m('gifts.towards', { boon: boon.name }), now);
      return [];
    }
    const { table, show } = ledger.game;
    const needsName = boon.command.includes(WHO);
    const [character, another] = needsName ? namedIn(message, table.party, briefsOf(table, context)) : [];
    const reasons: [unknown, Text][] = [
      [another, m('gifts.namesSeveral')],
      [needsName && !character, m('gifts.namesNobody')],
      [boon.ask, m('gifts.asksYou')],
      [show !== 'on', m('gifts.noEpisode')],
    ];
    const why = reasons.find(([holds]) => holds)?.[1];
    const ids = Array.from({ length: times }, (_, i) => (i === 0 ? id : `${id} #${i + 1}`));
    for (const [i, one] of ids.entries()) {
      const own = { id: one, command: boon.command, character: another ? undefined : character, why: why ?? IN_LINE };
      // What the first paid for is no gift of its own, for a second source to be taken for.
      this.#put({ ...gift, ...own, ...(i > 0 && { giver: `${giver} again` }) }, !why);
    }
    if (why) tell(m('gifts.waitsForGm', { boon: boon.name }), leadOf(timeline.pending, 'cast', now).airsAt);
    return why ? [] : ids;
  }

  /** Whatever goes wrong, the gift leaves the line for the GM to see, and holds up nothing else. */
  #takeTurn(id: string, now: number): void {
    const { store } = this.parts;
    if (!store.documents.giftLine.value.includes(id)) return;
    const gift = store.gifts.get(id) as Gift;

    try {
      store.transaction(() => this.#give(gift, now, false));
    } catch (error) {
      console.error('A boon failed', error);
      this.#put({ ...gift, why: m('gifts.failed') });
    }
  }

  #give(gift: Gift, now: number, atOnce: boolean): Reply {
    const { boons, ledger, executor, timeline } = this.parts;
    const { table } = ledger.game;
    const line = boons.called(gift.boon)?.command ?? gift.command ?? '';
    const character = line.includes(WHO) ? findCharacter(table, gift.character ?? '') : undefined;
    const read =
      line.includes(WHO) && !character
        ? refusal('unknown_name', NOBODY)
        : commandFor(rulesOf(table), table, line, character);
    const to = nameOnAir(gift);
    const actor = { ...THE_GM, name: m('gifts.giftOf', { from: to }) };
    // Deciding changes nothing until it is committed.
    const tried = read.ok ? ledger.decide(read.command, actor, now) : read;
    if (!read.ok || !tried.ok) {
      const refused = tried as Refusal;
      this.#put({ ...gift, command: line, why: refused.reply });
      return refused;
    }
    const loud = tried.moments.length > 0;
    if (loud && !atOnce && timeline.stageHoldsUntil(MOST_AHEAD) > now) return refusal('not_now', IN_LINE);
    const detail = m('gifts.thanksFor', { named: !!character, name: character?.name ?? '' });
    const verdict = { icon: 'heart', tone: 'gold', label: gift.boon ?? '', detail } as const;
    const staged = loud || timeline.stageHoldsUntil(1) <= now;
    const thanks: Seeded = { kind: 'banner', motif: 'boon', name: to, verdict, seed: 0 };
    const {
      answer,
      airsAt: at,
      entry,
    } = executor.execute({ command: read.command, actor, opening: staged ? [thanks] : [] }, now);
    this.#put(
      answer.ok
        ? { ...this.#settled(gift, false), status: 'given', why: undefined, entry }
        : { ...gift, why: answer.reply },
    );
    const text = m('twitch.thanksTo', { viewer: to, reply: answer.reply });
    if (answer.ok)
      this.told.emit({ to, text, note: staged ? undefined : sentences([gift.boon ?? '', detail]), at, entry }, now);
    return answer;
  }

  #decline(gift: Gift, now: number, why?: Text): Reply {
    const [to, { rewardId, kind }] = [nameOnAir(gift), gift];
    this.#put({ ...this.#settled(gift, true), status: 'declined', why });
    const refunded = m('twitch.getsPointsBack', { viewer: to });
    if (rewardId)
      this.told.emit({ to, text: refunded, at: leadOf(this.parts.timeline.pending, 'live', now).airsAt }, now);
    const spent = kind === 'points' ? m('gifts.pointsSpent') : '';
    return { ok: true, reply: joined([m('gifts.declined'), rewardId ? refunded : spent]) };
  }

  #settled({ rewardId, ...gift }: Gift, refund: boolean): Gift {
    if (rewardId) this.pointsSettled.emit(gift.id, rewardId, refund);
    return gift;
  }

  #put(gift: Gift, inLine: boolean = false): void {
    const { store } = this.parts;
    const { giftLine } = store.documents;
    store.gifts.put(gift);
    if (inLine !== giftLine.value.includes(gift.id))
      giftLine.set(inLine ? [...giftLine.value, gift.id] : giftLine.value.filter((id) => id !== gift.id));
    store.afterwards(() => this.changed.emit());
  }
}
