import { inject } from 'vitest';

/** How many cases a property tries: a few in `npm test`, and many in `npm run test:long`. */
export const runs = (few, many) => (inject('long') ? many : few);
