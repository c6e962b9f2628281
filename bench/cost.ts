// A four-hour show's traffic, sent as fast as it will go. What only the passing of time causes is worked out.
import { PING_EVERY_MS } from '../src/protocol/wire.ts';
import { request } from '../test/support/client.ts';
import { listen } from '../test/support/socket.ts';
import { chatRoom, until } from './support/chat-room.ts';
import { count, inParallel, report, sleep } from './support/figures.ts';

const SECONDS = 4 * 3600;
const COMMANDS = 300;
const OUTSIDE_ROLLS = 1000;
const WATCHERS = 200;
const SCENE = ['check Ana fitness', 'Bo rolled 6', 'dying Bo', 'stabilize Bo', 'refresh'];
/** One every 30 s throughout, one every 5 s for an hour in which somebody is dying, and three to play each command. */
const ALARMS = SECONDS / 30 + 3600 / 5 + 3 * COMMANDS;
/** Beyond what an idle alarm writes: the beat, or a turn and its reply. */
const ROWS_AN_ALARM = 2;
const PINGS = SECONDS * 1000 * (WATCHERS / PING_EVERY_MS.watcher + 2 / PING_EVERY_MS.keyed);

async function play(lines) {
  const { server, stream, say, cost, stop } = await chatRoom();
  // The whole show is counted, so Peril must not let go of chat half-way.
  await request(server, server.setupKey, 'PUT', '/api/plan', { paid: true });
  await sleep(9000);
  const tick = await cost(async () => until(async () => (await server.meter(stream)).alarms > 0));
  const played = await cost(async () => {
    const pages = [stream.keys.gm, stream.keys.overlay, ...Array(WATCHERS)];
    await inParallel(10, pages.length, (i) => listen(server, stream, pages[i], () => {}));
    for (let i = 0; i < COMMANDS; i++) {
      say(Array.from({ length: lines / COMMANDS }, (_, n) => [`fan${n}`, 'what a roll LUL']));
      await stream.chat(SCENE[i % SCENE.length], { id: `c${i}` });
    }
    say([['boss', '!peril pause']]);
    await until(async () => (await stream.state()).paused);
  });
  await stop();
  return { tick, played };
}

export async function cost() {
  for (const linesASecond of [1, 20]) {
    const { tick, played } = await play(linesASecond * SECONDS);
    const quota = (what, used, allowed, detail) =>
      report(
        `${linesASecond} chat lines a second: ${what}`,
        `${count(used)}, ${((100 * used) / allowed).toFixed(1)}% of a free day`,
        '≤ 25%',
        used <= allowed / 4,
        detail,
      );
    // The last part is Peril's own ping to Twitch, which is answered.
    const messages = linesASecond * SECONDS + PINGS + SECONDS / 30;
    quota('Worker requests', played.workerRequests, 100_000);
    for (const each of [1, 20])
      quota(
        `object requests, messages at ${each} to 1`,
        played.objectRequests + ALARMS + messages / each,
        100_000,
        `${count(played.objectRequests)} counted, ${count(ALARMS)} alarms, and ${count(messages)} messages`,
      );
    const rows = played.rowsWritten + ALARMS * (tick.rowsWritten + ROWS_AN_ALARM);
    quota('rows written', rows, 100_000, `${count(played.rowsWritten)} counted`);
    quota('rows read', played.rowsRead + ALARMS * (tick.rowsRead + ROWS_AN_ALARM), 5_000_000);
    quota('duration in GB-s', SECONDS * 0.128, 13_000, 'awake throughout, at 128 MB');
  }
}

/** A night of rolls from a virtual tabletop. Each is taken to ring the alarm three times, as a command does. */
export async function outside() {
  const { server, stream, cost, stop } = await chatRoom();
  await listen(server, stream, stream.keys.overlay, () => {});
  const keys = [];
  // Sent this fast, they would pass one link's limit for a minute.
  for (let i = 0; i < 4; i++) keys.push((await stream.issue({ role: 'tool' })).key);
  const played = await cost(async () => {
    for (let id = 0; id < OUTSIDE_ROLLS; id++) {
      const roll = {
        id,
        character: 'Ana',
        label: 'Longsword',
        dice: [{ sides: 20, face: 1 + (id % 20) }],
        total: 5 + (id % 20),
      };
      const { ok, reply } = await stream.as(keys[id % keys.length], 'POST', '/rolls', roll);
      if (!ok) throw new Error(reply);
    }
  });
  await stop();
  const alarms = 3 * OUTSIDE_ROLLS;
  for (const [what, used] of Object.entries({
    'Worker requests': played.workerRequests,
    'object requests': played.objectRequests + alarms,
    'rows written': played.rowsWritten + alarms * (1 + ROWS_AN_ALARM),
  }))
    report(
      `${count(OUTSIDE_ROLLS)} outside rolls: ${what}`,
      `${count(used)}, ${(used / 1000).toFixed(1)}% of a free day`,
      '≤ 25%',
      used <= 25_000,
    );
}
