import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../support/runs.ts';
import { simulate } from '../support/simulation.ts';

const HOUR = 3_600_000;

test('whatever this stream and others spend, and however often it sleeps, chat is let go with a fifth of the day left', async () => {
  const bursts = fc.array(fc.tuple(fc.integer({ min: 1, max: 2000 }), fc.nat(1500), fc.boolean()), { minLength: 1 });
  const check = (pattern) =>
    simulate('whirlwind', async ({ stream, object, directory, wait, forget }) => {
      const seen = new Map();
      let spent = 0;
      for (let n = 0; seen.size < 3 && spent < 100_000; n++) {
        const [own, others, sleeps] = pattern[n % pattern.length];
        object.countChatter(own + 250);
        await directory.spend(others);
        const [warning] = (await stream.view()).warnings;
        spent += own + 250 + others + 2;
        if (warning && !seen.has(warning)) seen.set(warning, spent);
        await wait(10_000);
        if (sleeps) forget();
      }
      const [half, noWatchers, noChat] = seen.values();
      expect([half > 49_000, half < noWatchers, noChat <= 80_000], String([...seen.values()])).toEqual([
        true,
        true,
        true,
      ]);
    });
  await fc.assert(fc.asyncProperty(bursts, check), { seed: 20261226, numRuns: runs(5, 100) });
});

test('with the watch page closed the table plays on, and at 00:00 UTC it opens again', () =>
  simulate('whirlwind', async ({ stream, object, wait, watch, listen }) => {
    const gm = await listen(stream.keys.gm);
    object.countChatter(66_000);
    await stream.play('add Ana');
    await wait(24 * HOUR - 1000);
    expect([(await watch()).code, gm.view().warnings]).toEqual([
      'closed_today',
      [expect.stringContaining('is closed')],
    ]);
    await wait(2000);
    expect([gm.view().warnings, (await watch()).party.length]).toEqual([[], 1]);
  }));
