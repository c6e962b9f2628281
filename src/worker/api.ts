import { type Context, Hono } from 'hono';
import { decodeBase64 } from 'hono/utils/encode';
import { randomHex } from '../../durable-objects/random.ts';
import { MOST_REQUEST_BYTES, MOST_UPLOAD_BYTES, Problem } from '../protocol/schemas.ts';
import { RULE_SETS } from '../protocol/views.ts';
import { atMost } from './bodies.ts';
import { ownerOnly } from './guards.ts';
import { type App, callOf, directoryOf, forward, respond, STREAM_ID_BYTES, streamAt } from './streams.ts';

const small = atMost(MOST_REQUEST_BYTES);
const large = atMost(MOST_UPLOAD_BYTES);

async function connect(c: Context<App>): Promise<Response> {
  if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket')
    throw new Problem(400, 'bad_request', 'This address takes a WebSocket.');
  return (await streamAt(c.env, c.req.param('id') ?? '')).fetch(c.req.raw);
}

export const api = new Hono<App>()
  .get('/rulesets', (c) => c.json({ ruleSets: RULE_SETS }))
  .get('/streams', ownerOnly, async (c) => {
    const ids = await directoryOf(c.env).list();
    const results = await Promise.all(ids.map((id) => c.env.STREAMS.getByName(id).call(callOf(c, 'summary'))));
    return c.json({ streams: results.filter(({ status }) => status === 200).map(({ json }) => JSON.parse(json)) });
  })
  .post('/streams', ownerOnly, small, async (c) => {
    const id = randomHex(STREAM_ID_BYTES);
    const result = await c.env.STREAMS.getByName(id).call(
      callOf(c, 'create', { params: { id }, body: await c.req.text() }),
    );
    if (result.status === 201) await directoryOf(c.env).add(id);
    return respond(c, result);
  })
  .post('/streams/import', ownerOnly, async (c) => {
    const id = randomHex(STREAM_ID_BYTES);
    const response = await c.env.STREAMS.getByName(id).fetch(new URL(`/${id}`, c.req.url), {
      method: 'POST',
      body: c.req.raw.body,
    });
    if (response.status === 201) await directoryOf(c.env).add(id);
    return respond(c, { status: response.status, json: await response.text() });
  })
  .get('/streams/:id/export', async (c) => (await streamAt(c.env, c.req.param('id'))).fetch(c.req.raw))
  .delete('/streams/:id', small, async (c) => {
    const response = await forward('delete')(c);
    if (response.ok) await directoryOf(c.env).remove(c.req.param('id'));
    return response;
  })
  .post('/streams/:id/recover', ownerOnly, small, forward('recover'))
  .post('/streams/:id/chat', small, forward('chat'))
  .post('/streams/:id/commands', small, forward('command'))
  .get('/streams/:id/state', forward('state'))
  .get('/streams/:id/view', forward('view'))
  .get('/streams/:id/log', forward('log'))
  .get('/streams/:id/characters/:character/fields', forward('fields'))
  .patch('/streams/:id/settings', small, forward('configure'))
  .post('/streams/:id/keys', small, forward('issueKey'))
  .patch('/streams/:id/keys/:keyId', small, forward('changeKey'))
  .delete('/streams/:id/keys/:keyId', small, forward('revokeKey'))
  .get('/streams/:id/table', forward('table'))
  .put('/streams/:id/table', large, forward('saveTable'))
  .post('/streams/:id/table/read', large, forward('readTable'))
  .post('/streams/:id/overlay', small, forward('cue'))
  .patch('/streams/:id/characters/:character', large, forward('likeness'))
  .get('/streams/:id/portraits/:portrait', async (c) => {
    const result = await (await streamAt(c.env, c.req.param('id'))).call(
      callOf(c, 'portrait', { params: c.req.param() }),
    );
    if (result.status !== 200) return respond(c, result);
    const [, type = '', base64 = ''] = /^data:(.+?);base64,(.*)$/.exec(JSON.parse(result.json)) ?? [];
    // A new picture gets a new address.
    return c.body(decodeBase64(base64), 200, {
      'Content-Type': type,
      'Cache-Control': 'public, max-age=31536000, immutable',
    });
  })
  .get('/streams/:id/socket', connect)
  .get('/streams/:id/recap', forward('recap'))
  .post('/streams/:id/chat/check', small, forward('checkChat'))
  .post('/streams/:id/twitch', small, forward('signIn'))
  .delete('/streams/:id/twitch', small, forward('signOut'))
  .put('/streams/:id/rewards/:reward', small, forward('reward'))
  .post('/streams/:id/redemptions/:redemption', small, forward('redemption'))
  .get('/streams/:id/watch/log', forward('watchLog'))
  .get('/streams/:id/watch/rolls', forward('watchRolls'))
  .get('/streams/:id/watch', forward('watch'))
  .get('/streams/:id/watch/socket', connect);
