// Peril beside the floor and partyserver. They take turns, round by round, so that all meet the same machine.
import { clientOf, newStream } from '../test/support/client.ts';
import { count, inParallel, median, ms, report, sleep, timed } from './support/figures.ts';
import { delays, roll, run, seatTable, timedSocket } from './support/workers.ts';

const SLEEPERS = 40;

const roomOn = (server, id) => clientOf(server, { id, keys: { gm: 'x', overlay: 'x' } });

async function contender(name) {
  const server = await run(name);
  const stream = name === 'peril' ? await newStream(server) : roomOn(server, 'room');
  return { server, stream, overlay: await seatTable(server, stream), latencies: [], rates: [] };
}

async function crowd({ server, stream, overlay }) {
  const watchers = [];
  await inParallel(20, 1000, async () => watchers.push(await timedSocket(server, stream)));
  const rounds = [];
  for (let i = 0; i < 25; i++) {
    await sleep(300);
    const [first, ...others] = await delays(stream, [overlay, ...watchers]);
    rounds.push({ first, last: Math.max(first, ...others) });
  }
  for (const { socket } of watchers) socket.terminate();
  return {
    first: median(rounds.map(({ first }) => first)),
    last: median(rounds.map(({ last }) => last)),
    worst: Math.max(...rounds.map(({ last }) => last)),
  };
}

/** A command to an object that has lost its memory and has a full undo stack, as most of a show's are. */
export async function wake() {
  const both = [];
  for (const name of ['metered', 'floor']) {
    const server = await run(name);
    const streams = [];
    for (let i = 0; i < SLEEPERS; i++)
      streams.push(name === 'floor' ? roomOn(server, `room${i}`) : await newStream(server));
    for (const stream of streams) {
      await stream.play('add Ana, Bo, Cy, Di, Ed');
      await inParallel(8, 60, () => roll(stream));
    }
    both.push({ server, streams, latencies: [] });
  }
  for (let round = 0; round < 12; round++) {
    // An object sleeps only once its last die has landed.
    await sleep(5000);
    for (let i = 0; i < 2 * SLEEPERS; i++) {
      const { server, streams, latencies } = both[i % 2];
      const stream = streams[i >> 1];
      await (await server.fetch(`/api/evict/${stream.id}`)).text();
      latencies.push(await timed(() => roll(stream)));
    }
  }
  // The first rounds run code that has not been compiled yet.
  const [ours, floor] = both.map(({ latencies }) => median(latencies.slice(4 * SLEEPERS)));
  report(
    'a command that wakes the object, over the floor’s',
    (ours / floor).toFixed(2),
    '≤ 1.5',
    ours / floor <= 1.5,
    `${ms(ours)} against ${ms(floor)}`,
  );
  for (const { server } of both) await server.stop();
}

/** A recovery check, with its odds and stakes, beside a check in Whirlwind. One character is dying at each table. */
export async function games() {
  const server = await run('peril');
  const both = [];
  for (const ruleset of ['pathfinder-2e', 'whirlwind']) {
    const stream = await newStream(server, ruleset);
    both.push({ stream, overlay: await seatTable(server, stream), latencies: [] });
  }
  const [data, coded] = both;
  await data.stream.play('set Ana limit 9999', 'down Ana', 'set Ana dying 100');
  await coded.stream.play('set dying 1h', 'Bo rolled 6', 'dying Bo');
  data.stream.line = 'Ana';
  for (const { stream } of both) await inParallel(8, 1500, () => roll(stream));
  for (let round = 0; round < 16; round++) {
    for (const { stream, overlay, latencies } of both) {
      await sleep(200);
      for (let i = 0; i < 75; i++) latencies.push(...(await delays(stream, [overlay])));
    }
  }
  const [ours, theirs] = both.map(({ latencies }) => median(latencies));
  report(
    'a roll in a game that is data, over one in Whirlwind',
    (ours / theirs).toFixed(2),
    '≤ 1.1',
    ours / theirs <= 1.1,
    `${ms(ours)} against ${ms(theirs)}`,
  );
  await server.stop();
}

export async function speed() {
  const all = [await contender('peril'), await contender('floor'), await contender('partyserver')];
  const [peril, floor, party] = all;
  for (const { stream } of all) await inParallel(8, 1500, () => roll(stream));
  for (let round = 0; round < 8; round++) {
    for (const { stream, overlay, latencies, rates } of all) {
      await sleep(200);
      for (let i = 0; i < 75; i++) latencies.push(...(await delays(stream, [overlay])));
      rates.push(400_000 / (await timed(() => inParallel(16, 400, () => roll(stream)))));
    }
  }
  const each = (figure) => `Peril ${figure(peril)}, floor ${figure(floor)}, partyserver ${figure(party)}`;
  const slower = median(peril.latencies) / median(floor.latencies);
  const share = median(peril.rates) / median(floor.rates);
  report(
    'command to overlay at p50, over the floor’s',
    slower.toFixed(2),
    '≤ 1.25',
    slower <= 1.25,
    each(({ latencies }) => ms(median(latencies))),
  );
  report(
    'throughput, over the floor’s',
    share.toFixed(2),
    '≥ 0.7',
    share >= 0.7,
    each(({ rates }) => `${count(median(rates))}/s`),
  );
  await peril.stream.configure({ mostWatchers: 1000 });
  const [ours, theirs] = [await crowd(peril), await crowd(party)];
  const sooner = theirs.last / ours.first;
  report(
    '1,000 watchers: the overlay, sooner than partyserver’s last client',
    `${sooner.toFixed(1)} times`,
    '≥ 5',
    sooner >= 5,
    `${ms(ours.first)} against ${ms(theirs.last)}`,
  );
  report('1,000 watchers: the last one’s wait, at worst', ms(ours.worst), '≤ 1 s', ours.worst <= 1000);
  for (const { server } of all) await server.stop();
}
