// A loopback relay that takes 400 ms there and back, for requests and sockets alike.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const ONE_WAY_MS = 200;

export async function startSlowLink(origin) {
  const sockets = new Set();
  const relay = createServer((near) => {
    const far = connect(Number(new URL(origin).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => setTimeout(() => to.write(bytes), ONE_WAY_MS));
      from.on('close', () => setTimeout(() => to.end(), ONE_WAY_MS)).on('error', () => {});
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${relay.address().port}`,
    stop() {
      for (const socket of sockets) socket.destroy();
      relay.close();
    },
  };
}
