import { Hono } from 'hono';
import { m } from '../../src/messages/text.ts';
import { answerOf, done } from '../../src/protocol/answers.ts';
import { webhookSchema } from '../../src/protocol/schemas.ts';
import type { WebhookView } from '../../src/protocol/wire.ts';
import type { EventQueue } from '../outbound/event-queue.ts';
import type { Webhooks } from '../outbound/webhooks.ts';
import { gmOnly, json, type Using } from './guards.ts';

export const webhookRoutes = new Hono<
  Using<{ webhooks: Webhooks; eventQueue: Pick<EventQueue, 'waitingFor' | 'retryNow'> }>
>()
  .get('/webhooks', gmOnly, (c) => {
    const webhooks: WebhookView[] = c.env.webhooks.views((id) => c.env.eventQueue.waitingFor(id));
    return c.json({ webhooks });
  })
  .post('/webhooks', gmOnly, json(webhookSchema), (c) => {
    const { kind, url } = c.req.valid('json');
    const { id, secret } = c.env.webhooks.add(kind, url, c.get('key').id);
    return c.json({ ...done(m('server.addedPress'), c.var.locale), id, secret }, 201);
  })
  .post('/webhooks/:webhook/test', gmOnly, async (c) => {
    const answer = await c.env.webhooks.test(c.req.param('webhook'));
    if (answer.ok) c.env.eventQueue.retryNow(c.req.param('webhook'), Date.now());
    return c.json(answerOf(answer, c.var.locale));
  })
  .delete('/webhooks/:webhook', gmOnly, (c) => {
    c.env.webhooks.remove(c.req.param('webhook'));
    return c.json(done(m('server.removed'), c.var.locale));
  });
