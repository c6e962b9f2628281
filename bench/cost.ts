// A four-hour show's traffic, sent as fast as it will go. What only the passing of time causes is worked out.
import { listen } from '../test/support/socket.ts';
import { chatRoom, until } from './support/chat-room.ts';
import { count, inParallel, report, sleep } from './support/figures.ts';

const SECONDS = 4 * 3600;
const COMMANDS = 300;
const LINES = 20 * SECONDS;
const WATCHERS = 200;
const SCENE = ['check Ana fitness', 'Bo rolled 6', 'dying Bo', 'stabilize Bo', 'refresh'];

export async function cost() {
  const { server, stream, say, cost, stop } = await chatRoom();
  await sleep(9000);
  const tick = await cost(async () => until(async () => (await server.meter(stream)).alarms > 0));
  const played = await cost(async () => {
    const pages = [stream.keys.gm, stream.keys.overlay, ...Array(WATCHERS)];
    await inParallel(10, pages.length, (i) => listen(server, stream, pages[i], () => {}));
    for (let i = 0; i < COMMANDS; i++) {
      say(Array.from({ length: LINES / COMMANDS }, (_, n) => [`fan${n}`, 'what a roll LUL']));
      await stream.chat(SCENE[i % SCENE.length], { id: `c${i}` });
    }
    say([['boss', '!peril pause']]);
    await until(async () => (await stream.state()).paused);
  });
  await stop();
  const alarms = SECONDS / 30;
  const pings = (WATCHERS * SECONDS) / 60 + (2 * SECONDS) / 15;
  const messages = (LINES + pings + alarms) / 20;
  const quota = (what, used, allowed, detail) =>
    report(
      `a show’s ${what}`,
      `${count(used)}, ${((100 * used) / allowed).toFixed(1)}% of a free day`,
      '≤ 20%',
      used <= allowed / 5,
      detail,
    );
  quota('Worker requests', played.workerRequests, 100_000);
  quota(
    'object requests',
    played.objectRequests + alarms + messages,
    100_000,
    `${count(played.objectRequests)} counted, ${alarms} alarms, and ${count(messages)} for IRC lines and pings at 20 to 1`,
  );
  quota(
    'rows written',
    played.rowsWritten + alarms * tick.rowsWritten,
    100_000,
    `${count(played.rowsWritten)} counted, and ${tick.rowsWritten} counted for one alarm, times ${alarms}`,
  );
  quota('rows read', played.rowsRead + alarms * tick.rowsRead, 5_000_000);
  quota('duration in GB-s', SECONDS * 0.128, 13_000, 'awake throughout, at 128 MB');
}
