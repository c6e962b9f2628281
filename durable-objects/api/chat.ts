// Connecting chat.

import { Hono } from 'hono';
import { m } from '../../src/messages/text.ts';
import { answerOf, done } from '../../src/protocol/answers.ts';
import { codeSignInSchema } from '../../src/protocol/schemas.ts';
import type { ChatParts } from '../chat/wiring.ts';
import type { GameParts } from '../game/wiring.ts';
import type { Store } from '../storage/store.ts';
import { gmOnly, json, type Using } from './guards.ts';

type Parts = Pick<ChatParts, 'sources' | 'signIn' | 'disconnectTwitch' | 'chatGrants'> &
  Pick<GameParts, 'ledger'> & { store: Store };

export const chatRoutes = new Hono<Using<Parts>>()
  .post('/chat/check', gmOnly, async (c) => {
    const { sources, store, ledger } = c.env;
    await Promise.all(sources.map((source) => source.check(c.get('now'))));
    const trial = store.settings.value.channel && ledger.game.show === 'off';
    return c.json(done(trial ? m('server.listening15Minutes') : m('server.checked'), c.var.locale));
  })
  .post('/twitch', gmOnly, (c) => {
    const url = c.env.signIn.beginRedirect(
      c.env.store.documents.identity.value.id,
      new URL(c.req.url).origin,
      c.get('now'),
    );
    c.env.chatGrants.signInBegun(c.get('key').id);
    return c.json({ url });
  })
  .post('/twitch/code', gmOnly, json(codeSignInSchema), async (c) => {
    const answer = await c.env.signIn.beginCode(c.req.valid('json').clientId);
    if (answer.ok) c.env.chatGrants.signInBegun(c.get('key').id);
    return c.json({ ...answerOf(answer, c.var.locale), ...(answer.ok && { signIn: c.env.signIn.view.waiting }) });
  })
  .delete('/twitch', gmOnly, async (c) => {
    await c.env.disconnectTwitch();
    return c.json(done(m('server.disconnectedFromTwitch'), c.var.locale));
  });
