import { expect, test } from 'vitest';
import { user } from '../support/client.ts';
import { eventually, inside, listen, newStream } from '../support/object.ts';

test('a socket is accepted for hibernation, is greeted with a full view, and has its pings answered', async () => {
  const stream = await newStream();
  const overlay = await listen(stream, stream.keys.overlay);
  expect(overlay.messages).toMatchObject([
    { v: 1, type: 'view', moments: [], view: { seq: 1, party: [{ name: 'Ana' }, {}, {}] } },
  ]);
  expect(await inside(stream, (_, state) => state.getWebSockets('overlay').length)).toBe(1);
  overlay.socket.send('ping');
  await eventually(() => expect(overlay.messages.at(-1)).toBe('pong'));
});

test('two overlays get one roll with one seed, and each has its own mute', async () => {
  const stream = await newStream();
  const second = await stream.issue({ role: 'overlay' });
  await stream.look({ muted: true });
  const overlays = [await listen(stream, stream.keys.overlay), await listen(stream, second.key)];
  await stream.play('Ana');
  await eventually(() => expect(overlays.map((overlay) => overlay.view().seq)).toEqual([2, 2]));
  const [one, other] = overlays.map(({ messages }) => messages.at(-1));
  expect([one.moments[0].kind, one.moments, one.view.look.muted, other.view.look.muted]).toEqual([
    'roll',
    other.moments,
    true,
    false,
  ]);
});

test('revoking a key closes its sockets and no others', async () => {
  const stream = await newStream();
  const second = await stream.issue({ role: 'gm' });
  const [kept, revoked] = [await listen(stream, stream.keys.gm), await listen(stream, second.key)];
  await stream.gm('DELETE', `/keys/${second.id}`);
  await eventually(() => expect(revoked.closed).toBe(4401));
  expect([kept.closed, (await listen(stream, second.key)).status]).toEqual([undefined, 401]);
  expect((await stream.gm('DELETE', `/keys/${kept.view().keys[0].id}`)).code).toBe('last_key');
});

test.each([true, false])(
  'G9 with “pause off air” %s, OBS stopping the broadcast pauses the clock or not',
  async (pauseOffAir) => {
    const stream = await newStream();
    await stream.configure({ pauseOffAir });
    const overlay = await listen(stream, stream.keys.overlay);
    overlay.socket.send('off air');
    overlay.socket.send('x'.repeat(16_385));
    await eventually(() => expect(overlay.closed).toBe(1009));
    expect((await stream.state()).paused).toBe(pauseOffAir);
  },
);

test('limits: 16 KB a socket message, 60 messages a minute, 20 pages a key, and the set number of watchers', async () => {
  const stream = await newStream();
  await stream.configure({ mostWatchers: 2 });
  const pages = [];
  for (let i = 0; i < 21; i++) pages.push(await listen(stream, stream.keys.overlay));
  expect(pages.slice(19)).toMatchObject([
    { status: 101 },
    { status: 429, reply: 'The limit is 20 pages on one link.' },
  ]);
  pages[0].socket.send('x'.repeat(16_384));
  for (let i = 0; i < 70; i++) pages[1].socket.send('x');
  await eventually(() => expect([pages[0].closed, pages[1].closed]).toEqual([undefined, 1008]));
  expect([await listen(stream), await listen(stream), await listen(stream)]).toMatchObject([
    { status: 101 },
    { status: 101 },
    { status: 429 },
  ]);
  expect([
    (await stream.configure({ mostWatchers: 2000 })).status,
    (await stream.configure({ mostWatchers: 2001 })).status,
  ]).toEqual([200, 400]);
});

