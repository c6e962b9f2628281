import { expect, test } from 'vitest';
import { newKeySchema } from '../../src/protocol/schemas.ts';
import { ruleSets } from '../../src/rules/registry.ts';
import { simulate } from '../support/simulation.ts';

const send = (stream, verb, args, seen) => stream.gm('POST', '/commands', { verb, args, seen });

test('a sacrifice for a roll that has since been passed is refused, and kills nobody', () =>
  simulate('whirlwind', async ({ stream }) => {
    await stream.play('add Ana, Cy', 'Cy rolled 6', 'marked Cy', 'check Ana fitness dc 8 rolled 1 5');
    const { scene } = (await stream.view()).seen;
    await stream.play('reroll Ana rolled 6');
    expect(await send(stream, 'sacrifice', { who: '1-2' }, { scene })).toMatchObject({
      code: 'stale',
      reply: 'That decision has been settled since you looked, so nothing was done.',
    });
    expect((await stream.card('Cy')).status).toBe('active');
  }));

test('a command is refused by name if its own character has changed, and not for another’s or for added time', () =>
  simulate('whirlwind', async ({ stream }) => {
    await stream.play('add Ana, Bo', 'Ana rolled 6', 'dying Ana');
    const { seen } = await stream.view();
    await stream.play('Bo rolled 1', 'extend Ana 1m');
    expect((await send(stream, 'peril', { who: ['1-2'] }, { '1-2': seen['1-2'] })).reply).toMatch(/^Bo has changed/);
    expect((await send(stream, 'stabilize', { who: '1-1' }, { '1-1': seen['1-1'] })).ok).toBe(true);
  }));

test('the GM’s view has each result with its faces, the clock’s coin included', () =>
  simulate('whirlwind', async ({ stream, wait }) => {
    await stream.play('add Ana, Bo', 'Ana Bo rolled 6 2', 'dying Ana');
    await wait(600_000);
    expect((await stream.view()).results.slice(0, 3)).toMatchObject([
      { cause: 'clock', dice: [{ who: 'Ana', coin: true }] },
      { dice: [] },
      {
        dice: [
          { who: 'Ana', face: 6 },
          { who: 'Bo', face: 2 },
        ],
      },
    ]);
  }));

test('G4 with table dice on, the coin at 0:00 waits for the GM’s own', () =>
  simulate('whirlwind', async ({ stream, wait }) => {
    await stream.configure({ tableDice: true });
    await stream.play('add Ana', 'Ana rolled 6', 'dying Ana');
    await wait(700_000);
    expect(await stream.card('Ana')).toMatchObject({ status: 'dying', remainingMs: 0 });
  }));

async function deckOf({ stream, server, wait }) {
  const { keys } = await stream.gm('POST', '/keys/set', { role: 'button' });
  return async (name) => {
    await wait(2000);
    const { key } = keys.find((one) => one.name.startsWith(name));
    return (await server.fetch(`/button/${stream.id}/${key}`)).json();
  };
}

test('a button for whoever is dying acts on one, and is refused for none or two', () =>
  simulate('whirlwind', async (world) => {
    const { stream } = world;
    const press = await deckOf(world);
    await stream.play('add Ana, Bo', 'Ana Bo rolled 6 6');
    expect((await press('Stabilize')).reply).toContain('Nobody is dying');
    expect((await press('Dying')).reply).toContain('could be Ana or Bo');
    await stream.play('marked Bo');
    expect([(await press('Dying')).reply, (await press('Stabilize')).reply]).toEqual([
      expect.stringContaining('Ana is dying'),
      expect.stringContaining('Ana is stabilized'),
    ]);
  }));

test('the buttons that switch something go both ways, and showing the overlay leaves a hidden source hidden', () =>
  simulate('whirlwind', async (world) => {
    const { stream } = world;
    const press = await deckOf(world);
    const { key } = await stream.issue({ role: 'overlay' });
    await stream.look({ hidden: true });
    const after = async (name) => {
      await press(name);
      const views = await Promise.all([stream.keys.overlay, key].map((one) => stream.as(one, 'GET', '/view')));
      return [views[0].paused, ...views.map(({ look }) => look.hidden)];
    };
    expect([await after('Hide'), await after('Pause'), await after('Hide'), await after('Pause')]).toEqual([
      [false, true, true],
      [true, true, true],
      [true, true, false],
      [false, true, false],
    ]);
  }));

test.each(ruleSets.map(({ id }) => id))('%s: the set of buttons is made once, and its keys fit an export', (id) =>
  simulate(id, async ({ stream }) => {
    const make = () => stream.gm('POST', '/keys/set', { role: 'button' });
    const { keys } = await make();
    expect([(await make()).keys, keys.length > 4]).toEqual([keys, true]);
    for (const page of (await stream.gm('GET', '/export')).stream.pages) newKeySchema.parse(page);
  }),
);
