import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { eventually, live } from '../support/live.ts';
import { chatEvent, privmsg } from '../support/twitch/index.ts';

const world = live();

async function connected() {
  const show = await world.show();
  const { stream, channel } = show;
  const { eventSub, helix, identity } = world.twitch;
  await stream.configure({ streamDelaySeconds: 0 });
  await world.twitch.signIn(stream, channel);
  const say = (text, more, options) =>
    eventSub.notify(channel, 'chat', chatEvent(channel, channel, text, more), options);
  const said = (...messages) => eventually(() => expect(helix.saidIn(channel)).toEqual(messages));
  const check = () => stream.gm('POST', '/chat/check');
  return { ...show, eventSub, helix, identity, say, said, check };
}

test('signing in needs the state that was given, once; a no changes nothing', async () => {
  const { stream, channel } = await world.show();
  await world.twitch.signIn(stream, channel, false);
  expect((await stream.view()).chat.twitch).toEqual({ login: null, signedIn: false, mayMark: false });
  await stream.gm('POST', '/twitch');
  expect((await world.peril.fetch(`/twitch/callback?code=x&state=${stream.id}.guess`)).status).toBe(400);
  const { callback, response } = await world.twitch.signIn(stream, channel);
  expect([response.headers.get('Location'), (await fetch(callback)).status]).toEqual([
    `${world.peril.origin}/gm?s=${stream.id}&open=Chat`,
    400,
  ]);
  expect(world.twitch.eventSub.of(channel)).toMatchObject([
    { type: 'channel.chat.message', status: 'enabled' },
    { type: 'stream.offline', status: 'enabled' },
  ]);
  const shown = JSON.stringify([await stream.view(), await stream.gm('GET', '/export')]);
  expect([
    shown.includes(`"login":"${channel}"`),
    /access-|refresh%|the-client-secret/.test(shown + world.peril.printed),
  ]).toEqual([true, false]);
});

test('a chat event throws a die, and its reply is held until the die has landed', async () => {
  const { overlay, say, said, helix, channel } = await connected();
  await say('!peril Ana rolled 1', { message_id: 'm1' });
  await said('🎲 Ana rolls 1: fitness injured. (Table dice.)');
  const { at, parent } = helix.said.find((one) => one.channel === channel);
  expect(parent).toBe('m1');
  expect(at - overlay.messages.find(({ moments }) => moments?.length).now).toBeGreaterThanOrEqual(2500);
});

test('a bad signature, an old message, a partner’s line and a redelivery do nothing', async () => {
  const { say, seq } = await connected();
  expect(await say('!peril skip 1s', {}, { secret: 'not-the-secret' })).toBe(403);
  expect(await say('!peril skip 1s', {}, { at: Date.now() - 601_000 })).toBe(204);
  expect(await say('!peril skip 1s', { source_broadcaster_user_id: 'id-partner' })).toBe(204);
  expect(await seq()).toBe(1);
  for (let i = 0; i < 3; i++) expect(await say('!peril skip 1s', { message_id: 'again' })).toBe(204);
  expect(await seq()).toBe(2);
});

test('one line heard by IRC, EventSub and Nightbot at once rolls once, and is answered once', async () => {
  const { stream, channel, overlay, say, seq, helix } = await connected();
  const { irc } = world.twitch;
  await stream.configure({ channel });
  await eventually(() => expect(irc.joined(channel).length).toBe(1));
  irc.raw(channel, privmsg(channel, channel, '!peril Ana \u034f', { id: 'irc-id' }));
  const [reply] = await Promise.all([
    stream.nightbot('ana', { name: channel }),
    say('!peril  Ana', { message_id: 'eventsub-id' }),
  ]);
  await eventually(async () => expect((await stream.view()).chat.lines.length).toBe(3));
  await say('!peril  Ana', { message_id: 'eventsub-id' });
  await eventually(() => expect(helix.saidIn(channel)).toEqual([reply]));
  expect([await seq(), overlay.moments().filter(({ kind }) => kind === 'roll').length]).toEqual([2, 1]);
});

