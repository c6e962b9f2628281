import type { MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { addressOf } from '../../durable-objects/access/addresses.ts';
import { bearerOf } from '../../durable-objects/access/keys.ts';
import { directoryOf } from '../../durable-objects/env.ts';
import { m } from '../messages/text.ts';
import { isShortKey, Problem } from '../protocol/schemas.ts';
import type { App } from './env.ts';

export const ownerOnly: MiddlewareHandler<App> = async (c, next) => {
  const setupKey = c.env.SETUP_KEY?.trim();
  if (!setupKey) {
    throw new Problem(403, 'no_setup_key', m('server.noSetupKey'));
  }
  const given = bearerOf(c.req.raw);
  // A password may hold letters that a header cannot, so the setup page sends it percent-encoded.
  const right =
    (await timingSafeEqual(setupKey, given)) || (await timingSafeEqual(encodeURIComponent(setupKey), given));
  // Cloudflare runs many copies of the Worker, so the one directory does the counting. No key at all is no guess.
  if (given && !(await directoryOf(c.env).admitGuess(addressOf(c.req.raw), right, isShortKey(setupKey))))
    throw new Problem(429, 'slow_down', m('server.tooManyWrong'));
  if (right) return next();
  throw new Problem(401, 'bad_key', m('server.wrongSetupKey'));
};
