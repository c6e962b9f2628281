// What the GM does to the overlay that is no part of the game.

import { appearanceSchema, checked, cueSchema, Problem } from '../../src/protocol/schemas.ts';
import type { Staged } from '../../src/protocol/wire.ts';
import { rulebook } from '../../src/rules/registry.ts';
import { encode } from '../delivery/sockets.ts';
import { lastTime } from '../game/history.ts';
import { looseDice } from '../random.ts';
import type { Stream } from '../stream.ts';
import { characterIn, type Operations } from './endpoint.ts';

function demonstration({ ledger }: Stream): Staged[] {
  const { table } = ledger.game;
  const rules = rulebook.rulesOf(table);
  const roll = looseDice();
  const throws = [{ name: 'Nobody', ...rules.rollForFun(table, roll) }];
  return [{ kind: 'roll', motif: 'roll', ...rules.stakes(table), title: 'Only a test', throws, seed: roll(1_000_000) }];
}

const STAGINGS = {
  demo: demonstration,
  replay: ({ ledger }: Stream): Staged[] => ledger.staged,
  'last-time': lastTime,
};

const DONE = {
  'last-time': 'Showing what happened last time.',
  replay: 'Replaying the last moment.',
  demo: 'Playing a test roll. It harms nobody.',
  reload: 'Reloading.',
  sound: 'Playing the sounds.',
};

export const overlayOperations = {
  cue: {
    roles: ['gm'],
    run({ stream, body, now }) {
      const { cue, key } = checked(cueSchema, body);
      if (key !== undefined && stream.keys.require(key).role !== 'overlay')
        throw new Problem(400, 'bad_request', 'That key is not an overlay’s.');
      const moments = cue === 'reload' || cue === 'sound' ? undefined : STAGINGS[cue](stream);
      if (moments?.length === 0)
        return { ok: false, code: 'not_now', reply: 'There is nothing to show yet. Try a test roll.' };
      stream.sockets.tell(key ?? 'overlay', () => encode(moments ? { type: 'replay', moments } : { type: cue }, now));
      if (cue === 'demo') stream.reach('test', now);
      return { ok: true, reply: DONE[cue] };
    },
  },
  likeness: {
    roles: ['gm'],
    run({ stream, params, body, now }) {
      const { id, name } = characterIn(stream, params.character);
      const { colour, portrait } = checked(appearanceSchema, body);
      stream.likenesses.change(stream.ledger.game, id, colour, portrait);
      stream.audience.refreshAll(now);
      return { ok: true, reply: `Saved ${name}’s look.` };
    },
  },
  portrait: {
    open: 'named',
    answer({ stream, params }) {
      const picture = stream.store.portraits.get(params.portrait ?? '');
      if (!picture) throw new Problem(404, 'not_found', 'There is no such portrait.');
      return picture;
    },
  },
} satisfies Operations;
