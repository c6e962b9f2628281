// What anyone may ask, with no key.
import type { Operations } from './operation.ts';

export const watchOperations = {
  watch: {
    open: 'public',
    answer: ({ stream, now }) => stream.audience.viewFor(undefined, now),
  },
} satisfies Operations;
