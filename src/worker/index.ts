import { Hono } from 'hono';
import { LANGUAGE_CODES } from '../messages/languages/index.ts';
import { nearestLanguage } from '../messages/nearest.ts';
import { answerFault, notFound, safeHeaders } from '../protocol/http.ts';
import { api } from './api.ts';
import { drained } from './bodies.ts';
import { bots } from './bots.ts';
import { buttons } from './buttons.ts';
import type { App } from './env.ts';
import { twitch } from './twitch.ts';

export { DirectoryObject } from '../../durable-objects/directory-object.ts';
export { StreamObject } from '../../durable-objects/stream-object.ts';

export default new Hono<App>()
  .use(safeHeaders)
  // Only a campaign's object knows its language. Pages send the one that they are in.
  .use((c, next) => {
    c.set('locale', {
      language: nearestLanguage(c.req.header('Accept-Language')?.split(',') ?? [], LANGUAGE_CODES) ?? 'en',
    });
    return next();
  })
  .use(drained)
  .get('/healthz', (c) => c.json({ ok: true }))
  .route('/api', api)
  .route('/bot', bots)
  .route('/button', buttons)
  .route('/twitch', twitch)
  .notFound(notFound)
  .onError(answerFault);
