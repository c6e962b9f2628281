import type { MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { bearerOf } from '../../durable-objects/access/keys.ts';
import { RateLimiter } from '../../durable-objects/access/rate-limiter.ts';
import { Problem } from '../protocol/schemas.ts';
import type { App } from './env.ts';

const WRONG_KEYS_A_MINUTE = 60;
const wrongKeys = new RateLimiter();

export const ownerOnly: MiddlewareHandler<App> = async (c, next) => {
  const setupKey = c.env.SETUP_KEY?.trim();
  if (!setupKey) {
    throw new Problem(
      403,
      'no_setup_key',
      'This server has no setup key yet. Set the secret SETUP_KEY to a long random password.',
    );
  }
  // A password may hold letters that a header cannot, so the setup page sends it percent-encoded.
  for (const form of [setupKey, encodeURIComponent(setupKey)])
    if (await timingSafeEqual(form, bearerOf(c.req.raw))) return next();
  if (!wrongKeys.take(WRONG_KEYS_A_MINUTE, Date.now()))
    throw new Problem(429, 'slow_down', 'Too many wrong keys. Wait a minute and try again.');
  throw new Problem(
    401,
    'bad_key',
    'That is not this server’s setup key. Use the link that Peril printed when it started.',
  );
};
