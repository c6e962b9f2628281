// V1 to V6, through a tool's link. test/server/gifts.test.ts has Twitch's own sources.
import { expect, test } from 'vitest';
import { clientOf, request } from '../support/client.ts';
import { worker } from '../support/object.ts';
import { pick, randomLine, seeded } from '../support/random-play.ts';
import { overSeeds, runs } from '../support/runs.ts';
import { simulate } from '../support/simulation.ts';

const boon = (name, price, command, more) => ({ name, kind: 'tool', price, command, ...more });
const GOLD = boon('Gold', 1, 'counter {who} gold +1');

function offering(ruleset, boons, lines, play) {
  return simulate(ruleset, async (world) => {
    const { stream } = world;
    await stream.play('add Ana, Sir Bo, Annika', 'start', ...lines);
    expect((await stream.gm('PUT', '/boons', { boons })).reply).toBe('Saved.');
    const { key } = await stream.issue({ role: 'tool' });
    let ids = 0;
    const gifts = async () => (await stream.gm('GET', '/gifts')).gifts;
    const give = async (amount, message, more) => {
      const { status, reply } = await stream.as(key, 'POST', '/gifts', {
        id: ++ids,
        from: 'Fan',
        amount,
        message,
        ...more,
      });
      return status === 200 ? (await gifts())[0] : reply;
    };
    const answer = ({ id }, approve, character) =>
      stream.gm('POST', `/gifts/${encodeURIComponent(id)}`, { approve, character });
    const gold = async (name) => (await stream.card(name)).counters.gold?.value ?? 0;
    return play({ ...world, key, gifts, give, answer, gold, overlay: await world.listen(stream.keys.overlay) });
  });
}

test('V2 a gift buys the dearest boon that it can, once, and one that buys nothing is listed', () =>
  offering(
    'custom',
    [boon('Gold', 5, GOLD.command), boon('Hoard', 20, 'counter {who} gold +10')],
    [],
    async ({ give, gold, bot }) => {
      const bought = [await give(19.99, 'Ana'), await give('$100.00', 'Ana'), await give('4,99 €', 'Ana')];
      expect([bought.map(({ boon, status }) => `${boon} ${status}`), await gold('Ana')]).toEqual([
        ['Gold given', 'Hoard given', 'null declined'],
        11,
      ]);
      expect(await give('1,000', 'Ana')).toContain('no mark between its thousands');
      expect(await bot('fan', 'boons')).toBe('🎲 Name a character as you give. Gold: 5 in tips · Hoard: 20 in tips.');
    },
  ));

test('V2 a goal fills on air, and carries on what is over', () =>
  offering(
    'custom',
    [boon('Doom', 0.3, 'counter doom +1', { goal: true })],
    [],
    async ({ give, stream, overlay, wait }) => {
      const after = async (amount) => {
        await give(amount);
        await wait(9000);
        return [(await stream.state()).counters.doom?.value, overlay.view().notices.at(-1).meter.value];
      };
      expect([await after(0.1), await after(0.2), await after(0.7)]).toEqual([
        [undefined, 0.1],
        [1, 0],
        [3, 0.1],
      ]);
    },
  ));

test.each([
  ['Cheer100 for ANA!!', 'Ana'],
  ['@sir bo’s potion', 'Sir Bo'],
  ['go (Ana)❤️', 'Ana'],
  ['anni', 'Annika'],
  ['Ana, Ana, Ana', 'Ana'],
  ['a banana and an anniversary', 'names nobody'],
  ['Ana or Annika', 'more than one'],
  [undefined, 'names nobody'],
])('V3 the message %s', (message, expected) =>
  offering('custom', [GOLD], [], async ({ give, gold }) => {
    const { status, reason } = await give(1, message);
    if (status === 'given') expect(await gold(expected)).toBe(1);
    else expect(reason).toContain(expected);
  }),
);

