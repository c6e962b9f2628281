// The same job on partyserver, hibernating.
import { Server } from 'partyserver';

export class Room extends Server {
  static options = { hibernate: true };

  onStart() {
    this.ctx.storage.sql.exec('CREATE TABLE IF NOT EXISTS log (n INTEGER PRIMARY KEY, line TEXT)');
  }

  onConnect(connection) {
    connection.send('{}');
  }

  async onRequest(request) {
    const line = await request.text();
    this.ctx.storage.sql.exec('INSERT INTO log (line) VALUES (?)', line);
    this.broadcast(line);
    return Response.json({ ok: true });
  }
}

export default {
  async fetch(request, env) {
    const response = await env.ROOM.getByName(new URL(request.url).pathname.split('/')[3]).fetch(request);
    if (!response.webSocket) return response;
    return new Response(null, {
      status: 101,
      webSocket: response.webSocket,
      headers: { 'Sec-WebSocket-Protocol': 'peril' },
    });
  },
};
