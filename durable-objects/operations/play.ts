// Playing, and looking at the game.

import { commandIn } from '../../src/chat/clean.ts';
import { isOverlong, OVERLONG } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { chatSchema, checked, commandSchema, pageSchema } from '../../src/protocol/schemas.ts';
import { correctable, stateView } from '../../src/protocol/views.ts';
import { playerOf } from '../keyring.ts';
import { characterIn, type Operations } from './operation.ts';

function apiId(id: string | null | undefined): string | undefined {
  return id ? `api ${id}` : undefined;
}

export const playOperations = {
  chat: {
    roles: ['gm'],
    run({ stream, body, now }) {
      const { text: line, id, user } = checked(chatSchema, body);
      const known = id ? stream.store.answers.get(apiId(id) ?? '') : undefined;
      if (known) return known.answer;
      if (isOverlong(line)) return OVERLONG;
      const text = commandIn(line, stream.settings);
      if (text === null)
        return {
          ok: false,
          code: 'not_a_command',
          reply: `That is ordinary chat. A command starts with ${stream.settings.prefix}.`,
        };
      return stream.hearing.hear({ text, id: apiId(id), chatter: user ?? undefined, rights: 'rehearsal' }, now).answer;
    },
  },
  command: {
    roles: ['gm', 'player'],
    run({ stream, body, now }, key) {
      const { id: given, ...command } = checked(commandSchema, body);
      const gm = key.role === 'gm';
      if (!gm) stream.keys.pace(key, now);
      const id = gm || !given ? apiId(given) : `${key.id} ${given}`;
      const known = id === undefined ? undefined : stream.store.answers.get(id);
      const { answer, teaser } =
        known ?? stream.act(command, gm ? THE_GM : playerOf(key, stream.ledger.game.table), id, now);
      // A player learns the result when the die lands.
      return gm || !teaser ? answer : { ok: true, reply: teaser };
    },
  },
  state: {
    roles: ['gm', 'overlay'],
    run: ({ stream, now }) => stateView(stream.ledger.scene, stream, now),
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
  log: {
    roles: ['gm'],
    run({ stream, params }) {
      const { before = Number.POSITIVE_INFINITY, limit } = checked(pageSchema, params);
      return stream.ledger.page(before, limit);
    },
  },
} satisfies Operations;
