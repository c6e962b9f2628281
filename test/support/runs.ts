import fc from 'fast-check';
import { inject } from 'vitest';

/** How many cases a property tries: a few in `npm test`, and many in `npm run test:long`. */
export const runs = (few, many) => (inject('long') ? many : few);

/** Holds `check` over seeds, for each of these rule sets in turn, and for each at least once. */
export function overSeeds(ruleSets, { seed, numRuns }, check) {
  let run = 0;
  const property = fc.asyncProperty(fc.noShrink(fc.integer()), (one) => check(one, ruleSets[run++ % ruleSets.length]));
  return fc.assert(property, { seed, numRuns: Math.max(ruleSets.length, numRuns * Math.min(2, ruleSets.length)) });
}
