// Gifts from Twitch's chat and from EventSub, each alone and both at once.
import { expect, test } from 'vitest';
import { eventually, live } from '../support/live.ts';
import { chatEvent, privmsg, usernotice } from '../support/twitch/index.ts';

const world = live();
const BOONS = ['bits', 'subs', 'raid'].map((kind) => ({ name: kind, kind, price: 1, command: `counter ${kind} +1` }));

/** Each as IRC gives it, and as EventSub does. The two have different ids. */
function noticesIn(channel) {
  const notice = (login, [type, tags], [notice_type, more]) => ({
    line: usernotice(channel, login, type, tags),
    event: ['notification', chatEvent(channel, login, '', { notice_type, ...more })],
  });
  const cheer = (login, bits) => ({
    line: privmsg(channel, login, `uni${bits} go`, { bits: String(bits) }),
    event: ['chat.message', chatEvent(channel, login, `uni${bits} go`, { cheer: { bits } })],
  });
  const nobody = {
    chatter_is_anonymous: true,
    chatter_user_id: null,
    chatter_user_login: null,
    chatter_user_name: null,
  };
  const bundle = (login, id, total, tags, more) => {
    const tied = { 'msg-param-community-gift-id': id, ...tags };
    const parts = Array.from({ length: total }, () =>
      notice(login, ['subgift', tied], ['sub_gift', { sub_gift: { community_gift_id: id }, ...more }]),
    );
    const counted = { ...tied, 'msg-param-mass-gift-count': String(total) };
    return [
      notice(
        login,
        ['submysterygift', counted],
        ['community_sub_gift', { community_sub_gift: { id, total }, ...more }],
      ),
      ...parts,
    ];
  };
  const single = () =>
    notice(
      'pal',
      ['subgift', { 'msg-param-origin-id': 'constant' }],
      ['sub_gift', { sub_gift: { community_gift_id: null } }],
    );
  return [
    ...[cheer('fan', 100), cheer('fan', 100), cheer('ananonymouscheerer', 5), single(), single()],
    ...bundle('rich', '71', 3),
    ...bundle('rich', '72', 3),
    ...bundle('x', '73', 2, { 'user-id': '274598607' }, nobody),
    notice(channel, ['anonsubgift'], ['sub_gift', nobody]),
    ...['sub', 'resub'].map((type) => notice('lapsed', [type], [type])),
    notice('raider', ['raid', { 'msg-param-viewerCount': '42' }], ['raid', { raid: { viewer_count: 42 } }]),
    notice('mod', ['announcement'], ['announcement']),
    notice('theirs', ['sharedchatnotice', { 'source-room-id': 'id-partner' }], ['shared_chat_sub']),
    { line: privmsg(channel, 'theirs', 'Cheer9', { bits: '9', 'source-room-id': 'id-partner' }) },
  ];
}

const EXPECTED = [
  ...['fan 100 bits', 'fan 100 bits', 'Anonymous 5 bits', 'pal 1 sub', 'pal 1 sub', 'rich 3 subs', 'rich 3 subs'],
  ...['Anonymous 2 subs', 'Anonymous 1 sub', 'lapsed 1 sub', 'raider 42 raiders'],
].sort();

