import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../support/runs.ts';
import { simulate } from '../support/simulation.ts';

const MINUTE = 60_000;

const withAnaDying = (opening, play) =>
  simulate('whirlwind', async (world) => {
    await world.stream.play('add Ana, Bo', ...opening, 'Ana rolled 6', 'dying Ana');
    await play(world);
  });

test('G13 however long Peril is stopped during a show, nobody dies of it, and the GM is told', async () => {
  const stalls = fc.tuple(
    fc.nat(10 * MINUTE - 1),
    fc.integer({ min: 25_001, max: 200 * MINUTE }),
    fc.boolean(),
    fc.boolean(),
  );
  const check = ([ranMs, stoppedMs, restart, alarmFirst]) =>
    withAnaDying(['start'], async ({ stream, wait, stall }) => {
      await wait(ranMs);
      stall(stoppedMs, restart);
      if (alarmFirst) await wait(1);
      const { paused, party, pausedBecause } = await stream.view();
      expect([paused, party[0].status, pausedBecause]).toEqual([
        true,
        'dying',
        expect.stringContaining('was not running'),
      ]);
      const givenBack = party[0].remainingMs - (10 * MINUTE - ranMs);
      expect([givenBack >= 0, givenBack <= 5000]).toEqual([true, true]);
      await stream.play('resume');
      await wait(party[0].remainingMs);
      const after = await stream.view();
      expect([after.party[0].status === 'dying', after.pausedBecause]).toEqual([false, null]);
    });
  await fc.assert(fc.asyncProperty(stalls, check), { seed: 20261226, numRuns: runs(8, 200) });
});

test('G13 a stop of 20 seconds is played through, and its coin waits on stage for the overlay’s return', () =>
  withAnaDying(['start', 'set dying 20s'], async ({ stream, wait, stall, listen }) => {
    await listen(stream.keys.overlay);
    await wait(12_000);
    stall(20_000, true);
    await wait(1000);
    const [{ view, stage }] = (await listen(stream.keys.overlay)).messages();
    expect([view.paused, stage.view.party[0].status, stage.turns[0].moments[0].kind]).toEqual([false, 'dying', 'coin']);
  }));

test('G13 a deadline that falls before the next beat counts as a late wake too', () =>
  withAnaDying(['start', 'set dying 1s'], async ({ stream, stall }) => {
    stall(23_000, true);
    expect(await stream.state()).toMatchObject({ paused: true, party: [{ status: 'dying' }, {}] });
  }));

test('G13 G3 with no show on, a late wake takes the deadlines on the way', () =>
  withAnaDying([], async ({ stream, stall }) => {
    stall(11 * MINUTE, true);
    expect((await stream.gm('GET', '/log')).lines[0].text).toContain('The coin shows');
  }));

test('G9 a show that nobody ends lapses after four hours, before any later coin', () =>
  withAnaDying(['start', 'set dying 5h'], async ({ stream, wait }) => {
    await wait(360 * MINUTE);
    expect(await stream.state()).toMatchObject({
      show: 'off',
      paused: true,
      party: [{ status: 'dying', remainingMs: 60 * MINUTE }, {}],
    });
  }));