test('replies with the same text all arrive, through a 429, a 503 and a deleted parent', async () => {
  const { say, said, helix, channel, source } = await connected();
  const reply = '🎲 Ana: unhurt, AP 3/3.';
  const reset = () => String(Math.ceil(Date.now() / 1000));
  helix.said.push({ channel, message: reply, at: Date.now() });
  await say('!party Ana');
  await said(reply, `${reply} (2)`);
  helix.faults.push([
    channel,
    'messages',
    (c) => c.json({}, 429, { 'Ratelimit-Remaining': '0', 'Ratelimit-Reset': reset() }),
  ]);
  await say('!peril pause');
  await eventually(() => expect(helix.saidIn(channel).length).toBe(3));
  helix.faults.push([channel, 'messages', (c) => c.json({}, 503)]);
  await say('!peril resume');
  await say('!peril pause', { message_id: 'deleted' });
  await eventually(() =>
    expect(
      helix
        .saidIn(channel)
        .slice(2)
        .map((text) => text.replace(/ \(\d\)$/, '')),
    ).toEqual(['🎲 The clock is paused.', '🎲 The clock is running.', '🎲 The clock is paused.']),
  );
  helix.faults.push([
    channel,
    'messages',
    (c) => c.json({ data: [{ is_sent: false, drop_reason: { code: 'automod_held', message: 'Held by AutoMod' } }] }),
  ]);
  await say('!peril help');
  await eventually(async () => expect((await source('Twitch replies')).detail).toContain('Held by AutoMod'));
});

test('an expired token is renewed, and one that cannot be is reported', async () => {
  const { stream, identity, channel, say, said, check, source } = await connected();
  const { refreshes } = identity;
  identity.expire(channel);
  identity.expire(null);
  await Promise.all([say('!peril pause'), check()]);
  await said('🎲 The clock is paused.');
  expect([identity.refreshes - refreshes, (await source('Twitch events')).state]).toEqual([1, 'ok']);
  identity.changePassword(channel);
  await check();
  expect([(await source('Twitch events')).detail, (await stream.view()).chat.twitch.signedIn]).toEqual([
    'Twitch has signed Peril out. Connect with Twitch again.',
    false,
  ]);
});

test('subscriptions are repaired after a revocation, a silent loss, a 409 and a new prefix', async () => {
  const { stream, eventSub, channel, say, check, source } = await connected();
  const sound = () =>
    eventually(() => expect(eventSub.of(channel).map(({ status }) => status)).toEqual(['enabled', 'enabled']));
  await eventSub.revoke(eventSub.of(channel, 'chat')[0], 'notification_failures_exceeded');
  await sound();
  eventSub.of(channel, 'offline')[0].status = 'notification_failures_exceeded';
  eventSub.unlisted.add(eventSub.of(channel, 'chat')[0]);
  await check();
  await sound();
  expect((await source('Twitch events')).state).not.toBe('failed');
  eventSub.unlisted.clear();
  await stream.configure({ prefix: '!doom' });
  await check();
  await say('!doom pause');
  expect([(await stream.state()).paused, eventSub.of(channel).length]).toEqual([true, 2]);
});

test('a full quota of subscriptions, and an address that is not https, are each explained', async () => {
  const { eventSub, channel, check, source } = await connected();
  const [chat] = eventSub.of(channel, 'chat');
  chat.status = 'user_removed';
  for (const host of 'abc')
    eventSub.subscriptions.push({
      ...chat,
      id: host,
      status: 'enabled',
      transport: { callback: `https://${host}.example` },
    });
  await check();
  expect((await source('Twitch events')).detail).toContain('429');
  eventSub.httpsOnly = true;
  await check();
  eventSub.httpsOnly = false;
  expect((await source('Twitch events')).detail).toContain('only to an https address');
});

test('channel points wait for the GM, and by the older routes are refunded if declined or refused', async () => {
  const { stream, eventSub, helix, channel, check } = await connected();
  for (const reward of ['peril', 'point'])
    expect((await stream.gm('PUT', `/rewards/${reward}`, { on: true, cost: 500 })).ok).toBe(true);
  const [peril, point] = helix.rewards.filter((one) => one.channel === channel);
  const redeem = (id, reward, user_input) =>
    eventSub.notify(channel, 'redemption', { id, user_name: 'Fan', user_input, reward: { id: reward.id } });
  const decide = (id, approve) => stream.gm('POST', `/redemptions/${id}`, { approve });
  for (const [id, input] of [
    ['yes', '@ana please'],
    ['yes', 'Ana'],
    ['no', 'Bo'],
    ['late', 'Cy'],
    ['nobody', 'Zed'],
  ])
    await redeem(id, peril, input);
  await redeem('full', point, 'Ana');
  await redeem('theirs', { id: 'made-by-hand' }, 'Ana');
  expect((await stream.view()).chat.redemptions.map(({ label }) => label)).toEqual([
    'Send Ana to peril?',
    'Send Bo to peril?',
    'Send Cy to peril?',
    'Send a character to peril',
    'Grant Ana an adventure point?',
  ]);
  for (const id of ['nobody', 'full']) expect((await decide(id, true)).ok).toBe(false);
  expect((await decide('yes', true)).reply).toContain('Ana rolls');
  expect((await decide('yes', true)).code).toBe('stale');
  await stream.play('dead Cy');
  expect((await decide('late', true)).reply).toContain('gets their points back');
  await eventually(() => expect(helix.settled.get('late')).toBe('CANCELED'));
  helix.faults.push([channel, 'redemptions', (c) => c.json({}, 500)]);
  await decide('no', false);
  await check();
  expect(Object.fromEntries(helix.settled)).toEqual({
    yes: 'FULFILLED',
    no: 'CANCELED',
    late: 'CANCELED',
    nobody: 'CANCELED',
    full: 'CANCELED',
  });
  await redeem('waiting', peril, 'Bo');
  await stream.gm('DELETE', '/twitch');
  expect([helix.settled.get('waiting'), peril.is_enabled, eventSub.of(channel)]).toEqual(['CANCELED', false, []]);
});

