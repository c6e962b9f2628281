import { Hono } from 'hono';
import { Problem } from '../protocol/schemas.ts';
import { api } from './api.ts';
import { drained } from './bodies.ts';
import { bots } from './bots.ts';
import { buttons } from './buttons.ts';
import type { App } from './streams.ts';
import { twitch } from './twitch.ts';

export { DirectoryObject } from '../../durable-objects/directory-object.ts';
export { StreamObject } from '../../durable-objects/stream-object.ts';

export default new Hono<App>()
  .use((c, next) => {
    c.header('Cache-Control', 'no-store');
    c.header('X-Content-Type-Options', 'nosniff');
    return next();
  })
  .use(drained)
  .get('/healthz', (c) => c.json({ ok: true }))
  .route('/api', api)
  .route('/bot', bots)
  .route('/button', buttons)
  .route('/twitch', twitch)
  .notFound((c) => c.json(new Problem(404, 'not_found', 'There is nothing at this address.'), 404))
  .onError((error, c) => {
    if (error instanceof Problem) return c.json(error, error.status);
    // The URL is left out: a bot's or a button's holds its key.
    console.error('A request failed', error);
    return c.json(
      { ok: false, code: 'server_error', reply: 'Peril could not answer. Try again: nothing is done twice.' },
      503,
    );
  });