test.each([
  ['chat alone', ['irc'], false],
  ['chat alone, with a bundle’s parts first', ['irc'], true],
  ['EventSub alone', ['events'], true],
  ['chat, then EventSub, then each again', ['irc', 'events', 'irc', 'events'], false],
  ['EventSub, then chat', ['events', 'irc'], true],
])('each cheer, subscription, bundle and raid counts once: %s', async (_, sources, reversed) => {
  const { stream, channel } = await world.show();
  const { irc, eventSub } = world.twitch;
  await stream.gm('PUT', '/boons', { boons: BOONS });
  if (sources.includes('events')) await world.twitch.signIn(stream, channel);
  await stream.configure({ channel });
  await stream.play('start');
  await eventually(() => expect(irc.joined(channel).length).toBe(1));
  const notices = reversed ? noticesIn(channel).reverse() : noticesIn(channel);
  for (const [i, source] of sources.entries()) {
    for (const { event } of notices) if (event && source === 'events') await eventSub.notify(channel, ...event);
    if (source !== 'irc') continue;
    irc.raw(channel, ...notices.map(({ line }) => line), privmsg(channel, channel, `!peril add End${i}`));
    await eventually(async () => expect(await stream.card(`End${i}`)).toBeDefined());
  }
  const { gifts } = await stream.gm('GET', '/gifts');
  expect(gifts.map(({ from, paid }) => `${from} ${paid}`).sort()).toEqual(EXPECTED);
  expect((await stream.state()).counters).toMatchObject({ bits: { value: 3 }, subs: { value: 7 }, raid: { value: 1 } });
  expect((await stream.view()).gifts.gaps).toEqual([]);
});

test('channel points by a socket: given, refunded when declined, fetched after a drop, and refused to a non-affiliate', async () => {
  const { stream, channel, source } = await world.show();
  const { eventSub, helix, sockets } = world.twitch;
  const boons = [{ name: 'Gold', kind: 'points', price: 500, command: 'counter {who} gold +1' }];
  await stream.play('start');
  await world.twitch.enterCode(stream, channel);
  await eventually(() => expect(eventSub.of(channel).length).toBe(2));
  helix.barred.add(channel);
  expect((await stream.gm('PUT', '/boons', { boons })).reply).toContain('does not let this channel use channel points');
  await eventually(async () =>
    expect([(await source('Twitch events')).state, (await source('Channel points')).state]).toEqual(['ok', 'failed']),
  );
  helix.barred.delete(channel);
  await stream.gm('POST', '/chat/check');
  const reward = helix.rewards.find((one) => one.channel === channel);
  const redemption = (id, user_input) => ({ id, user_name: 'Fan', user_input, reward });
  helix.redemptions.push(redemption('heard', 'Ana'), redemption('missed', 'Ana'), redemption('nameless', 'whoever'));
  await eventSub.notify(channel, 'redemption', helix.redemptions[0]);
  await eventually(() => expect(helix.settled.get('heard')).toBe('FULFILLED'));
  sockets.of(channel).client.terminate();
  await eventually(async () => expect((await stream.view()).gifts.count).toBe(1));
  await stream.gm('POST', '/gifts/nameless', { approve: false });
  await stream.gm('PUT', '/boons', { boons: [] });
  expect([
    Object.fromEntries(helix.settled),
    (await stream.card('Ana')).counters.gold.value,
    reward.is_enabled,
  ]).toEqual([{ heard: 'FULFILLED', missed: 'FULFILLED', nameless: 'CANCELED' }, 2, false]);
});

test('a reward or a refund that Twitch turns down is named, and holds up no other', async () => {
  const { stream, channel, source } = await world.show();
  const { eventSub, helix } = world.twitch;
  await world.twitch.signIn(stream, channel);
  helix.faults.push(
    [channel, 'custom_rewards', (c) => c.json({ data: [] })],
    [channel, 'custom_rewards', (c) => c.json({}, 400)],
  );
  const boons = ['Taken', 'Free'].map((name) => ({ name, kind: 'points', price: 1, command: '{who}' }));
  expect((await stream.gm('PUT', '/boons', { boons })).reply).toContain('would not make the reward Taken');
  await stream.gm('POST', '/chat/check');
  const reward = helix.rewards.find(({ title }) => title === 'Free');
  helix.faults.push([channel, 'redemptions', (c) => c.json({}, 403)]);
  for (const id of ['refused', 'next']) {
    await eventSub.notify(channel, 'redemption', { id, user_name: 'Fan', user_input: '', reward });
    await stream.gm('POST', `/gifts/${id}`, { approve: false });
  }
  await eventually(() => expect(helix.settled.get('next')).toBe('CANCELED'));
  expect((await source('Refunds')).detail).toContain('would not make a refund');
});
