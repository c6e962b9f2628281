import { type Context, Hono } from 'hono';
import { unwrap } from '../protocol/http.ts';
import type { App } from './env.ts';
import { streamAt } from './streams.ts';

const PREVIEWERS =
  /bot\b|crawl|spider|preview|embed|facebookexternalhit|whatsapp|slack|skype|mastodon|cardyb|iframely|snippet/i;

const CONFIRM = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="dark">
<title>A Peril button</title><form method="post"><p>This link is a Peril button.</p><button>Press it</button></form></html>`;

/** A Stream Deck can only send a GET, and so does whatever previews a pasted link. */
function isOnlyLooking({ req }: Context): boolean {
  const headers = ['Purpose', 'Sec-Purpose', 'X-Purpose', 'X-Moz', 'Range'];
  return (
    req.method === 'HEAD' ||
    headers.some((name) => req.header(name)) ||
    /html/.test(req.header('Accept') ?? '') ||
    PREVIEWERS.test(req.header('User-Agent')?.replace(/streamer\.bot/i, '') ?? '')
  );
}

export const buttons = new Hono<App>().on(['GET', 'POST'], '/:id/:key', async (c) => {
  if (c.req.method !== 'POST' && isOnlyLooking(c))
    return c.html(CONFIRM, 200, {
      'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
      'Referrer-Policy': 'no-referrer',
    });
  const { id, key } = c.req.param();
  return c.json(unwrap(await (await streamAt(c.env, id)).pressButton(key)));
});