test('V3 V4 a gift waits for approval, an episode or the rules, and undo puts it back', () =>
  offering(
    'whirlwind',
    [boon('Point', 1, 'grant {who}'), { ...GOLD, price: 2, ask: true }],
    [],
    async ({ give, answer, gifts, stream, gold }) => {
      const [refused, asked] = [await give(1, 'Ana'), await give(2, 'Ana')];
      expect([refused.reason, asked.reason]).toEqual([
        expect.stringContaining('already has all'),
        'It needs your approval.',
      ]);
      expect([
        (await answer(refused, true)).ok,
        (await answer(asked, true, '1-2')).ok,
        (await answer(asked, true)).code,
      ]).toEqual([false, true, 'stale']);
      expect(await gold('Sir Bo')).toBe(1);
      await stream.play('undo', 'set Ana ap 1', 'end');
      expect((await give(1, 'Ana')).reason).toContain('no episode');
      await answer(refused, false);
      expect([(await gifts()).map(({ status }) => status), await gold('Sir Bo')]).toEqual([
        ['waiting', 'waiting', 'declined'],
        0,
      ]);
      await stream.gm('PUT', '/gifts/approval');
      expect([await gold('Sir Bo'), (await stream.card('Ana')).adventurePoints]).toEqual([1, 2]);
    },
  ));

test('V4 one id counts once from two tools, and two tools’ own numbering loses nothing', () =>
  offering('custom', [GOLD], [], async ({ give, stream, gold, forget }) => {
    const tool = async () => (await stream.issue({ role: 'tool' })).key;
    const [second, third] = [await tool(), await tool()];
    await give(1, 'Ana', { id: 7 });
    for (const [key, from] of [
      [second, 'Fan'],
      [third, 'Other'],
      [third, 'Other'],
    ]) {
      forget();
      await stream.as(key, 'POST', '/gifts', { id: '7', from, amount: 1, message: 'Ana' });
    }
    expect(await gold('Ana')).toBe(2);
  }));

test('V6 the giver is thanked on air and in the recap, unless anonymous or muted, and their message is nowhere', () =>
  offering('custom', [GOLD, boon('Doom', 9, 'counter doom +1', { goal: true })], [], async (world) => {
    const { give, stream, overlay, wait } = world;
    await world.signIn();
    await stream.configure({ muted: ['troll'] });
    for (const from of ['Fan', 'Fan', '@Troll', 'anonymous', null]) {
      await give(1, 'Ana zebra', { from });
      await wait(9000);
    }
    await give(0.5, 'zebra', { from: '*Pal*' });
    await stream.play('undo', 'end');
    await wait(60_000);
    const banners = overlay.messages().flatMap(({ moments = [] }) => moments);
    expect(banners.map(({ name }) => name)).toEqual(['Fan', 'Fan', ...Array(3).fill('A kind stranger')]);
    const recap = await stream.gm('GET', '/recap');
    expect([recap.helpers, recap.markdown.includes('- \\*Pal')]).toEqual([
      ['Fan: Gold ×2', 'A kind stranger: Gold ×2', '*Pal*: a share in Doom'],
      true,
    ]);
    expect(JSON.stringify([overlay.texts, world.said, await stream.gm('GET', '/watch/log'), recap])).not.toMatch(
      /troll/i,
    );
    expect(JSON.stringify([overlay.texts, world.said, await stream.gm('GET', '/export')])).not.toContain('zebra');
  }));

test.each([
  [[boon('Odd', 1, 'frobnicate {who}')], 'Odd: '],
  [[boon('Odd', 1, 'status')], 'changes nothing'],
  [[GOLD, { ...GOLD, price: 2 }], 'has that name'],
  [[GOLD, { ...GOLD, name: 'Twin' }], 'could not tell it from Gold'],
  [[{ ...GOLD, kind: 'bits', price: 1.5 }], 'whole number'],
  [Array(21).fill(GOLD), '20'],
])('V1 a bad list of boons is refused with its fault, and the old one stands (%#)', (boons, fault) =>
  offering('custom', [boon('Old', 1, '!peril Grant {Who}')], [], async ({ stream }) => {
    expect(await stream.gm('PUT', '/boons', { boons })).toMatchObject({
      status: 400,
      reply: expect.stringContaining(fault),
    });
    expect((await stream.gm('GET', '/boons')).boons).toMatchObject([{ command: 'Grant {who}' }]);
  }),
);

