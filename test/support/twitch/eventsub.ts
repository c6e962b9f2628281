// EventSub: the subscriptions, and the signed posts to their callbacks.
import { createHmac } from 'node:crypto';

const PENDING = 'webhook_callback_verification_pending';
const NEEDS = {
  'channel.chat.message': ['user:read:chat', 'user:bot', 'channel:bot'],
  'channel.channel_points_custom_reward_redemption.add': ['channel:manage:redemptions'],
  'channel.chat.notification': ['user:read:chat', 'user:bot', 'channel:bot'],
  'stream.offline': [],
};

export function chatEvent(channel, login, text, more) {
  const chatter = { chatter_user_id: `id-${login}`, chatter_user_login: login, chatter_user_name: login };
  return {
    broadcaster_user_id: `id-${channel}`,
    ...chatter,
    message_id: crypto.randomUUID(),
    message: { text },
    badges: [],
    source_broadcaster_user_id: null,
    ...more,
  };
}

export function eventSubStandIn(app, identity, sockets) {
  const shown = ({ secret, ...subscription }) => subscription;
  const isLive = ({ status }) => status === 'enabled' || status === PENDING;
  const eventSub = {
    subscriptions: [],
    /** Makes the list leave these out, as a list that lags behind would. */
    unlisted: new Set(),
    httpsOnly: false,
    of: (channel, type) =>
      eventSub.subscriptions.filter(
        (one) =>
          one.condition.broadcaster_user_id === `id-${channel}` &&
          one.type.includes(type ?? '') &&
          (one.transport.callback || sockets.sessions.has(one.transport.session_id)),
      ),
    post(subscription, kind, fields, { secret = subscription.secret, at = Date.now(), id = crypto.randomUUID() } = {}) {
      const { callback, session_id } = subscription.transport;
      if (session_id) return sockets.send(session_id, kind, { subscription, ...fields }, id) ?? { status: 204 };
      if (new URL(callback).hostname !== '127.0.0.1') throw new Error('The stand-in posts only to loopback');
      const body = JSON.stringify({ subscription: shown(subscription), ...fields });
      const timestamp = new Date(at).toISOString().replace('Z', '456789Z');
      const signature = `sha256=${createHmac('sha256', secret)
        .update(id + timestamp + body)
        .digest('hex')}`;
      const headers = {
        'Twitch-Eventsub-Message-Id': id,
        'Twitch-Eventsub-Message-Timestamp': timestamp,
        'Twitch-Eventsub-Message-Signature': signature,
        'Twitch-Eventsub-Message-Type': kind,
      };
      return fetch(callback, { method: 'POST', headers, body });
    },
    async notify(channel, type, event, options) {
      const [subscription] = eventSub.of(channel, type).filter(({ status }) => status === 'enabled');
      return (await eventSub.post(subscription, 'notification', { event }, options)).status;
    },
    revoke: (subscription, status) => eventSub.post(Object.assign(subscription, { status }), 'revocation'),
  };
  const PATH = '/helix/eventsub/subscriptions';
  app.use(PATH, async (c, next) => {
    const login = c.get('login');
    if (login === null) return next();
    const { type, version, condition, transport } = await c.req.json().catch(() => ({}));
    const session = transport?.method === 'websocket' && sockets.sessions.get(transport.session_id);
    if (!session) return c.json({ message: 'An app token, or a session, is needed' }, 400);
    if (!NEEDS[type].every((scope) => scope.endsWith(':bot') || identity.scopes.get(login).includes(scope)))
      return c.json({ message: 'subscription missing proper authorization' }, 403);
    session.serves = login;
    const subscription = { id: crypto.randomUUID(), status: 'enabled', type, version, condition, transport };
    eventSub.subscriptions.push(subscription);
    return c.json({ data: [subscription] }, 202);
  });
  app.post(PATH, async (c) => {
    const { type, version, condition, transport } = await c.req.json();
    const { callback, secret } = transport;
    const malformed =
      version !== '1' || !/^[ -~]{10,100}$/.test(secret) || type.startsWith('channel.chat.') !== 'user_id' in condition;
    if (malformed || (eventSub.httpsOnly && !callback.startsWith('https:')))
      return c.json({ message: 'Bad request' }, 400);
    const scopes = identity.scopes.get(condition.broadcaster_user_id.slice(3)) ?? [];
    if (!NEEDS[type].every((scope) => scopes.includes(scope)))
      return c.json({ message: 'subscription missing proper authorization' }, 403);
    const alike = eventSub.of(condition.broadcaster_user_id.slice(3), type).filter(isLive);
    if (alike.some((one) => one.transport.callback === callback))
      return c.json({ message: 'subscription already exists' }, 409);
    if (alike.length >= 3) return c.json({ message: 'maximum subscriptions with type and condition exceeded' }, 429);
    const subscription = {
      id: crypto.randomUUID(),
      status: PENDING,
      type,
      version,
      condition,
      transport: { method: 'webhook', callback },
      secret,
    };
    eventSub.subscriptions.push(subscription);
    const created = shown(subscription);
    // The challenge may arrive before this call has returned.
    const challenge = crypto.randomUUID();
    const answer = await eventSub.post(subscription, 'webhook_callback_verification', { challenge });
    const passed =
      answer.status === 200 &&
      answer.headers.get('Content-Type') === 'text/plain' &&
      (await answer.text()) === challenge;
    subscription.status = passed ? 'enabled' : 'webhook_callback_verification_failed';
    return c.json({ data: [created] }, 202);
  });
  app.get(PATH, (c) => {
    const { after = '0', ...filters } = c.req.query();
    if (Object.keys(filters).length > 1) return c.json({ message: 'One filter at most' }, 400);
    const all = eventSub.of(filters.user_id.slice(3)).filter((one) => !eventSub.unlisted.has(one));
    // The first page is empty, and each later one repeats an item.
    const page = Number(after);
    return c.json({
      data: all.slice(Math.max(0, page - 2), page).map(shown),
      pagination: page < all.length ? { cursor: String(page + 1) } : {},
    });
  });
  app.delete(PATH, (c) => {
    const { length } = eventSub.subscriptions;
    eventSub.subscriptions = eventSub.subscriptions.filter(({ id }) => id !== c.req.query('id'));
    return c.body(null, eventSub.subscriptions.length < length ? 204 : 404);
  });
  return eventSub;
}
