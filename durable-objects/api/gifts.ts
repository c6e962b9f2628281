// Boons, and the gifts that buy them.

import { Hono } from 'hono';
import { joined, m } from '../../src/messages/text.ts';
import { answerOf, done } from '../../src/protocol/answers.ts';
import { boonsSchema, giftAnswerSchema, giftPageSchema, giftSchema } from '../../src/protocol/gift-schemas.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import { nameKey } from '../../src/rules/core/model/text.ts';
import type { ChatParts } from '../chat/wiring.ts';
import type { GameParts } from '../game/wiring.ts';
import { giftView } from '../gifts/views.ts';
import type { GiftParts } from '../gifts/wiring.ts';
import type { Store } from '../storage/store.ts';
import { characterIn, gmOnly, json, keyed, query, type Using } from './guards.ts';

type Parts = GiftParts & Pick<ChatParts, 'twitch' | 'rewards'> & Pick<GameParts, 'ledger' | 'pace'> & { store: Store };

export const giftRoutes = new Hono<Using<Parts>>()
  .get('/boons', gmOnly, (c) => c.json({ boons: c.env.boons.all }))
  .put('/boons', gmOnly, json(boonsSchema), async (c) => {
    const { boons, rewards, twitch } = c.env;
    boons.replace(c.req.valid('json').boons);
    const fault = await rewards.offerAll();
    void twitch.check();
    return c.json(done(joined([m('history.saved'), fault ?? '']), c.var.locale));
  })
  .get('/gifts', gmOnly, query(giftPageSchema), (c) =>
    c.json({ gifts: c.env.store.gifts.latest(c.req.valid('query').limit).map((gift) => giftView(gift, c.var.locale)) }),
  )
  .post('/gifts', keyed('tool', 'gm'), json(giftSchema), (c) => {
    const { key, now } = c.var;
    const { id, from: name, amount, message } = c.req.valid('json');
    const login = nameKey(name ?? '');
    c.env.pace.report(key.id, now);
    const from = login === 'anonymous' ? '' : (name ?? '');
    c.env.gifts.receive(key.id, { id, kind: 'tool', amount, from, login, giver: login, message: message ?? '' }, now);
    // As for a tool's rolls, the answer says nothing of the game.
    return c.json(done(m('server.reportTaken'), c.var.locale));
  })
  .put('/gifts/approval', gmOnly, (c) =>
    c.json(done(m('gifts.allApproved', { count: c.env.gifts.approveAll(c.get('now')) }), c.var.locale)),
  )
  .post('/gifts/:gift', gmOnly, json(giftAnswerSchema), (c) => {
    const { gifts, store, ledger } = c.env;
    const [id, { approve, character }] = [c.req.param('gift'), c.req.valid('json')];
    if (!store.gifts.get(id)) throw new Problem(404, 'not_found', m('gifts.noSuchGift'));
    return c.json(
      answerOf(
        gifts.answer(id, approve, character ? characterIn(ledger, character).id : undefined, c.get('now')),
        c.var.locale,
      ),
    );
  });
