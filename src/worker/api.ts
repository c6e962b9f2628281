// The server's own routes. A stream's are in durable-objects/api, and its object answers them.

import { type Context, Hono } from 'hono';
import { every } from 'hono/combine';
import { cors } from 'hono/cors';
import * as z from 'zod';
import { directoryOf } from '../../durable-objects/env.ts';
import { translated } from '../messages/render.ts';
import { m } from '../messages/text.ts';
import { FOUNDRY_MODULE } from '../protocol/foundry.ts';
import { isDiskFull, READ_ONLY } from '../protocol/http.ts';
import { MOST_SOUND_BYTES } from '../protocol/presentation.ts';
import { MOST_REQUEST_BYTES, MOST_TABLE_BYTES, MOST_UPLOAD_BYTES, Problem } from '../protocol/schemas.ts';
import { ruleSetViews } from '../protocol/views.ts';
import { type Definition, definitionSchema, withWords } from '../rules/data/definition.ts';
import { ruleSets } from '../rules/registry.ts';
import { atMost } from './bodies.ts';
import { computerRoutes } from './computer.ts';
import type { App } from './env.ts';
import { ownerRoutes } from './owner.ts';
import { streamAt } from './streams.ts';

export type { StreamApi } from '../../durable-objects/api/index.ts';

const small = atMost(MOST_REQUEST_BYTES);
const tabular = atMost(MOST_TABLE_BYTES);
const large = atMost(MOST_UPLOAD_BYTES);

/** The body goes on whole and unparsed: a free Worker has 10 ms of CPU, and the object has more. */
async function passOn(c: Context<App>): Promise<Response> {
  const { url, method, headers, body } = c.req.raw;
  if (headers.has(READ_ONLY)) throw new Problem(400, 'bad_request', m('server.perilOwnUse', { readOnly: READ_ONLY }));
  const bytes = body && (await c.req.arrayBuffer());
  const send = async (headers: Headers): Promise<Response> =>
    (await streamAt(c.env, c.req.param('id') ?? '')).fetch(url, { method, headers, body: bytes });
  try {
    return await send(headers);
  } catch (error) {
    // A read first settles what is due, which is a write.
    if (method !== 'GET' || !isDiskFull(error)) throw error;
    return send(new Headers([...headers, [READ_ONLY, 'true']]));
  }
}

const serverApi = new Hono<App>()
  .get('/rulesets', (c) => c.json({ ruleSets: ruleSetViews(c.var.locale) }))
  .get('/rulesets/schema.json', (c) => c.json(z.toJSONSchema(definitionSchema) as object))
  .get('/rulesets/:id', (c) => {
    const { definition } = ruleSets.find(({ id }) => id === c.req.param('id')) ?? {};
    if (!definition) throw new Problem(404, 'not_found', m('games.notData'));
    return c.json({
      definition: withWords(definition as Definition, (words) => translated(words, c.var.locale.language)),
    });
  })
  .route('/', ownerRoutes)
  .route('/', computerRoutes);

export type ServerApi = typeof serverApi;

/** A tool may be a page of another origin, and a public one must be told that it can reach a local Peril. */
const fromAnywhere = every(
  (c, next) => {
    c.header('Access-Control-Allow-Private-Network', 'true');
    return next();
  },
  cors({ allowMethods: ['POST'], allowHeaders: ['Authorization', 'Content-Type'], maxAge: 7200 }),
);

export const api = new Hono<App>()
  .use('/streams/:id/rolls', fromAnywhere)
  .use('/streams/:id/sheets', fromAnywhere)
  .use('/streams/:id/gifts', fromAnywhere)
  .get('/foundry/module.json', (c) => {
    const { origin } = new URL(c.req.url);
    return c.json({
      ...FOUNDRY_MODULE,
      manifest: `${origin}/api/foundry/module.json`,
      download: `${origin}/foundry/peril.zip`,
    });
  })
  .route('/', serverApi)
  .delete('/streams/:id', small, async (c) => {
    const response = await passOn(c);
    if (response.ok) await directoryOf(c.env).remove(c.req.param('id'));
    return response;
  })
  .put('/streams/:id/boons', large, passOn)
  .put('/streams/:id/table', tabular, passOn)
  .post('/streams/:id/table/read', tabular, passOn)
  .post('/streams/:id/table/check', tabular, passOn)
  .post('/streams/:id/tables', tabular, passOn)
  .put('/streams/:id/tables/:table', tabular, passOn)
  .all('/streams/:id/rules/*', large, passOn)
  .patch('/streams/:id/characters/:character', large, passOn)
  .put('/streams/:id/art', large, passOn)
  // A sound grows by a third as text.
  .put('/streams/:id/sounds', atMost(1.5 * MOST_SOUND_BYTES), passOn)
  .all('/streams/:id/*', small, passOn);
