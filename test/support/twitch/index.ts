// A stand-in for Twitch, and for Fossabot's token check, on one loopback port.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Hono } from 'hono';
import { WebSocketServer } from 'ws';
import { eventSocketsStandIn } from './event-sockets.ts';
import { eventSubStandIn } from './eventsub.ts';
import { helixStandIn } from './helix.ts';
import { CLIENT, identityStandIn, PUBLIC_CLIENT } from './identity.ts';
import { ircStandIn } from './irc.ts';

export { chatEvent } from './eventsub.ts';
export { privmsg, usernotice } from './irc.ts';

function fossabotStandIn(app) {
  const contexts = new Map();
  const validated = new Set();
  const fossabot = { checksLeft: Number.POSITIVE_INFINITY };
  app.get('/v2/customapi/:step/:token', (c) => {
    const { step, token } = c.req.param();
    if (step === 'validate' && fossabot.checksLeft-- <= 0) return c.json({ code: 'ratelimit' }, 429);
    if (!contexts.has(token) || (step === 'validate' && validated.has(token)))
      return c.json({ code: 'token_invalid' }, 400);
    validated.add(token);
    return c.json(step === 'validate' ? { context_url: 'unused' } : contexts.get(token));
  });
  fossabot.token = (channel, login, roles) => {
    const token = crypto.randomUUID();
    const user = { provider_id: `id-${login}`, login, display_name: login, roles };
    contexts.set(token, {
      channel: { provider: 'twitch', provider_id: `id-${channel}` },
      message: { id: crypto.randomUUID(), provider: 'twitch', user },
    });
    return token;
  };
  return fossabot;
}

export async function startTwitch() {
  const app = new Hono();
  const identity = identityStandIn(app);
  app.use('/helix/*', (c, next) => {
    const token = c.req.header('Authorization')?.replace(/^Bearer /, '');
    if (!identity.tokens.has(token) || c.req.header('Client-Id') !== identity.clients.get(token))
      return c.json({ message: 'Invalid OAuth token' }, 401);
    c.set('login', identity.tokens.get(token));
    return next();
  });

  const server = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const response = await app.request(url, {
      method,
      headers,
      body: method === 'GET' ? undefined : await buffer(incoming),
    });
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
  });
  const upgrades = new WebSocketServer({ server });
  const sockets = eventSocketsStandIn(upgrades);
  const parts = {
    identity,
    sockets,
    irc: ircStandIn(upgrades),
    eventSub: eventSubStandIn(app, identity, sockets),
    helix: helixStandIn(app, identity),
    fossabot: fossabotStandIn(app),
  };
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    ...parts,
    env: {
      ...CLIENT,
      TWITCH_IRC_URL: url.replace('http', 'ws'),
      TWITCH_EVENTS_URL: `${url.replace('http', 'ws')}/events`,
      TWITCH_ID_URL: url,
      TWITCH_API_URL: url,
      FOSSABOT_API_URL: url,
    },
    /** Goes through the sign-in as a browser would, and gives where it ends. */
    async signIn(stream, login, agrees = true) {
      const { url } = await stream.gm('POST', '/twitch');
      const callback = (
        await fetch(url, { headers: { Cookie: `${login} ${agrees}` }, redirect: 'manual' })
      ).headers.get('Location');
      return { callback, response: await fetch(callback, { redirect: 'manual' }) };
    },
    /** Asks for a code and enters it. Peril learns of that when it next asks. */
    async enterCode(stream, login) {
      const { signIn } = await stream.gm('POST', '/twitch/code', { clientId: PUBLIC_CLIENT });
      await fetch(signIn.url, { headers: { Cookie: login } });
    },
    stop() {
      for (const client of upgrades.clients) client.terminate();
      server.closeAllConnections();
      server.close();
    },
  };
}
