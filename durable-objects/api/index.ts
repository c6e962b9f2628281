// A stream's HTTP API. These routes are its one definition: the Worker passes requests on, and pages take their types.
import { Hono } from 'hono';
import { answerFault, notFound, safeHeaders } from '../../src/protocol/http.ts';
import type { Parts } from '../wiring.ts';
import { chatRoutes } from './chat.ts';
import { giftRoutes } from './gifts.ts';
import type { Using } from './guards.ts';
import { historyRoutes } from './history.ts';
import { overlayRoutes } from './overlay.ts';
import { playRoutes } from './play.ts';
import { reportRoutes } from './reports.ts';
import { rewardRoutes } from './rewards.ts';
import { rulesRoutes } from './rules.ts';
import { setUpRoutes } from './set-up.ts';
import { socketRoutes } from './sockets.ts';
import { tableRoutes } from './table.ts';
import { watchRoutes } from './watch.ts';
import { webhookRoutes } from './webhooks.ts';
import { wordRoutes } from './words.ts';

const routes = new Hono<Using<Parts>>()
  .route('/', playRoutes)
  .route('/', historyRoutes)
  .route('/', webhookRoutes)
  .route('/', setUpRoutes)
  .route('/', overlayRoutes)
  .route('/', tableRoutes)
  .route('/', rulesRoutes)
  .route('/', wordRoutes)
  .route('/', reportRoutes)
  .route('/', chatRoutes)
  .route('/', giftRoutes)
  .route('/', rewardRoutes)
  .route('/', watchRoutes)
  .route('/', socketRoutes);

export type StreamApi = typeof routes;

export const streamApi = new Hono<Using<Parts>>()
  .use(safeHeaders)
  .use(async (c, next) => {
    c.set('locale', c.env.settings.value);
    // With the body in hand, nothing else can run between the check of a key and its command.
    if (c.req.raw.body) await c.req.text();
    await next();
  })
  .route('/api/streams/:id', routes)
  .notFound(notFound)
  .onError(answerFault);
