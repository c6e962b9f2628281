import { expect, test } from 'vitest';
import { eventually, live } from '../support/live.ts';
import { privmsg } from '../support/twitch/index.ts';

const world = live();

async function listening() {
  const show = await world.show();
  const { irc } = world.twitch;
  const joined = () => eventually(() => expect(irc.joined(show.channel).length).toBe(1), 60_000);
  await show.stream.configure({
    channel: `https://www.twitch.tv/${show.channel.toUpperCase()}?ref=x`,
    streamDelaySeconds: 0,
  });
  await show.stream.play('start');
  await joined();
  const say = (...lines) =>
    irc.raw(show.channel, ...lines.map(([login, text, tags]) => privmsg(show.channel, login, text, tags)));
  return { ...show, irc, joined, say };
}

test('with only a channel’s name, a line among several in one frame throws a die on the overlay', async () => {
  const { channel, overlay, say, source } = await listening();
  say(['fan', 'RECONNECT is a word'], [channel, '@fan !peril Ana \u034f'], ['fan', 'hello']);
  await eventually(() => expect(overlay.moments()[0]).toMatchObject({ kind: 'roll', throws: [{ name: 'Ana' }] }));
  expect(await source('Twitch chat')).toMatchObject({ state: 'ok', detail: `Listening to ${channel}.` });
});

test('rights come from ids and badges, and a partner channel’s lines are ignored', async () => {
  const { stream, channel, say } = await listening();
  await stream.configure({ moderatorsAreGms: true });
  say(
    ['guest', '!peril add Guest', { badges: 'moderator/1', 'source-room-id': 'id-partner' }],
    ['troll', '!peril add Troll', { 'display-name': channel, 'source-badges': 'broadcaster/1' }],
    [channel, '!peril add Reward', { 'custom-reward-id': 'r1' }],
    [channel, '!peril add Owner', { 'display-name': 'テスト', 'source-room-id': `id-${channel}` }],
    ['lead', '!peril add Lead', { badges: 'subscriber/3,lead_moderator/1' }],
  );
  await eventually(async () =>
    expect((await stream.state()).party.slice(3).map(({ name }) => name)).toEqual(['Owner', 'Lead']),
  );
});

test('a line that IRC repeats acts once, and the same words typed twice act twice', async () => {
  const { channel, say, seq, stream } = await listening();
  const before = await seq();
  say(
    [channel, '!peril skip 1s', { id: 'a' }],
    [channel, '!peril skip 1s', { id: 'a' }],
    [channel, '!peril skip 1s', { id: 'b' }],
    [channel, '!peril pause'],
  );
  await eventually(async () => expect((await stream.state()).paused).toBe(true));
  expect(await seq()).toBe(before + 3);
});

test('a GM’s refusal is a note on the overlay, and the GM page says what was heard and why', async () => {
  const { stream, channel, overlay, say } = await listening();
  say(['fan', '!peril undo'], [channel, '!stabilize Ana']);
  await eventually(() =>
    expect(overlay.messages.filter(({ type }) => type === 'note')).toMatchObject([
      { to: channel, answer: { ok: false } },
    ]),
  );
  expect((await stream.view()).chat.lines).toMatchObject([
    { source: 'Twitch chat', role: 'gm', text: 'stabilize Ana', reply: expect.stringContaining('not dying') },
    { name: 'fan', role: 'viewer', code: 'not_allowed' },
  ]);
});

test('it answers PING, returns after RECONNECT and after a close, and lets go when the show ends', async () => {
  const { stream, channel, irc, joined, source } = await listening();
  irc.raw(channel, 'PING :are-you-there');
  await eventually(() => expect(irc.received).toContain('PONG :are-you-there'));
  for (const end of [() => irc.raw(channel, ':tmi.twitch.tv RECONNECT'), (old) => old.terminate()]) {
    const [old] = irc.joined(channel);
    end(old);
    await eventually(() => expect(irc.joined(channel)).not.toContain(old));
    await joined();
  }
  await stream.play('end');
  await eventually(() => expect(irc.joined(channel)).toEqual([]));
  expect((await source('Twitch chat')).state).toBe('idle');
});

test.concurrent.each([
  ['nobody_here', 'Twitch has no channel called nobody_here'],
  ['suspended', 'Twitch has suspended suspended'],
])('the channel %s is reported', async (channel, detail) => {
  const { stream, source } = await world.show();
  await stream.configure({ channel });
  await eventually(async () =>
    expect(await source('Twitch chat')).toMatchObject({ state: 'failed', detail: expect.stringContaining(detail) }),
  );
});

test.concurrent('a link that has gone silent is noticed and replaced', async () => {
  const { stream, channel, irc, joined } = await listening();
  irc.deaf.add(irc.joined(channel)[0]);
  await stream.gm('POST', '/chat/check');
  expect(irc.joined(channel)).toEqual([]);
  await joined();
});

test('after a restart the alarm rejoins chat, with no request to prompt it', async () => {
  const { channel, irc, joined, say, stream } = await listening();
  await world.peril.kill();
  await eventually(() => expect(irc.joined(channel)).toEqual([]));
  await world.peril.start();
  await joined();
  say([channel, '!peril Ana rolled 2']);
  await eventually(async () => expect((await stream.card('Ana')).injuries).toMatchObject([{ kind: 'dexterity' }]));
});

test('a second line that a bot brings first, having missed the first, is not lost', async () => {
  const { stream, channel, say, seq } = await listening();
  const before = await seq();
  say([channel, '!peril skip 1s', { id: 'first' }]);
  await eventually(async () => expect(await seq()).toBe(before + 1));
  await world.peril.fetch(
    `/bot/${stream.id}/${stream.keys.bot}/streamelements?id=id-${channel}&user=${channel}&level=1500&mid=second&q=skip+1s`,
  );
  say([channel, '!peril skip 1s', { id: 'second' }]);
  await eventually(async () => expect(await seq()).toBe(before + 2));
});
