// Playing, and looking at the game.

import { commandIn } from '../../src/chat/clean.ts';
import { isOverlong, OVERLONG } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { chatSchema, checked, commandSchema, Problem, pageSchema } from '../../src/protocol/schemas.ts';
import { correctable, stateView } from '../../src/protocol/views.ts';
import { playerOf } from '../access/keys.ts';
import { recap } from '../game/history.ts';
import { characterIn, type Operations } from './endpoint.ts';

function apiId(id: string | null | undefined): string | undefined {
  return id ? `api ${id}` : undefined;
}

export const playOperations = {
  chat: {
    roles: ['gm'],
    run({ stream, body, now }) {
      const { text: line, id, user } = checked(chatSchema, body);
      const known = stream.hearing.recall(apiId(id));
      if (known) return known.answer;
      if (isOverlong(line)) return OVERLONG;
      const text = commandIn(line, stream.settings);
      if (text === null)
        return {
          ok: false,
          code: 'not_a_command',
          reply: `That is ordinary chat. A command starts with ${stream.settings.prefix}.`,
        };
      const spoken = { text, id: apiId(id), chatter: user ?? undefined, rights: 'rehearsal' } as const;
      return stream.hearing.answer(spoken, stream.hearing.actorOf(spoken), now).answer;
    },
  },
  command: {
    roles: ['gm', 'player'],
    run({ stream, body, now }, key) {
      const { id: given, ...command } = checked(commandSchema, body);
      const gm = key.role === 'gm';
      if (!gm) stream.keys.pace(key, now);
      const id = gm || !given ? apiId(given) : `${key.id} ${given}`;
      const known = stream.hearing.recall(id);
      const { answer, teaser } =
        known ?? stream.act(command, gm ? THE_GM : playerOf(key, stream.ledger.game.table), id, now);
      // A player learns the result when the die lands.
      return gm || !teaser ? answer : { ...answer, reply: teaser };
    },
  },
  state: {
    roles: ['gm', 'overlay'],
    run: ({ stream, now }) => stateView(stream.ledger.position, stream, now),
  },
  view: {
    roles: ['gm', 'overlay', 'player'],
    run: ({ stream, now }, key) => stream.audience.viewFor(key, now),
  },
  fields: {
    roles: ['gm'],
    run: ({ stream, params, now }) => ({
      fields: correctable(stream.ledger.game, characterIn(stream, params.character), now),
    }),
  },
  recap: {
    roles: ['gm'],
    run({ stream }) {
      const told = recap(stream);
      if (!told) throw new Problem(404, 'not_found', 'No show has ended yet, so there is no recap.');
      return told;
    },
  },
  log: {
    roles: ['gm'],
    run({ stream, params }) {
      const { before = Number.POSITIVE_INFINITY, limit } = checked(pageSchema, params);
      return stream.ledger.page(before, limit);
    },
  },
} satisfies Operations;
