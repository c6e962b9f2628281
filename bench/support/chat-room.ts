// A metered Peril on air, reading a stand-in Twitch over IRC.
import { newStream } from '../../test/support/client.ts';
import { privmsg, startTwitch } from '../../test/support/twitch/index.ts';
import { sleep } from './figures.ts';
import { run } from './workers.ts';

export async function until(check) {
  for (let tries = 0; !(await check()); tries++) {
    if (tries > 1200) throw new Error(`Never came true: ${check}`);
    await sleep(100);
  }
}

export async function chatRoom() {
  const twitch = await startTwitch();
  const server = await run('metered', twitch.env);
  const stream = await newStream(server);
  await stream.configure({ channel: 'boss', streamDelaySeconds: 0 });
  await stream.play('add Ana, Bo, Cy, Di, Ed', 'start');
  await until(() => twitch.irc.joined('boss').length > 0);
  return {
    server,
    stream,
    say: (lines) => twitch.irc.raw('boss', ...lines.map(([login, text]) => privmsg('boss', login, text))),
    /** What the meter counted while `work` ran. */
    async cost(work) {
      const before = await server.meter(stream);
      await work();
      return Object.fromEntries(
        Object.entries(await server.meter(stream)).map(([name, total]) => [name, total - before[name]]),
      );
    },
    async stop() {
      await server.stop();
      twitch.stop();
    },
  };
}
