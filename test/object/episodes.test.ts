import { expect, test } from 'vitest';
import { clientOf, request, user } from '../support/client.ts';
import { worker } from '../support/object.ts';
import { simulate } from '../support/simulation.ts';

const listed = async (stream) =>
  (await stream.gm('GET', '/episodes')).episodes.map(({ number, title }) => `${number}${title}`);

test.each([
  ['a title', ({ stream }) => stream.gm('PATCH', '/episodes/1', { title: 'Quiet' })],
  ['a roll', ({ stream }) => stream.play('roll d6')],
  ['a chapter', ({ stream }) => stream.play('chapter Camp')],
  ['ten minutes', ({ wait }) => wait(600_000)],
])('G14 an episode with nothing in it but %s is kept', (_, play) =>
  simulate('whirlwind', async (world) => {
    await world.stream.play('start');
    await play(world);
    expect([(await world.stream.chat('end')).reply, await listed(world.stream)]).toEqual([
      'The episode is over. The clock is paused.',
      [expect.stringMatching(/^1/)],
    ]);
  }),
);

test('G14 the GM and a webhook hear that an empty episode is not kept, and Discord hears nothing', () =>
  simulate('whirlwind', async ({ stream, wait, delivered }) => {
    for (const kind of ['json', 'discord'])
      await stream.gm('POST', '/webhooks', { kind, url: `https://${kind}.test/` });
    await stream.play('start', 'end');
    await wait(5000);
    expect([(await stream.view()).results[0].text, await listed(stream), delivered.map(({ text }) => text)]).toEqual([
      expect.stringContaining('so it is not kept'),
      [],
      [expect.stringMatching(/json.+episode.started/), expect.stringMatching(/json.+episode.ended.+"kept":false/)],
    ]);
  }));

test('G14 the latest episode can be deleted or joined to the one before, and an import keeps it so', async () => {
  const read = async (stream) => [
    await listed(stream),
    (await stream.gm('GET', '/recap')).lastTime,
    (await stream.gm('GET', '/characters/1-2/history')).lines.map(({ when }) => when),
  ];
  const { file, shown } = await simulate('whirlwind', async ({ stream }) => {
    await stream.play('add Ana, Bo', 'start', 'dead Ana', 'end', 'start', 'add Cy');
    for (const [method, route] of [
      ['DELETE', '/episodes/2'],
      ['DELETE', '/episodes/1'],
      ['POST', '/episodes/1/join'],
    ])
      expect((await stream.gm(method, route)).code).toBe('not_now');
    await stream.play('end', 'undo');
    await stream.gm('DELETE', '/episodes/2');
    expect([await listed(stream), (await stream.gm('GET', '/log')).lines.length]).toEqual([['1'], 8]);
    await stream.play('start', 'dead Bo', 'end');
    await stream.gm('PATCH', '/episodes/2', { title: ' The Ford' });
    await stream.gm('POST', '/episodes/2/join');
    await stream.play('start', 'revive Bo', 'end');
    await stream.gm('DELETE', '/episodes/2');
    const { status, ...file } = await stream.gm('GET', '/export');
    return { file, shown: await read(stream) };
  });
  expect(shown).toEqual([
    ['1The Ford'],
    ['Ana is dead.', 'Bo died, and was brought back.'],
    ['After episode 1', 'Episode 1: The Ford', 'Before the first episode'],
  ]);
  const copy = await request(worker, worker.setupKey, 'POST', '/api/streams/import', file);
  expect(await read(clientOf(worker, copy))).toEqual(shown);
});

test('G12 deaths that were undone or reversed never crowd out one that stands, in the fallen or the recap', () =>
  simulate('whirlwind', async ({ stream }) => {
    await stream.play('add Ana, Bo', 'start', 'dead Ana');
    for (let i = 0; i < 101; i++) await stream.play('dead Bo', 'undo', 'dead Bo', 'revive Bo');
    expect((await stream.gm('GET', '/fallen')).fallen).toMatchObject([{ name: 'Ana' }]);
    await stream.play('add C, D, E, F, G, H, I, J, K, L');
    for (let i = 0; i < 40; i++) await stream.play(`all rolled ${'1 '.repeat(11)}`, 'refresh');
    const { summary, moments } = await stream.gm('GET', '/episodes/1/recap');
    expect([summary, moments[0].text]).toEqual([expect.stringContaining('only its deaths'), 'Ana is dead.']);
  }));

test('a fallen character’s portrait outlasts their removal, undo’s reach and another’s portrait', () =>
  simulate('whirlwind', async ({ stream, server }) => {
    const portray = (id) => stream.gm('PATCH', `/characters/${id}`, { portrait: 'data:image/png;base64,AAAA' });
    await stream.play('add Ana, Bo', 'dead Ana');
    await portray('1-1');
    await stream.play('remove Ana');
    for (let i = 0; i < 26; i++) await stream.play('away Bo', 'back Bo');
    await portray('1-2');
    const { portrait } = await stream.gm('GET', '/characters/1-1/history');
    expect((await server.fetch(portrait)).headers.get('Content-Type')).toBe('image/png');
  }));

test('an episode’s chapters do not give away a later episode’s revival', () =>
  simulate('whirlwind', async ({ stream }) => {
    await stream.play('add Ana', 'start', 'dead Ana', 'end', 'start', 'revive Ana');
    expect((await stream.gm('GET', '/episodes/1/recap')).chapters).toBe('0:00 The show begins. Ana is dead');
  }));

test('G14 reopening brings back a reroll and a suggested injury that the end let go', async () => {
  const offered = async (stream) => JSON.stringify((await stream.view()).moves).match(/"reroll"|"go"/) !== null;
  for (const [ruleset, line] of [
    ['whirlwind', 'Ana rolled 1'],
    ['death-saves', 'down Ana'],
  ])
    await simulate(ruleset, async ({ stream, forget }) => {
      await stream.gm('POST', '/commands', { verb: 'options', args: { changes: { injuryAtZero: true } } });
      await stream.play('add Ana', 'start', line, 'end');
      const atEnd = await offered(stream);
      forget();
      await stream.play('start', 'reopen');
      expect([atEnd, await offered(stream)]).toEqual([false, true]);
    });
});

test('G6 chat’s calls are back when Dying is undone and chosen again, but not long afterwards', () =>
  simulate('whirlwind', async ({ stream, wait }) => {
    const votes = async () => (await stream.view()).polls[0].votes;
    await stream.play('add Ana', 'pause', 'Ana rolled 6', 'dying Ana');
    await stream.chat('heads', { user: user('ivy') });
    await stream.play('undo', 'dying Ana');
    expect(await votes()).toEqual([1, 0]);
    await stream.play('undo');
    await wait(600_000);
    await stream.play('dying Ana');
    expect(await votes()).toEqual([0, 0]);
  }));

test('a webhook behind a stream delay hears of twelve coins, all that they bring, and the recap', () =>
  simulate('whirlwind', async ({ stream, wait, delivered }) => {
    const party = [...'ABCDEFGHIJKL'];
    await stream.gm('POST', '/webhooks', { kind: 'json', url: 'https://json.test/' });
    await stream.play(
      `add ${party}`,
      'start',
      `all rolled ${'6 '.repeat(12)}`,
      ...party.map((name) => `dying ${name}`),
    );
    await stream.play(...party.map((name) => `flip ${name} rolled heads`), 'end');
    await wait(120_000);
    expect([delivered.length, delivered.at(-1).text]).toEqual([2 + 4 * 12, expect.stringContaining('episode.ended')]);
  }));
