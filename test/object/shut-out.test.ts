import { expect, test } from 'vitest';
import { clientOf, request, user } from '../support/client.ts';
import { newStream, worker } from '../support/object.ts';
import { simulate } from '../support/simulation.ts';

test('shutting everyone else out takes back every chat GM that another device made, and lists those that it keeps', () =>
  simulate('whirlwind', async ({ stream, server, forget }) => {
    await stream.play('add Ana');
    await stream.configure({ gms: ['friend'] });
    const { key } = await stream.issue({ role: 'gm' });
    await stream.as(key, 'PATCH', '/settings', { gms: ['friend', 'thief'], moderatorsAreGms: true, channel: 'thief' });
    const signIn = async () => {
      const { url } = await stream.as(key, 'POST', '/twitch');
      return () => server.fetch(`/twitch/callback?code=x&state=${new URL(url).searchParams.get('state')}`);
    };
    await (await signIn())();
    const finishLater = await signIn();
    forget();
    expect((await stream.gm('POST', '/keys/replace')).chatGms).toEqual([
      { kind: 'gm', name: 'friend', kept: true },
      { kind: 'gm', name: 'thief', kept: false },
      { kind: 'moderators', name: '', kept: false },
      { kind: 'channel', name: 'thief', kept: false },
      { kind: 'twitch', name: 'boss', kept: false },
    ]);
    const kills = async (chatter) => (await stream.chat('dead Ana', { user: chatter })).ok;
    expect([await kills(user('thief')), await kills(user('mod', 'moderator')), await kills(user('friend'))]).toEqual([
      false,
      false,
      true,
    ]);
    expect([(await finishLater()).status, await stream.view()]).toMatchObject([
      400,
      { settings: { channel: '' }, chat: { twitch: { login: null } } },
    ]);
  }));

test('grants that no known device made, as in an import, are listed and kept', async () => {
  const original = await newStream();
  await original.configure({ gms: ['friend'] });
  const created = await request(
    worker,
    worker.setupKey,
    'POST',
    '/api/streams/import',
    await original.gm('GET', '/export'),
  );
  const copy = clientOf(worker, created);
  expect([(await copy.gm('POST', '/keys/replace')).chatGms, (await copy.view()).settings.gms]).toEqual([
    [{ kind: 'gm', name: 'friend', kept: true }],
    ['friend'],
  ]);
});
