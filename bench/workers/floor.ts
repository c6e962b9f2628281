// The floor: a bare Durable Object that writes one row and broadcasts it.
import { DurableObject } from 'cloudflare:workers';

export class Room extends DurableObject {
  constructor(state, env) {
    super(state, env);
    state.storage.sql.exec('CREATE TABLE IF NOT EXISTS log (n INTEGER PRIMARY KEY, line TEXT)');
  }

  fetch() {
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    server.send('{}');
    return new Response(null, { status: 101, webSocket: client, headers: { 'Sec-WebSocket-Protocol': 'peril' } });
  }

  evict() {
    this.ctx.abort('Evicted by the benchmark');
  }

  say(line) {
    this.ctx.storage.sql.exec('INSERT INTO log (line) VALUES (?)', line);
    for (const socket of this.ctx.getWebSockets()) socket.send(line);
  }
}

export default {
  async fetch(request, env) {
    const room = env.ROOM.getByName(new URL(request.url).pathname.split('/')[3]);
    if (request.url.includes('/api/evict/')) return Response.json(await room.evict().catch(() => ({})));
    if (request.method === 'GET') return room.fetch(request);
    await room.say(await request.text());
    return Response.json({ ok: true });
  },
};
