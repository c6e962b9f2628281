// Playing, and looking at the game.

import { Hono } from 'hono';
import * as z from 'zod';
import { commandIn } from '../../src/chat/clean.ts';
import { isOverlong, OVERLONG } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { rendered } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import { answerOf } from '../../src/protocol/answers.ts';
import { chatSchema, commandSchema, Problem } from '../../src/protocol/schemas.ts';
import { correctable } from '../../src/protocol/views.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import { lossesOf } from '../../src/rules/core/views/losses.ts';
import { ruleSets, rulesOf } from '../../src/rules/registry.ts';
import { playerOf } from '../access/keys.ts';
import type { ChatCommands } from '../chat/commands.ts';
import type { KeyedViews } from '../delivery/views.ts';
import type { GameParts } from '../game/wiring.ts';
import { disclosed } from '../timeline/disclosure.ts';
import { characterIn, gmOnly, json, keyed, query, type Using } from './guards.ts';

type Parts = Pick<GameParts, 'ledger' | 'executor' | 'receipts' | 'timeline' | 'context'> & {
  commands: ChatCommands;
  views: KeyedViews;
};

function apiId(id: string | null | undefined): string | undefined {
  return id ? `api ${id}` : undefined;
}

export const playRoutes = new Hono<Using<Parts>>()
  .post('/chat', gmOnly, json(chatSchema), (c) => {
    const { commands, receipts, context } = c.env;
    const { text: typed, id, user, rehearsal } = c.req.valid('json');
    const answer = (): Answer => {
      const known = receipts.recall(apiId(id));
      if (known) return known.answer;
      if (isOverlong(typed)) return answerOf(OVERLONG, c.var.locale);
      const text = commandIn(typed, context.settings);
      if (text === null) {
        const reply = m('server.ordinaryChat', { prefix: context.settings.prefix });
        return answerOf({ ok: false, code: 'not_a_command', reply }, c.var.locale);
      }
      const line = {
        text,
        id: apiId(id),
        chatter: user ?? undefined,
        rights: 'rehearsal',
        uncounted: rehearsal,
      } as const;
      return commands.answer(line, commands.actorOf(line), c.get('now')).answer;
    };
    return c.json(answer());
  })
  .post('/commands', keyed('gm', 'player'), json(commandSchema), (c) => {
    const { executor, ledger, timeline } = c.env;
    const { key, now } = c.var;
    const { id, seen, ...command } = c.req.valid('json');
    if (key.role === 'gm') return c.json(executor.execute({ command, actor: THE_GM, id: apiId(id), seen }, now).answer);
    const actor = playerOf(key, ledger.game.table);
    const executed = executor.execute({ command, actor, id: id ? `${key.id} ${id}` : undefined }, now);
    if (executed.answer.code === 'slow_down') throw new Problem(429, 'slow_down', executed.answer.reply);
    return c.json<Answer, 200>(disclosed(timeline.pending, 'player', executed, c.var.locale) ?? executed.answer);
  })
  .get('/state', keyed('gm', 'overlay'), (c) => c.json(c.env.views.state(c.get('key'), c.get('now'))))
  .get('/view', keyed('gm', 'overlay', 'player'), (c) =>
    c.json<object, 200>(c.env.views.for(c.get('key'), c.get('now'))),
  )
  .get('/losses', gmOnly, query(z.object({ to: z.string().optional() })), (c) => {
    const { table } = c.env.ledger.game;
    const to = ruleSets.find(({ id }) => id === c.req.valid('query').to);
    return c.json({ losses: rendered(lossesOf(rulesOf(table), table, to), c.var.locale) });
  })
  .get('/characters/:character/fields', gmOnly, (c) => {
    const { ledger } = c.env;
    return c.json({
      fields: correctable(ledger.game, characterIn(ledger, c.req.param('character')), c.get('now'), c.var.locale),
    });
  });
