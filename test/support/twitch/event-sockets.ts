// EventSub's WebSocket sessions.
export function eventSocketsStandIn(server) {
  const send = (client, message_type, payload, message_id = crypto.randomUUID()) =>
    client.send(JSON.stringify({ metadata: { message_id, message_type }, payload }));
  const sockets = {
    /** By id: its `client`, and the channel that it `serves`, once it has subscribed. */
    sessions: new Map(),
    /** Whatever a client has sent, which Twitch forbids. */
    received: [],
    keepAliveSeconds: 10,
    of: (channel) => [...sockets.sessions.values()].find(({ serves }) => serves === channel),
    send: (id, ...message) => send(sockets.sessions.get(id).client, ...message),
    /** Asks it to move. The new socket is welcomed only when the function that this resolves with is called. */
    move(channel, url) {
      const session = sockets.of(channel);
      send(session.client, 'session_reconnect', {
        session: { id: session.id, reconnect_url: `${url}?from=${session.id}` },
      });
      return new Promise((arrived) => Object.assign(session, { arrived }));
    },
  };
  server.on('connection', (client, { url }) => {
    const { pathname, searchParams } = new URL(url, 'ws://127.0.0.1');
    if (pathname !== '/events') return;
    const session = sockets.sessions.get(searchParams.get('from')) ?? { id: crypto.randomUUID() };
    const seconds = sockets.keepAliveSeconds;
    const welcome = () => {
      sockets.sessions.set(session.id, Object.assign(session, { client }));
      send(client, 'session_welcome', {
        session: { id: session.id, keepalive_timeout_seconds: seconds, reconnect_url: null },
      });
    };
    const timers = [
      setInterval(() => session.silent || send(client, 'session_keepalive', {}), seconds * 1000),
      setTimeout(() => session.serves || client.close(4003), 10_000),
    ];
    client.on('error', () => {}).on('message', (data) => sockets.received.push(data) && client.close(4001));
    client.on('close', () => {
      timers.forEach(clearTimeout);
      if (session.client === client) sockets.sessions.delete(session.id);
    });
    if (session.arrived) session.arrived(welcome);
    else welcome();
  });
  return sockets;
}