test('a check that comes while Twitch is being disconnected subscribes to nothing', async () => {
  const { stream, identity, eventSub, channel, check } = await connected();
  let checked = null;
  identity.revoking.set(channel, () => {
    checked = check();
    return Promise.race([checked, sleep(500)]);
  });
  await stream.gm('DELETE', '/twitch');
  expect([(await checked).ok, eventSub.of(channel), (await stream.view()).chat.sources]).toEqual([true, [], []]);
});

test('a channel that may not use channel points is told so', async () => {
  const { stream, helix, channel } = await connected();
  helix.faults.push([channel, 'custom_rewards', (c) => c.json({}, 403)]);
  expect((await stream.gm('PUT', '/rewards/peril', { on: true, cost: 1 })).reply).toContain(
    'does not let this channel',
  );
});

// These wait on real time, so they wait together.
test.concurrent('replies stay inside 20 in 30 seconds, and viewers’ never crowd out the table’s', async () => {
  const { eventSub, helix, channel, say } = await connected();
  for (let i = 0; i < 25; i++) await eventSub.notify(channel, 'chat', chatEvent(channel, `fan${i}`, '!peril'));
  for (let i = 1; i <= 15; i++) await say(`!peril skip ${i}s`);
  await eventually(() => expect(helix.saidIn(channel).at(-1)).toBe('🎲 Skipped 15 seconds.'), 60_000);
  expect(helix.saidIn(channel).filter((text) => text.includes('Skipped')).length).toBe(15);
  expect(Math.max(...helix.said.map(({ inWindow = 0 }) => inWindow))).toBeLessThanOrEqual(20);
});

test.concurrent('G9 the coin and deaths are announced, and going offline pauses the clock', async () => {
  const { stream, eventSub, channel, said } = await connected();
  await stream.play('Ana rolled 6', 'dying Ana', 'flip Ana rolled tails', 'dead Bo', 'undo');
  await said('🎲 The coin shows tails: Ana is dead. (Table dice.)');
  await eventSub.notify(channel, 'offline', {}, { id: 'once' });
  await stream.play('resume');
  await eventSub.notify(channel, 'offline', {}, { id: 'once' });
  expect((await stream.state()).paused).toBe(false);
});

test.concurrent('the alarm validates and repairs by itself', async () => {
  const { eventSub, channel } = await connected();
  eventSub.subscriptions = eventSub.subscriptions.filter((one) => !eventSub.of(channel).includes(one));
  await eventually(() => expect(eventSub.of(channel).length).toBe(2), 60_000);
});

test('each big moment gets a stream marker, and a sign-in without that permission works on with none', async () => {
  const { stream, channel, helix, say, said } = await connected();
  const markers = () => helix.markers.filter((one) => one.channel === channel).map(({ description }) => description);
  helix.faults.push([channel, 'markers', (c) => c.json({ message: 'Not live' }, 404)]);
  await stream.play('dead Cy', 'revive Cy');
  await eventually(() => expect(markers()).toEqual(['Cy is brought back from the dead.']));
  await world.twitch.signIn(stream, channel, 'old');
  await stream.play('dead Bo');
  await say('!peril pause');
  await said('🎲 Cy is dead.', '🎲 Bo is dead.', '🎲 The clock is paused.');
  expect([(await stream.view()).chat.twitch, markers().length]).toEqual([
    { login: channel, signedIn: true, mayMark: false },
    1,
  ]);
});
