// Finding a stream's object and calling it.
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { CALL_VERSION, type Call, type Result } from '../../durable-objects/api/endpoint.ts';
import type { OperationName } from '../../durable-objects/api/index.ts';
import { bearerOf } from '../../durable-objects/delivery/socket-handler.ts';
import type { DirectoryObject } from '../../durable-objects/directory-object.ts';
import type { Env } from '../../durable-objects/env.ts';
import { NO_STREAM, type StreamObject } from '../../durable-objects/stream-object.ts';

export type App = { Bindings: Env };

export const STREAM_ID_BYTES = 6;
const STREAM_ID = /^[0-9a-f]{12}$/;

/** Ids that this isolate has seen in the directory. A deleted stream's own object says that it is gone. */
const known = new Set<string>();

export function directoryOf(env: Env): DurableObjectStub<DirectoryObject> {
  return env.DIRECTORY.getByName('directory');
}

export async function streamAt(env: Env, id: string): Promise<DurableObjectStub<StreamObject>> {
  if (!known.has(id)) {
    if (!STREAM_ID.test(id) || !(await directoryOf(env).has(id))) throw NO_STREAM;
    known.add(id);
  }
  return env.STREAMS.getByName(id);
}

export function callOf(c: Context<App>, op: OperationName | 'create', details: Partial<Call> = {}): Call {
  const { origin } = new URL(c.req.url);
  // Hono's query objects have no prototype, and a call cannot carry those.
  return { v: CALL_VERSION, op, key: bearerOf(c.req.raw), origin, body: '', ...details, params: { ...details.params } };
}

export function respond(c: Context<App>, { status, json }: Result): Response {
  return c.body(json, status as ContentfulStatusCode, { 'Content-Type': 'application/json' });
}

/** A route that hands the whole request to one of the object's operations. */
export function forward(op: OperationName): (c: Context<App>) => Promise<Response> {
  return async (c) => {
    const body = await c.req.text();
    const stream = await streamAt(c.env, c.req.param('id') ?? '');
    return respond(c, await stream.call(callOf(c, op, { params: { ...c.req.query(), ...c.req.param() }, body })));
  };
}
