import { Hono } from 'hono';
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
  .use(drained)
  .get('/healthz', (c) => c.json({ ok: true }))
  .route('/api', api)
  .route('/bot', bots)
  .route('/button', buttons)
  .route('/twitch', twitch)
  .notFound(notFound)
  .onError(answerFault);
