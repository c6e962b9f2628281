import { once } from 'node:events';
import WebSocket from 'ws';

/** A page's socket, from Node. With no key it is a watcher's. */
export async function listen({ origin }, stream, key, onMessage) {
  const socket = new WebSocket(
    `${origin.replace('http', 'ws')}${stream.path}${key ? '' : '/watch'}/socket`,
    key ? ['peril', key] : ['peril'],
  );
  const messages = [];
  socket.on('message', onMessage ?? ((data) => messages.push(JSON.parse(data))));
  const greeted = once(socket, 'message');
  socket.on('error', () => {});
  await greeted;
  return { socket, messages, moments: () => messages.flatMap(({ moments }) => moments ?? []) };
}
