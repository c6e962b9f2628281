// Connecting with a public application: no secret, no https and no environment variable.
import { expect, test } from 'vitest';
import { eventually, live } from '../support/live.ts';
import { PUBLIC_CLIENT } from '../support/twitch/identity.ts';
import { chatEvent } from '../support/twitch/index.ts';

const world = live({ TWITCH_CLIENT_ID: '', TWITCH_CLIENT_SECRET: '' });

async function connected() {
  const show = await world.show();
  const { stream, channel, source } = show;
  const { eventSub, helix, sockets } = world.twitch;
  await stream.configure({ streamDelaySeconds: 0 });
  await world.twitch.enterCode(stream, channel);
  const listening = (not) =>
    eventually(async () => {
      expect([eventSub.of(channel).length, sockets.of(channel).id === not]).toEqual([2, false]);
      expect((await source('Twitch events')).state).toBe('ok');
    });
  await listening();
  const say = (text) => eventSub.notify(channel, 'chat.message', chatEvent(channel, channel, text));
  const said = (...messages) => eventually(() => expect(helix.saidIn(channel)).toEqual(messages));
  return { ...show, listening, say, said };
}

test('a wrong client id is named, and a code that runs out says so, having been polled no faster than asked', async () => {
  const { stream, source } = await world.show();
  const { identity } = world.twitch;
  const begin = (clientId) => stream.gm('POST', '/twitch/code', { clientId });
  expect([(await begin()).code, (await begin('two words')).status, (await begin('unknown')).reply]).toEqual([
    'not_set_up',
    400,
    expect.stringContaining('does not know that client id'),
  ]);
  identity.codeSeconds = 3;
  const { signIn } = await begin(` “${PUBLIC_CLIENT}” `);
  identity.codeSeconds = 1800;
  await eventually(async () => expect((await source('Twitch events')).detail).toContain('The code ran out'));
  const { polls } = identity.devices.get(signIn.code);
  expect(Math.min(...polls.slice(1).map((at, i) => at - polls[i]))).toBeGreaterThanOrEqual(1000);
  expect((await stream.view()).chat.signIn).toEqual({ byRedirect: false, clientId: PUBLIC_CLIENT, waiting: null });
});

test('the socket brings commands and going offline, Helix takes replies and markers, and Disconnect ends it', async () => {
  const { stream, channel, say, said } = await connected();
  const { eventSub, helix, sockets } = world.twitch;
  await say('!peril dead Cy');
  await said('🎲 Cy is dead.');
  await eventSub.notify(channel, 'offline', {});
  await eventually(async () =>
    expect([(await stream.state()).paused, helix.markers.at(-1)?.description]).toEqual([true, 'Cy is dead.']),
  );
  expect(JSON.stringify([await stream.view(), await stream.gm('GET', '/export')])).not.toMatch(/access-|refresh%/);
  await stream.gm('DELETE', '/twitch');
  await eventually(() => expect([sockets.of(channel), sockets.received]).toEqual([undefined, []]));
});

test('asked to move, it hears the old socket until the new one is welcomed, and subscribes to nothing again', async () => {
  const { channel, say, said } = await connected();
  const { eventSub, sockets } = world.twitch;
  const old = sockets.of(channel).client;
  const welcome = await sockets.move(channel, world.twitch.env.TWITCH_EVENTS_URL);
  await say('!peril skip 1s');
  await said('🎲 Skipped 1 second.');
  welcome();
  await say('!peril skip 2s');
  await said('🎲 Skipped 1 second.', '🎲 Skipped 2 seconds.');
  expect([old.readyState > 1, eventSub.of(channel).length]).toEqual([true, 2]);
});

test('after a drop, a silence and a restart it subscribes again, each time with a token that it has renewed', async () => {
  const { channel, say, said, listening } = await connected();
  const { identity, sockets } = world.twitch;
  const { refreshes } = identity;
  sockets.keepAliveSeconds = 0.2;
  const faults = [
    ({ client }) => client.terminate(),
    (session) => Object.assign(session, { silent: true }),
    () => world.peril.kill().then(world.peril.start),
  ];
  for (const fault of faults) {
    const session = sockets.of(channel);
    identity.expire(channel);
    await fault(session);
    await listening(session.id);
  }
  await say('!peril pause');
  await said('🎲 The clock is paused.');
  expect(identity.refreshes - refreshes).toBe(3);
});
