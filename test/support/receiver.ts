// A stand-in for Discord and for any tool that takes webhooks.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** `answers` are given in turn, and then it takes everything. One that never ends its response hangs. */
export async function startReceiver(...answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ at: Date.now(), url: request.url, headers: request.headers, body, json: JSON.parse(body || '{}') });
    (answers.shift() ?? answer(204))(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/api/webhooks/1/the-token`,
    requests,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const answer =
  (status, body = '', headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(body);
export const hang = () => {};
