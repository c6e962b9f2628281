// Peril beside the floor and partyserver. They take turns, round by round, so that all meet the same machine.
import { clientOf, newStream } from '../test/support/client.ts';
import { count, inParallel, median, ms, report, sleep, timed } from './support/figures.ts';
import { delays, roll, run, seatTable, timedSocket } from './support/workers.ts';

async function contender(name) {
  const server = await run(name);
  const stream =
    name === 'peril' ? await newStream(server) : clientOf(server, { id: 'room', keys: { gm: 'x', overlay: 'x' } });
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