test.each(['whirlwind', 'old-school', 'death-saves', 'custom', 'cairn'])(
  'V1 every ready-made boon of %s can be offered',
  (ruleset) =>
    offering(ruleset, [], [], async ({ stream }) => {
      await stream.gm('POST', '/tables', {
        table: { title: 'Wild magic', dice: 'd2', rows: [{ from: 1, to: 2, name: 'Blue' }] },
      });
      const { ready } = (await stream.view()).gifts;
      const boons = ready.map((one, i) => ({ ...one, kind: 'bits', price: i + 1 }));
      expect([ready.length > 2, (await stream.gm('PUT', '/boons', { boons })).reply]).toEqual([true, 'Saved.']);
    }),
);

test('a hundred gifts in ten seconds keep a death waiting behind two turns at most, and all are given', () =>
  offering(
    'custom',
    [GOLD, boon('Dice', 2, 'roll {who} d6'), boon('Foe', 3, 'hit Orc 1d4')],
    ['foe Orc 999'],
    async ({ give, wait, stream, overlay, gifts, gold, forget }) => {
      for (let i = 0; i < 100; i++) {
        await give(1 + (i % 4 === 0 ? 2 : 0), 'Ana', { from: `Fan ${i}` });
        await wait(100);
      }
      await stream.play('dead Annika');
      const { turn, now } = overlay.messages().findLast(({ moments }) => moments?.[0]?.motif === 'death');
      expect([turn.startsAt - now < 2 * 8500, await gold('Ana')]).toEqual([true, 75]);
      forget();
      await wait(300_000);
      expect((await gifts()).filter(({ status }) => status !== 'given')).toEqual([]);
    },
  ));

test('the GM is told since when Twitch went unheard: through a stop, and when the free day ends chat', () =>
  offering('custom', [{ ...GOLD, kind: 'bits' }], [], async ({ stream, signIn, wait, stall, object }) => {
    const gaps = async () => (await stream.view()).gifts.gaps;
    const began = Date.now();
    await wait(60_000);
    expect(await gaps()).toEqual([{ from: began, to: null }]);
    await signIn();
    await wait(600_000);
    expect((await gaps()).map(({ to }) => to < began + 62_000)).toEqual([true]);
    const stopped = Date.now();
    stall(600_000, true);
    expect((await gaps())[1]).toEqual({ from: expect.closeTo(stopped, -5), to: Date.now() });
    await object.countChatter(80_000);
    const spent = Date.now();
    await wait(60_000);
    expect((await gaps())[2]).toEqual({ from: expect.closeTo(spent, -4), to: null });
  }));

