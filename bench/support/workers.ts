// Runs Peril and its rivals alike: under Miniflare, on disk, behind the same static assets.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { build } from 'vite';
import { NOWHERE } from '../../test/support/server.ts';
import { listen } from '../../test/support/socket.ts';

export async function bundle(name) {
  const rolldownOptions = { external: [/^cloudflare:/], output: { codeSplitting: false } };
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, target: 'webworker' },
    build: { ssr: `bench/workers/${name}.ts`, write: false, rolldownOptions },
  });
  return output[0].code;
}

/** `name` is `peril`, or a file in bench/workers. */
export async function run(name, env = {}, more = {}) {
  const options = JSON.parse(readFileSync('dist/worker/options.json', 'utf8'));
  const data = mkdtempSync(join(tmpdir(), 'peril-bench-'));
  const miniflare = new Miniflare({
    ...options,
    ...(['floor', 'partyserver'].includes(name) && {
      durableObjects: { ROOM: { className: 'Room', useSQLite: true } },
    }),
    ...more,
    name,
    modules: [
      {
        type: 'ESModule',
        path: 'index.js',
        contents: name === 'peril' ? readFileSync('dist/worker/index.js', 'utf8') : await bundle(name),
      },
    ],
    assets: { ...options.assets, directory: 'dist/pages' },
    bindings: { SETUP_KEY: 'bench', ...NOWHERE, ...env },
    defaultPersistRoot: data,
    cf: false,
    host: '127.0.0.1',
    handleRuntimeStdio: (out, errors) => [out, errors].map((output) => output.resume()),
  });
  const { origin } = await miniflare.ready;
  return {
    origin,
    setupKey: 'bench',
    fetch: (path, init) => fetch(origin + path, init),
    meter: async ({ id }) => (await fetch(`${origin}/api/meter/${id}`)).json(),
    async stop() {
      await miniflare.dispose();
      rmSync(data, { recursive: true, force: true });
    },
  };
}

/** A roll that is always allowed, changes the game, and carries an id, as a tap on the GM page does. */
export async function roll(stream) {
  const { ok, reply } = await stream.chat(stream.line ?? 'check Ana fitness', { id: crypto.randomUUID() });
  if (!ok) throw new Error(reply);
}

/** A socket that can be asked when its next message of the wanted kind comes. */
export async function timedSocket(server, stream, key, wanted = () => true) {
  let arrived = null;
  const { socket } = await listen(server, stream, key, (data) => wanted(data) && arrived?.(performance.now()));
  return {
    socket,
    next: () =>
      new Promise((done) => {
        arrived = done;
      }),
  };
}

/** A party of five, with a GM page and four players' pages open. Gives the overlay's socket. */
export async function seatTable(server, stream) {
  await stream.play('add Ana, Bo, Cy, Di, Ed');
  await listen(server, stream, stream.keys.gm, () => {});
  for (const character of ['1-1', '1-2', '1-3', '1-4']) {
    // The rivals have no keys, and let anyone in.
    const { key = 'x' } = await stream.issue({ role: 'player', character });
    await listen(server, stream, key, () => {});
  }
  return timedSocket(server, stream, stream.keys.overlay);
}

/** From sending a roll until each socket has it. */
export async function delays(stream, sockets) {
  const arrivals = sockets.map(({ next }) => next());
  const start = performance.now();
  await roll(stream);
  return (await Promise.all(arrivals)).map((at) => at - start);
}
