// Limiting a request's body without breaking its connection.

import type { MiddlewareHandler } from 'hono';
import { m } from '../messages/text.ts';
import { Problem } from '../protocol/schemas.ts';
import type { App } from './env.ts';

const MOST_DRAINING_MS = 1000;

/** Hono's bodyLimit keeps hold of a chunked body that it refuses, and then nothing can drain it. */
export function atMost(bytes: number): MiddlewareHandler<App> {
  function check(size: number): void {
    if (size > bytes) throw new Problem(413, 'over_limit', m('server.limitKbThis', { most: bytes / 1024 }));
  }
  return async (c, next) => {
    const { body, headers } = c.req.raw;
    if (headers.has('Content-Length') && !headers.has('Transfer-Encoding')) {
      check(Number(headers.get('Content-Length')));
    } else if (body) {
      const parts: Uint8Array[] = [];
      let size = 0;
      for await (const part of body.values({ preventCancel: true })) {
        size += part.length;
        check(size);
        parts.push(part);
      }
      c.req.raw = new Request(c.req.raw, { body: new Blob(parts) });
    }
    return next();
  };
}

/** workerd closes a connection whose body went unread, so the sender would see a reset in place of the reason. */
export const drained: MiddlewareHandler<App> = async (c, next) => {
  await next();
  const { body, bodyUsed } = c.req.raw;
  if (!body || body.locked || (bodyUsed && c.res.status !== 413)) return;
  await Promise.race([body.pipeTo(new WritableStream()).catch(() => {}), scheduler.wait(MOST_DRAINING_MS)]);
};
