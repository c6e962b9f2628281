import { directoryOf } from '../../durable-objects/env.ts';
import type { StreamObject } from '../../durable-objects/stream-object.ts';
import { m } from '../messages/text.ts';
import { NO_STREAM, unwrap } from '../protocol/http.ts';
import { Problem } from '../protocol/schemas.ts';
import type { Env } from './env.ts';

export const STREAM_ID_BYTES = 6;
const STREAM_ID = /^[0-9a-f]{12}$/;

export const UPDATING = new Problem(429, 'updating', m('server.perilBeingUpdated'));

/** Ids whose objects have answered this isolate. A deleted stream's own object says that it is gone. */
const known = new Set<string>();

/** The object lacks the method that was called, and so is running an older release. */
export function isUpdating(error: unknown): boolean {
  return error instanceof TypeError && error.message.includes('does not implement');
}

/**
 * For minutes after a deploy, an object can still be running the release before. The first release lacks `summary`, and
 * takes any POST for an import, which would wipe its stream. So nothing is passed to an object until it has answered.
 */
export async function streamAt(env: Env, id: string): Promise<DurableObjectStub<StreamObject>> {
  if (!known.has(id)) {
    if (!STREAM_ID.test(id) || !(await directoryOf(env).has(id))) throw NO_STREAM;
    try {
      unwrap(await env.STREAMS.getByName(id).summary());
    } catch (error) {
      throw isUpdating(error) ? UPDATING : error;
    }
    known.add(id);
  }
  return env.STREAMS.getByName(id);
}
