// The Worker and its objects, inside workerd.
import { abortAllDurableObjects, env, runInDurableObject } from 'cloudflare:test';
import { vi } from 'vitest';
import app from '../../src/worker/index.ts';
import { newStream as found } from './client.ts';

// Not through SELF, where each request makes the next slower.
export const worker = {
  setupKey: env.SETUP_KEY,
  fetch: (path, init) => app.request(`https://peril.test${path}`, init, env),
};

export const objectOf = ({ id }) => env.STREAMS.getByName(id);
export const inside = (stream, work) => runInDurableObject(objectOf(stream), work);
export const forgetMemory = abortAllDurableObjects;
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

export async function newStream(ruleset = 'whirlwind') {
  const stream = await found(worker, ruleset);
  await stream.play('add Ana, Bo, Cy');
  return stream;
}

/** Everything that the object has stored, but its count of requests. */
export function stored(stream) {
  return inside(stream, (_, { storage: { sql } }) => {
    const tables = sql
      .exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '\\_%' ESCAPE '\\'")
      .toArray();
    return Object.fromEntries(
      tables.map(({ name }) => [
        name,
        sql
          .exec(`SELECT * FROM ${name}`)
          .toArray()
          .filter((row) => row.name !== 'freeDay'),
      ]),
    );
  });
}

/** With no key, a watcher's socket. */
export async function listen(stream, key, server = worker) {
  const headers = { Upgrade: 'websocket', ...(key && { 'Sec-WebSocket-Protocol': `peril, ${key}` }) };
  const response = await server.fetch(`${stream.path}${key ? '' : '/watch'}/socket`, { headers });
  const socket = response.webSocket;
  const page = {
    status: response.status,
    socket,
    messages: [],
    closed: undefined,
    view: () => page.messages.findLast(({ view }) => view)?.view,
  };
  if (!socket) return { ...page, ...(await response.json()) };
  socket.accept();
  socket.addEventListener('message', ({ data }) => void page.messages.push(data === 'pong' ? data : JSON.parse(data)));
  socket.addEventListener('close', ({ code }) => {
    page.closed = code;
  });
  await eventually(() => page.view().party);
  return page;
}
