// A stream with 200 episodes and 100,000 played entries, beside one with a single such episode.
import { newStream } from '../test/support/client.ts';
import { listen } from '../test/support/socket.ts';
import { addTables, largestTable } from '../test/support/tables.ts';
import { inParallel, median, ms, report, sleep, timed } from './support/figures.ts';
import { roll, run } from './support/workers.ts';

const EPISODES = 200;
const ROLLS_AN_EPISODE = 450;
/** With the rolls, 500 entries. */
const SCENES = Array(8).fill([
  'Ana rolled 1',
  'note Ana a cut',
  'Ana rolled 6',
  'dying Ana',
  'stabilize Ana',
  'refresh',
]);

async function playEpisode(server, stream) {
  await stream.play('start', ...SCENES.flat());
  await inParallel(24, ROLLS_AN_EPISODE, () => roll(stream));
  await stream.play('end');
  await server.meter(stream);
}

/** How long `work` takes, and the longest that a roll waits meanwhile. */
async function whilePlaying(stream, work) {
  const waits = [];
  let took = null;
  const play = async () => {
    while (took === null) {
      waits.push(await timed(() => roll(stream)));
      await sleep(100);
    }
  };
  await Promise.all([play(), timed(work).then((time) => (took = time))]);
  return `${ms(took)}, while a roll waited at most ${ms(Math.max(...waits))}`;
}

/** The median times of a measure, taken on two streams in turn. */
async function compared(streams, measure) {
  const samples = [[], []];
  for (let i = 0; i < 400; i++) samples[i % 2].push(await measure(streams[i % 2]));
  return samples.map(median);
}

async function library(server) {
  const streams = [await newStream(server), await newStream(server)];
  for (const stream of streams) await stream.play('add Ana, Bo, Cy, Di, Ed');
  await addTables(
    streams[1],
    Array.from({ length: 30 }, (_, i) => largestTable(`Table ${i}`)),
  );
  for (const stream of streams) await listen(server, stream, stream.keys.gm);
  const [none, full] = await compared(streams, (stream) => timed(() => roll(stream)));
  report(
    'A full library: a command, over one with none',
    (full / none).toFixed(2),
    '≤ 1.1',
    full / none <= 1.1,
    `${ms(full)} against ${ms(none)}`,
  );
}

export async function history() {
  const server = await run('metered');
  await library(server);
  const [empty, full] = [await newStream(server), await newStream(server)];
  for (const stream of [empty, full]) {
    await stream.configure({ streamDelaySeconds: 0 });
    await stream.play('add Ana, Bo, Cy, Di, Ed');
    await playEpisode(server, stream);
  }
  for (let i = 1; i < EPISODES; i++) await playEpisode(server, full);
  await sleep(10_000);
  const measures = {
    'a recap': (stream) => timed(() => stream.gm('GET', '/recap')),
    'a character’s page': (stream) => timed(() => stream.gm('GET', '/characters/1-1/history')),
    'a command': (stream) => timed(() => roll(stream)),
    async 'a wake'(stream) {
      await (await server.fetch(`/api/evict/${stream.id}`)).text();
      return timed(stream.state);
    },
    async 'a connect'(stream) {
      let page = null;
      const took = await timed(async () => {
        page = await listen(server, stream, stream.keys.overlay);
      });
      page.socket.close();
      return took;
    },
  };
  for (const [what, measure] of Object.entries(measures)) {
    const [before, after] = await compared([empty, full], measure);
    report(
      `200 episodes: ${what}, over one episode’s`,
      (after / before).toFixed(2),
      '≤ 1.2',
      after / before <= 1.2,
      `${ms(after)} against ${ms(before)}`,
    );
  }
  let file = null;
  const headers = (key) => ({ Authorization: `Bearer ${key}` });
  const exporting = await whilePlaying(full, async () => {
    file = await (await server.fetch(`${full.path}/export`, { headers: headers(full.keys.gm) })).arrayBuffer();
  });
  const importing = await whilePlaying(full, async () => {
    const response = await server.fetch('/api/streams/import', {
      method: 'POST',
      headers: headers(server.setupKey),
      body: file,
    });
    if (response.status !== 201) throw new Error(await response.text());
  });
  console.log(
    `      Its export is ${Math.round(file.byteLength / 1e6)} MB: made in ${exporting}; imported in ${importing}.`,
  );
  await server.stop();
}
