// What anyone may ask, with no key. All of it stops at what the audience has seen.

import { Hono } from 'hono';
import { m } from '../../src/messages/text.ts';
import { done } from '../../src/protocol/answers.ts';
import { logSchema, pageSchema, rollsSchema } from '../../src/protocol/schemas.ts';
import { addressOf } from '../access/addresses.ts';
import type { Strangers } from '../access/strangers.ts';
import type { SocketHandler } from '../delivery/socket-handler.ts';
import type { Watchers } from '../delivery/watchers.ts';
import { query, type Using, watching } from './guards.ts';

export const watchRoutes = new Hono<Using<{ watchers: Watchers; strangers: Strangers; socketHandler: SocketHandler }>>()
  .get('/watch', watching, (c) => c.json(c.env.watchers.view(c.get('now'))))
  // A browser hides why a socket was refused, so the watch page asks here.
  .get('/watch/seat', watching, (c) => {
    c.env.socketHandler.checkSeat(addressOf(c.req.raw), c.get('now'));
    return c.json(done(m('server.thereIsRoom'), c.var.locale));
  })
  .get('/watch/log', watching, query(logSchema), (c) => c.json(c.env.watchers.log(c.req.valid('query'))))
  .get('/watch/episodes', watching, (c) => c.json({ episodes: c.env.watchers.episodes }))
  .get('/watch/characters/:character', watching, query(pageSchema), (c) =>
    c.json(c.env.watchers.character(c.req.param('character'), c.req.valid('query').before)),
  )
  .get('/watch/rolls', watching, query(rollsSchema), (c) => c.json(c.env.watchers.rolls(c.req.valid('query').from)));
