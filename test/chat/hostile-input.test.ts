import fc from 'fast-check';
import { expect, test } from 'vitest';
import { READERS } from '../support/hostile-input.ts';
import { rendered } from '../support/render.ts';
import { runs } from '../support/runs.ts';

const numRuns = runs(2000, 100_000);

test.each(Object.keys(READERS))('the %s reader answers seeded nonsense, and throws on none', (name) => {
  const { inputs, read } = READERS[name];
  const answers = { taken: 0, refused: 0 };
  const answered = (input) => {
    const { ok, reply } = rendered(read(input));
    answers[ok ? 'taken' : 'refused']++;
    return ok || (reply.length > 10 && !/undefined|NaN|\[object/.test(reply));
  };
  fc.assert(fc.property(inputs, answered), { seed: 20261225, numRuns });
  expect(Math.min(answers.taken, answers.refused)).toBeGreaterThan(numRuns / 200);
});
