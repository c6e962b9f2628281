// What anyone may ask, with no key. All of it stops at what the audience has seen.
import { Hono } from 'hono';
import { pageSchema, rollsSchema } from '../../src/protocol/schemas.ts';
import type { Watchers } from '../delivery/watchers.ts';
import { query, type Using, watching } from './guards.ts';

export const watchRoutes = new Hono<Using<{ watchers: Watchers }>>()
  .get('/watch', watching, (c) => c.json(c.env.watchers.view(c.get('now'))))
  .get('/watch/log', watching, query(pageSchema), (c) => {
    const { limit, before } = c.req.valid('query');
    return c.json(c.env.watchers.log(limit, before));
  })
  .get('/watch/rolls', watching, query(rollsSchema), (c) => c.json(c.env.watchers.rolls(c.req.valid('query').from)));
