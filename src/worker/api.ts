// The server's own routes. A stream's are in durable-objects/api, and its object answers them.
import { type Context, Hono } from 'hono';
import { json } from '../../durable-objects/api/guards.ts';
import { randomHex } from '../../durable-objects/random.ts';
import { IMPORT_PATH } from '../../durable-objects/stream-object.ts';
import { unwrap } from '../protocol/http.ts';
import { MOST_REQUEST_BYTES, MOST_UPLOAD_BYTES, newStreamSchema } from '../protocol/schemas.ts';
import { RULE_SETS } from '../protocol/views.ts';
import { atMost } from './bodies.ts';
import type { App } from './env.ts';
import { ownerOnly } from './guards.ts';
import { directoryOf, STREAM_ID_BYTES, streamAt } from './streams.ts';

export type { StreamApi } from '../../durable-objects/api/index.ts';

const small = atMost(MOST_REQUEST_BYTES);
const large = atMost(MOST_UPLOAD_BYTES);

/** The body goes on whole and unparsed: a free Worker has 10 ms of CPU, and the object has more. */
async function passOn(c: Context<App>): Promise<Response> {
  const { url, method, headers, body } = c.req.raw;
  const bytes = body && (await c.req.arrayBuffer());
  return (await streamAt(c.env, c.req.param('id') ?? '')).fetch(url, { method, headers, body: bytes });
}

const serverApi = new Hono<App>()
  .get('/rulesets', (c) => c.json({ ruleSets: RULE_SETS }))
  .get('/streams', ownerOnly, async (c) => {
    const ids = await directoryOf(c.env).list();
    const results = await Promise.all(ids.map((id) => c.env.STREAMS.getByName(id).summary()));
    return c.json({ streams: results.flatMap((result) => ('value' in result ? [result.value] : [])) });
  })
  .post('/streams', ownerOnly, small, json(newStreamSchema), async (c) => {
    const id = randomHex(STREAM_ID_BYTES);
    const { origin } = new URL(c.req.url);
    const created = unwrap(await c.env.STREAMS.getByName(id).create(id, origin, c.req.valid('json')));
    await directoryOf(c.env).add(id);
    return c.json(created, 201);
  })
  .post('/streams/import', ownerOnly, async (c) => {
    const id = randomHex(STREAM_ID_BYTES);
    const response = await c.env.STREAMS.getByName(id).fetch(new URL(IMPORT_PATH + id, c.req.url), {
      method: 'POST',
      body: c.req.raw.body,
    });
    if (response.status === 201) await directoryOf(c.env).add(id);
    return response;
  })
  .post('/streams/:id/recover', ownerOnly, small, async (c) => {
    const stream = await streamAt(c.env, c.req.param('id'));
    return c.json(unwrap(await stream.recover(new URL(c.req.url).origin)), 201);
  });

export type ServerApi = typeof serverApi;

export const api = new Hono<App>()
  .route('/', serverApi)
  .delete('/streams/:id', small, async (c) => {
    const response = await passOn(c);
    if (response.ok) await directoryOf(c.env).remove(c.req.param('id'));
    return response;
  })
  .put('/streams/:id/table', large, passOn)
  .post('/streams/:id/table/read', large, passOn)
  .patch('/streams/:id/characters/:character', large, passOn)
  .all('/streams/:id/*', small, passOn);