test('V4 over random play, repeats and restarts, each gift counts once, or waits with a reason', async () => {
  const statuses = new Set();
  let file = null;
  await overSeeds(
    ['whirlwind', 'death-saves', 'daggerheart'],
    { seed: 20261229, numRuns: runs(1, 40) },
    (seed, ruleset) =>
      offering(
        ruleset,
        [boon('Gold', 1, 'counter gold +1'), boon('Chance', 2, 'grant {who}'), boon('Peril', 3, '{who}')],
        ['add Bo, Cy, Di'],
        async (world) => {
          const { stream, give, gifts, answer } = world;
          const random = seeded(seed);
          const sent = new Map();
          for (let i = 0; i < 80; i++) {
            const draw = random();
            const id = Math.floor(random() * 40);
            if (!sent.has(id) && draw < 0.4)
              sent.set(id, [pick(random, [1, 1, 2, 3]), pick(random, ['Ana', 'Cy', 'hello'])]);
            if (draw < 0.4) await give(...sent.get(id), { id });
            else if (draw < 0.55) await answer({ id }, random() < 0.8, pick(random, [undefined, '1-1']));
            else if (draw < 0.65) await stream.chat('undo');
            else if (draw < 0.75) world.stall(pick(random, [0, 60_000]), true);
            else await stream.chat(randomLine(random, ruleset));
            await world.wait(pick(random, [0, 500, 5000]));
          }
          await world.wait(600_000);
          const all = await gifts();
          const { status, ...exported } = await stream.gm('GET', '/export');
          const undone = exported.log.flatMap(({ events }) => events.map(({ target }) => target));
          const standing = exported.log.filter(({ n, by }) => by === 'Fan’s gift' && !undone.includes(n));
          const given = all.filter(({ status }) => status === 'given');
          expect(all.map(({ id }) => Number(id)).reverse()).toEqual([...sent.keys()]);
          expect([standing.length, (await stream.state()).counters.gold?.value ?? 0]).toEqual([
            given.length,
            given.filter(({ boon }) => boon === 'Gold').length,
          ]);
          const waiting = all.filter(({ status }) => status === 'waiting');
          expect([
            (await stream.view()).gifts.count,
            waiting.filter(({ reason }) => !reason || reason.includes('turn on stage')),
          ]).toEqual([waiting.length, []]);
          for (const { status } of all) statuses.add(status);
          file = { exported, all };
        },
      ),
  );
  expect(statuses.size).toBe(3);
  const copy = clientOf(worker, await request(worker, worker.setupKey, 'POST', '/api/streams/import', file.exported));
  expect([(await copy.gm('GET', '/gifts')).gifts, (await copy.gm('GET', '/boons')).boons.length]).toEqual([
    file.all,
    3,
  ]);
});

test('the rewards and claims of storage format 3 become boons and gifts', () =>
  offering('whirlwind', [], ['set Ana ap 0'], async ({ stream, sql, forget, gifts }) => {
    const offered = {
      peril: { twitchId: 'a', title: 'Send a character to peril', cost: 9, on: false },
      point: { twitchId: 'b', title: 'Grant an adventure point', cost: 500, on: true },
    };
    const waiting = [
      { id: 'r', rewardId: 'b', viewer: 'Fan', label: 'Grant?', command: { verb: 'grant', args: { who: '1-1' } } },
    ];
    sql.exec("INSERT OR REPLACE INTO documents VALUES ('rewards', ?)", JSON.stringify({ offered, waiting, owed: [] }));
    forget();
    expect((await stream.view()).chat).toMatchObject({
      rewards: [
        { id: 'peril', cost: 9, on: false },
        { id: 'point', cost: 500, on: true },
      ],
      redemptions: [{ id: 'r', viewer: 'Fan', label: 'Grant Ana an adventure point?' }],
    });
    expect((await stream.gm('POST', '/redemptions/r', { approve: true })).reply).toContain('Ana gains');
    forget();
    expect(await gifts()).toMatchObject([{ id: 'r', status: 'given' }]);
  }));

test('V3 a gift that is still in line when the episode ends waits for the GM', () =>
  offering('custom', [boon('Peril', 1, '{who} rolled 20')], [], async ({ give, gifts, stream, wait }) => {
    for (let i = 0; i < 3; i++) await give(1, 'Ana');
    await stream.play('end');
    await wait(60_000);
    expect((await gifts()).map(({ reason }) => reason)).toEqual(['Play stopped before its turn came.', '', '']);
  }));

test('G3 a deadline that one boon brings on is settled before the next boon of the same tap', () =>
  simulate('whirlwind', async ({ stream, wait }) => {
    const boons = ['resume', 'counter gold +1'].map((command, i) => ({
      name: `B${i}`,
      kind: 'tool',
      price: i + 1,
      command,
    }));
    await stream.play('add Ana', 'Ana rolled 6', 'dying Ana');
    await wait(660_000);
    await stream.play('undo');
    await stream.gm('PUT', '/boons', { boons });
    for (const amount of [1, 2]) await stream.gm('POST', '/gifts', { id: amount, from: 'Fan', amount });
    await stream.gm('PUT', '/gifts/approval');
    const { log } = await stream.gm('GET', '/export');
    expect(log.slice(-3).map(({ cause }) => cause)).toEqual(['command', 'clock', 'command']);
  }));
