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

async function dying(name) {
  await stream.play(`${name} rolled 6`, `dying ${name}`, `extend ${name} 1h`);
  // Chat can call only what the audience has seen.
  await until(async () =>
    (await stream.gm('GET', '/watch')).party.some((one) => one.name === name && one.status === 'dying'),
  );
  say([['boss', '!peril status']]);
  await sleep(9000);
}

/** The rows written while someone is dying, and then for their coin. */
async function rowsOf(name, meanwhile) {
  await dying(name);
  const { rowsWritten } = await cost(async () => {
    await meanwhile();
    await sleep(9000);
    await stream.play(`flip ${name} rolled heads`);
    await sleep(15_000);
  });
  return rowsWritten;
}

let took = 0;
const without = await rowsOf('Di', () => sleep(SPREAD_MS));
const withRaid = await rowsOf('Bo', async () => {
  took = await raid('first');
});
if ((await stream.view()).leaders.length === 0) throw new Error('The raid’s calls were not scored');
report('5,000 chatters’ votes and rolls, all taken in', ms(took), '≤ 10 s', took <= 10_000);
report(
  'rows that the raid and its scoring write',
  withRaid - without,
  '≤ 40',
  withRaid - without <= 40,
  `${withRaid} in all, where the same clock and coin write ${without} with chat silent`,
);

await dying('Cy');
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
await stop();
process.exit();
