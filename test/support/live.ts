// A real server beside the stand-in Twitch, for one test file.
import { afterAll, beforeAll, vi } from 'vitest';
import { newStream } from './client.ts';
import { startPeril } from './server.ts';
import { listen } from './socket.ts';
import { startTwitch } from './twitch/index.ts';

export const eventually = (check, timeout = 30_000) => vi.waitFor(check, { timeout, interval: 50 });

export function live(env = {}) {
  let count = 0;
  const world = {
    peril: undefined,
    twitch: undefined,
    /** A stream with a party and an overlay, and a Twitch channel of its own. */
    async show() {
      const stream = await newStream(world.peril);
      const channel = `boss${++count}`;
      world.twitch.irc.channels.add(channel);
      await stream.play('add Ana, Bo, Cy');
      const overlay = await listen(world.peril, stream, stream.keys.overlay);
      const source = async (name) => (await stream.view()).chat.sources.find((one) => one.name === name);
      const seq = async () => (await stream.state()).seq;
      return { stream, channel, overlay, source, seq };
    },
  };
  beforeAll(async () => {
    world.twitch = await startTwitch();
    world.peril = await startPeril({ env: { ...world.twitch.env, ...env } });
  });
  afterAll(async () => {
    await world.peril?.stop();
    world.twitch?.stop();
  });
  return world;
}
