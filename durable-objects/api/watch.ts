// What anyone may ask, with no key. All of it stops at what the audience has seen.
import { checked, pageSchema, rollsSchema } from '../../src/protocol/schemas.ts';
import type { Operations } from './endpoint.ts';

const ROLLS_A_PAGE = 1000;

export const watchOperations = {
  watch: {
    open: 'public',
    answer: ({ stream, now }) => stream.audience.viewFor(undefined, now),
  },
  watchLog: {
    open: 'public',
    answer({ stream, params }) {
      const { before = Number.POSITIVE_INFINITY, limit } = checked(pageSchema, params);
      return stream.ledger.page(before, limit, stream.audience.publicPosition.game.entries);
    },
  },
  watchRolls: {
    open: 'public',
    answer({ stream, params }) {
      const { from } = checked(rollsSchema, params);
      const end = stream.audience.publicPosition.chain.rolls + 1;
      const to = Math.min(end, from + ROLLS_A_PAGE);
      return { rolls: stream.store.rolls.slice(from, to), next: to < end ? to : null };
    },
  },
} satisfies Operations;
