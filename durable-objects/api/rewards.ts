// The routes for channel points from before there were boons, which programs may still call.

import { Hono } from 'hono';
import { ENGLISH, render } from '../../src/messages/render.ts';
import { joined, m } from '../../src/messages/text.ts';
import { answerOf, done } from '../../src/protocol/answers.ts';
import { Problem, redemptionSchema, rewardSchema } from '../../src/protocol/schemas.ts';
import type { ChatView } from '../../src/protocol/wire.ts';
import { refusal } from '../../src/rules/core/model/refusal.ts';
import { findCharacter } from '../../src/rules/core/model/state.ts';
import type { ChatParts } from '../chat/wiring.ts';
import type { GameParts } from '../game/wiring.ts';
import { type Boons, titleOf } from '../gifts/boons.ts';
import type { GiftParts } from '../gifts/wiring.ts';
import type { Store } from '../storage/store.ts';
import { gmOnly, json, type Using } from './guards.ts';

type Parts = GiftParts &
  Pick<ChatParts, 'account' | 'twitch' | 'rewards'> &
  Pick<GameParts, 'ledger'> & { store: Store };

const FIRST_COST = 5000;
const MOST_LISTED = 100;

function offersOf(boons: Boons): { id: string; title: string; command: string }[] {
  return boons.ready
    .filter(({ id, ask }) => ask && !id.includes(' '))
    .map((one) => ({ ...one, title: titleOf(one, ENGLISH) }));
}

export function releasedRewards({
  store,
  boons,
  rewards,
  ledger,
}: Pick<Parts, 'store' | 'boons' | 'rewards' | 'ledger'>): Pick<ChatView, 'rewards' | 'redemptions'> {
  const claims = store.gifts.waiting(MOST_LISTED).filter(({ kind }) => kind === 'points');
  return {
    rewards: offersOf(boons).map(({ id, title }) => {
      const boon = boons.called(title);
      return { id, title, cost: boon?.price ?? rewards.costOf(title) ?? FIRST_COST, on: boon?.kind === 'points' };
    }),
    redemptions: claims.map(({ id, from: viewer, boon, character = '' }) => {
      const { name } = findCharacter(ledger.game.table, character) ?? {};
      const asked = name && boons.ready.find((one) => titleOf(one, ENGLISH) === boon)?.ask?.(name);
      return { id, viewer, label: render(asked || (boon ?? ''), store.settings.value) };
    }),
  };
}

export const rewardRoutes = new Hono<Using<Parts>>()
  .put('/rewards/:reward', gmOnly, json(rewardSchema), async (c) => {
    const { boons, account, rewards, twitch } = c.env;
    const { cost: price, on } = c.req.valid('json');
    const { title: name, command } = offersOf(boons).find(({ id }) => id === c.req.param('reward')) ?? {};
    if (!name || !command) throw new Problem(404, 'not_found', m('twitch.noSuchReward'));
    if (!account.session) return c.json(answerOf(refusal('not_now', m('twitch.connectTwitchFirst')), c.var.locale));
    const was = boons.all;
    const others = was.filter((boon) => boon.name !== name);
    boons.replace(on ? [...others, { name, kind: 'points', price, command, ask: true, goal: false }] : others);
    const fault = await rewards.offerAll();
    if (fault) boons.replace(was);
    await twitch.check();
    return c.json(
      fault
        ? answerOf(refusal('not_now', fault), c.var.locale)
        : done(m('twitch.rewardSet', { title: name, on, cost: price }), c.var.locale),
    );
  })
  .post('/redemptions/:redemption', gmOnly, json(redemptionSchema), (c) => {
    const answer = (approve: boolean) =>
      c.env.gifts.answer(c.req.param('redemption'), approve, undefined, c.get('now'));
    const first = answer(c.req.valid('json').approve);
    // Here, what the rules refuse is refunded.
    return c.json(
      answerOf(
        first.ok || first.code === 'stale' ? first : { ok: false, reply: joined([first.reply, answer(false).reply]) },
        c.var.locale,
      ),
    );
  });
