// The floor: a bare Durable Object that writes one row and broadcasts it.
import { DurableObject } from 'cloudflare:workers';

export class Room extends DurableObject {
  constructor(state, env) {
    super(state, env);
    const { sql } = state.storage;
    for (const table of ['log', 'rolls', 'undo', 'snapshot'])
      sql.exec(`CREATE TABLE IF NOT EXISTS ${table} (n INTEGER PRIMARY KEY, line TEXT)`);
    sql.exec('CREATE TABLE IF NOT EXISTS named (id TEXT PRIMARY KEY, line TEXT) WITHOUT ROWID');
  }

  fetch() {
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    server.send('{}');
    return new Response(null, { status: 101, webSocket: client, headers: { 'Sec-WebSocket-Protocol': 'peril' } });
  }

  /** Not the floor, but what explains the gap to it: the rows that a roll makes Peril write, with none of its work. */
  sayAsPerilStores(line) {
    const { sql } = this.ctx.storage;
    this.ctx.storage.transactionSync(() => {
      const { n } = sql.exec('INSERT INTO log (line) VALUES (?) RETURNING n', line.padEnd(450)).one();
      sql.exec('INSERT INTO rolls VALUES (?, ?)', n, line.padEnd(450));
      sql.exec('INSERT INTO undo VALUES (?, ?)', n, line.padEnd(1800));
      sql.exec('DELETE FROM undo WHERE n = ?', n - 50);
      sql.exec('INSERT INTO named VALUES (?, ?)', crypto.randomUUID(), line);
      sql.exec('INSERT OR REPLACE INTO snapshot VALUES (1, ?)', line.padEnd(2400));
    });
    for (const socket of this.ctx.getWebSockets()) socket.send(line.padEnd(2400));
  }

  say(line) {
    this.ctx.storage.sql.exec('INSERT INTO log (line) VALUES (?)', line);
    for (const socket of this.ctx.getWebSockets()) socket.send(line);
  }
}

export default {
  async fetch(request, env) {
    const room = env.ROOM.getByName(new URL(request.url).pathname.split('/')[3]);
    if (request.method === 'GET') return room.fetch(request);
    await room[request.url.includes('/rows/') ? 'sayAsPerilStores' : 'say'](await request.text());
    return Response.json({ ok: true });
  },
};
