// What the setup key can do.

import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { json } from '../../durable-objects/api/guards.ts';
import { directoryOf, hostOf } from '../../durable-objects/env.ts';
import { randomHex } from '../../durable-objects/platform/random.ts';
import { IMPORT_PATH, type Summary } from '../../durable-objects/stream-object.ts';
import { m } from '../messages/text.ts';
import { done } from '../protocol/answers.ts';
import { isDiskFull, NO_STREAM, unwrap } from '../protocol/http.ts';
import { isShortKey, MOST_REQUEST_BYTES, MOST_UPLOAD_BYTES, newStreamSchema, Problem } from '../protocol/schemas.ts';
import type { Created } from '../protocol/wire.ts';
import { atMost } from './bodies.ts';
import type { App, Env } from './env.ts';
import { ownerOnly } from './guards.ts';
import { rescan } from './rescan.ts';
import { isUpdating, STREAM_ID_BYTES, streamAt, UPDATING } from './streams.ts';

const small = atMost(MOST_REQUEST_BYTES);
const rescanSchema = z.object({ objects: z.array(z.string().regex(/^[0-9a-f]{64}$/)) });

/** Undefined for a stream whose storage is damaged, or gone. */
async function summaryOf(env: Env, id: string): Promise<Summary | undefined> {
  try {
    return unwrap(await env.STREAMS.getByName(id).summary());
  } catch (error) {
    if (isUpdating(error)) throw UPDATING;
    if (isDiskFull(error)) throw error;
    return undefined;
  }
}

/** Makes a new stream, by `fill`. If that is refused, a local server is left with no empty database. */
async function newStream(env: Env, fill: (id: string) => Promise<Created>): Promise<Created> {
  const id = randomHex(STREAM_ID_BYTES);
  const created = await fill(id).catch(async (error) => {
    if (error instanceof Problem) await hostOf(env)?.discard(String(env.STREAMS.idFromName(id)));
    throw error;
  });
  await directoryOf(env).note([unwrap(await env.STREAMS.getByName(id).summary())]);
  return created;
}

function imported({ env, req }: Context<App>, body: ReadableStream | null): Promise<Created> {
  return newStream(env, async (id) => {
    const response = await env.STREAMS.getByName(id).fetch(new URL(IMPORT_PATH + id, req.url), {
      method: 'POST',
      body,
    });
    return unwrap(await response.json());
  });
}

export const ownerRoutes = new Hono<App>()
  .get('/streams', ownerOnly, async (c) => {
    const listings = await directoryOf(c.env).listings();
    const summaries = await Promise.all(listings.map(({ id }) => summaryOf(c.env, id)));
    const sound = summaries.filter((summary) => summary !== undefined);
    const renamed = sound.filter(({ id, name }) => !listings.some((one) => one.id === id && one.name === name));
    if (renamed.length > 0) await directoryOf(c.env).note(renamed);
    return c.json({
      streams: sound.map(({ id, name, ruleset, createdAt }) => ({ id, name, ruleset, createdAt })),
      shortKey: isShortKey(c.env.SETUP_KEY?.trim() ?? ''),
      paid: hostOf(c.env) ? null : (await directoryOf(c.env).today()).paid,
      damaged: listings.filter((_, i) => !summaries[i]).map(({ id, name }) => ({ id, name })),
    });
  })
  .post('/streams', ownerOnly, small, json(newStreamSchema), async (c) => {
    const { origin } = new URL(c.req.url);
    const wanted = c.req.valid('json');
    return c.json(
      await newStream(c.env, async (id) => unwrap(await c.env.STREAMS.getByName(id).create(id, origin, wanted))),
      201,
    );
  })
  .post('/streams/import', ownerOnly, async (c) => c.json(await imported(c, c.req.raw.body), 201))
  .post('/streams/:id/recover', ownerOnly, small, async (c) => {
    const stream = await streamAt(c.env, c.req.param('id'));
    return c.json(unwrap(await stream.recover(new URL(c.req.url).origin)), 201);
  })
  // Its file stays where it is, in case anyone can mend it.
  .delete('/damaged/:id', ownerOnly, small, async (c) => {
    const id = c.req.param('id');
    if (!(await directoryOf(c.env).has(id))) throw NO_STREAM;
    if (await summaryOf(c.env, id)) throw new Problem(400, 'not_damaged', m('server.campaignNotDamaged'));
    await directoryOf(c.env).remove(id);
    return c.json(done(m('server.removed'), c.var.locale));
  })
  // A local server names the databases that it has as it starts, so that a lost directory or a lost alarm is remade.
  .post('/rescan', ownerOnly, atMost(MOST_UPLOAD_BYTES), json(rescanSchema), async (c) => {
    await rescan(c.env, c.req.valid('json').objects);
    return c.json({ streams: (await directoryOf(c.env).listings()).length });
  })
  .put('/plan', ownerOnly, small, json(z.object({ paid: z.boolean() })), async (c) => {
    const count = await directoryOf(c.env).setPaid(c.req.valid('json').paid);
    const tell = async (id: string): Promise<void> => c.env.STREAMS.getByName(id).planChanged(count);
    // A stream that cannot be told learns of it with its next report.
    await Promise.allSettled((await directoryOf(c.env).listings()).map(({ id }) => tell(id)));
    return c.json(done(m('server.saved'), c.var.locale));
  })
  .get('/backups', ownerOnly, async (c) => c.json({ backups: (await hostOf(c.env)?.backups()) ?? [] }))
  .post('/backups/:stream/:file/restore', ownerOnly, small, async (c) => {
    const body = await hostOf(c.env)?.openBackup(c.req.param('stream'), c.req.param('file'));
    if (!body) throw new Problem(404, 'not_found', m('server.noSuchBackup'));
    return c.json(await imported(c, body), 201);
  });
