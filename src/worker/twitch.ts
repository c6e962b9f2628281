// What Twitch calls: the end of a sign-in, and the webhook.

import { Hono } from 'hono';
import { addressOf } from '../../durable-objects/access/addresses.ts';
import { mayBeCommand } from '../chat/clean.ts';
import { render } from '../messages/render.ts';
import { m } from '../messages/text.ts';
import { hashOf } from '../protocol/proof.ts';
import { MOST_UPLOAD_BYTES, Problem, parseJson } from '../protocol/schemas.ts';
import { twitchAppOf } from '../twitch/app.ts';
import { isFresh, isSigned, readDelivery, webhookSecret } from '../twitch/eventsub.ts';
import { atMost } from './bodies.ts';
import type { App } from './env.ts';
import { streamAt } from './streams.ts';

const SAMPLE = 32;

/** Chatter spends the day's requests without waking the object, and a Worker cannot count. So one line stands for many. */
function isSampled(messageId: string): boolean {
  return Number.parseInt(hashOf(messageId).slice(0, 2), 16) % SAMPLE === 0;
}

export const twitch = new Hono<App>()
  .get('/callback', async (c) => {
    const { state = '', code } = c.req.query();
    const [id = ''] = state.split('.');
    const result = await (await streamAt(c.env, id)).finishSignIn(state, code, addressOf(c.req.raw));
    if ('value' in result) return c.redirect(`${result.value}/gm?s=${id}&open=Chat`);
    return c.text(render(result.problem.reply, result.problem.locale ?? c.var.locale), 400);
  })
  .post('/eventsub/:id', atMost(MOST_UPLOAD_BYTES), async (c) => {
    const id = c.req.param('id');
    const app = twitchAppOf(c.env);
    const { headers } = c.req.raw;
    const body = new Uint8Array(await c.req.arrayBuffer());
    if (!app || !isSigned(webhookSecret(app, id), headers, body))
      throw new Problem(403, 'bad_signature', m('twitch.notSignedBy'));
    // From here on the answer is a success even for what is ignored: Twitch revokes a webhook that fails too often.
    const delivery = isFresh(headers, Date.now())
      ? readDelivery(parseJson(new TextDecoder().decode(body)), headers.get('Twitch-Eventsub-Message-Id') ?? '')
      : undefined;
    if (delivery && 'challenge' in delivery) return c.body(delivery.challenge, 200, { 'Content-Type': 'text/plain' });
    const chatter =
      delivery?.kind === 'chat' &&
      !delivery.gift &&
      !mayBeCommand(delivery.message.text, c.req.query('w')?.split(' ') ?? []);
    if (!delivery) return c.body(null, 204);
    // The signature shows that this server made the subscription, so the id is no stranger's invention.
    const stream = c.env.STREAMS.getByName(id);
    if (!chatter) await stream.takeTwitchEvent(delivery);
    else if (isSampled(delivery.message.id)) await stream.countChatter(SAMPLE).catch(() => {});
    return c.body(null, 204);
  });
