import { expect, test } from 'vitest';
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
