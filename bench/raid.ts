// 5,000 chatters each vote and roll within 10 s, over IRC.
import { chatRoom, until } from './support/chat-room.ts';
import { machine, ms, percentile, report, sleep } from './support/figures.ts';
import { delays, timedSocket } from './support/workers.ts';

const CHATTERS = 5000;
const SPREAD_MS = 9500;

machine();
const { server, stream, say, cost, stop } = await chatRoom();
const overlay = await timedSocket(
  server,
  stream,
  stream.keys.overlay,
  (data) => data.includes('"kind":"roll"') && data.includes('Fitness check'),
);
const votes = async () => (await stream.view()).polls[0].votes.reduce((sum, count) => sum + count);

/** Gives how long it took until every vote was counted. */
async function raid(name) {
  const [start, before] = [performance.now(), await votes()];
  for (let sent = 0; sent < CHATTERS; await sleep(5)) {
    const due = Math.min(CHATTERS, Math.ceil(((performance.now() - start) / SPREAD_MS) * CHATTERS));
    // A frame for each line, as Twitch mostly sends them.
    for (; sent < due; sent++)
      for (const text of [`!peril ${sent % 3 ? 'heads' : 'tails'}`, '!peril']) say([[`${name}${sent}`, text]]);
  }
  await until(async () => (await votes()) - before === CHATTERS);
  return performance.now() - start;
}

async function commands() {
  const samples = [];
  for (const start = performance.now(); performance.now() - start < SPREAD_MS; await sleep(40))
    samples.push(...(await delays(stream, [overlay])));
  return samples;
}

await stream.play('Bo rolled 6', 'dying Bo', 'extend Bo 1h');
await until(async () => (await stream.gm('GET', '/watch')).party[1].status === 'dying');
say([['boss', '!peril status']]);
await sleep(9000);
let took = 0;
const { rowsWritten } = await cost(async () => {
  took = await raid('first');
  await sleep(9000);
});
report('5,000 chatters’ votes and rolls, all taken in', ms(took), '≤ 10 s', took <= 10_000);

await commands();
const [quiet, raided] = [[], []];
for (const name of ['second', 'third', 'fourth']) {
  quiet.push(...(await commands()));
  raided.push(...(await Promise.all([commands(), raid(name)]))[0]);
  await sleep(3000);
}
const [calm, busy] = [quiet, raided].map((samples) => percentile(samples, 0.95));
report(
  'the GM’s command to the overlay at p95, over its quiet p95',
  (busy / calm).toFixed(2),
  '≤ 2',
  busy / calm <= 2,
  `${ms(busy)} against ${ms(calm)}`,
);
const scored = await cost(async () => {
  await stream.play('flip Bo');
  await until(async () => (await stream.view()).leaders.length > 0);
  await sleep(9000);
});
const withScores = rowsWritten + scored.rowsWritten;
report(
  'rows written, with the coin and the leaderboard',
  withScores,
  '≤ 40',
  withScores <= 40,
  `${rowsWritten} in the raid itself`,
);
await stop();
process.exit();