test('on air, a bot says who is rolling, and status, players and watchers wait for the die', async () => {
  const stream = await newStream();
  await stream.configure({ streamDelaySeconds: 1 });
  const { key } = await stream.issue({ role: 'player', character: (await stream.card('Ana')).id });
  const [player, watcher] = [await listen(stream, key), await listen(stream)];
  await stream.play('start');
  expect(await stream.nightbot('Ana rolled 1')).toBe('🎲 Ana is rolling. Watch the stream!');
  expect(await stream.nightbot('heal Ana learning')).toBe(
    '🎲 Heard. The answer waits for the dice, so watch the stream!',
  );
  const seen = async () => [
    await stream.nightbot('status Ana'),
    (await stream.as(key, 'GET', '/view')).party[0].injuries.length,
    (await stream.gm('GET', '/watch')).party[0].injuries.length,
  ];
  expect(await seen()).toEqual(['🎲 Ana: unhurt, AP 3/3.', 0, 0]);
  expect((await stream.chat('status Ana')).reply).toBe('Ana: fitness injured, AP 3/3.');
  await eventually(() =>
    expect(player.view()).toMatchObject({ rolling: false, latest: expect.stringContaining('fitness injured') }),
  );
  await eventually(() => expect(watcher.view().party[0].injuries.length).toBe(1));
  expect(watcher.messages.at(-1).now - player.messages.at(-1).now).toBeGreaterThan(0);
  expect(await seen()).toEqual(['🎲 Ana: fitness injured, AP 3/3.', 1, 1]);
});

test('a player’s key acts for one character, and is not told the result early', async () => {
  const stream = await newStream();
  const [ana, bo] = (await stream.state()).party.map(({ id }) => id);
  const { key } = await stream.issue({ role: 'player', character: ana });
  const send = (verb, args, more) => stream.as(key, 'POST', '/commands', { verb, args, ...more });
  await stream.play('ask Ana', 'ask Bo');
  for (const refused of [
    send('peril', { who: [bo] }),
    send('peril', { who: 'all' }),
    send('undo', {}),
    send('peril', { who: [ana] }, { rolled: [1] }),
  ]) {
    expect((await refused).code).toBe('not_allowed');
  }
  expect((await send('peril', { who: [ana] })).reply).toBe('Ana is rolling. Watch the stream!');
});

test('rolls for fun have cooldowns and mutes, can be turned off, and overflow into one summary', async () => {
  const stream = await newStream();
  await stream.configure({ funRollsPerMinute: 2, muted: ['@Troll'] });
  const overlay = await listen(stream, stream.keys.overlay);
  const roll = async (login) => (await stream.chat('', { user: user(login) })).code;
  expect([await roll('a'), await roll('a'), await roll('troll'), await roll('b')]).toEqual([
    undefined,
    'cooldown',
    'muted',
    undefined,
  ]);
  await Promise.all([...'cdefg'].map(roll));
  await eventually(() =>
    expect(overlay.messages.slice(1)).toMatchObject([{ type: 'fun' }, { type: 'fun' }, { type: 'crowd', count: 5 }]),
  );
  await stream.configure({ funRolls: false });
  expect(await roll('h')).toBe('turned_off');
});

test('a test roll with no overlay open says so, and ticks nothing', async () => {
  const stream = await newStream();
  const tried = async () => [
    (await stream.gm('POST', '/overlay', { cue: 'demo' })).ok,
    (await stream.view()).milestones.includes('test'),
  ];
  expect(await tried()).toEqual([false, false]);
  await listen(stream, stream.keys.overlay);
  expect(await tried()).toEqual([true, true]);
});

test('a party laden with long injuries and a full queue greet an overlay in under 1 MB, with every injury counted', async () => {
  const stream = await newStream('custom');
  const row = { from: 1, to: 6, name: 'N'.repeat(80), effect: 'e'.repeat(600) };
  await stream.gm('PUT', '/table', { title: 'Long', dice: 'd6', rows: [row] });
  await stream.play('add Di, Ed, Flo, Gus, Hal, Ida, Jo, Kit, Lu', ...Array(30).fill('all'));
  await listen(stream, stream.keys.overlay);
  await stream.play(...Array(30).fill('rest 1d'));
  const [greeting] = (await listen(stream, stream.keys.overlay)).messages;
  const { badges, unlisted } = greeting.stage.turns.at(-1).view.party[0];
  expect([greeting.stage.turns.length > 25, badges.length + unlisted, greeting.view.party[0].injuries.length]).toEqual([
    true,
    30,
    30,
  ]);
  expect(JSON.stringify(greeting).length).toBeLessThan(2 ** 20);
});
