// A game that is data: reading it, checking and trying an edit, and playing it.

import { Hono } from 'hono';
import * as z from 'zod';
import { THE_GM } from '../../src/chat/roles.ts';
import { rendered, translated } from '../../src/messages/render.ts';
import { joined, m } from '../../src/messages/text.ts';
import { answerOf, done } from '../../src/protocol/answers.ts';
import { hashOf } from '../../src/protocol/proof.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import { LIMITS } from '../../src/rules/core/model/limits.ts';
import { refusal } from '../../src/rules/core/model/refusal.ts';
import type { Definition } from '../../src/rules/data/definition.ts';
import { withWords } from '../../src/rules/data/definition.ts';
import type { GameFault } from '../../src/rules/data/faults.ts';
import { examine, toldOf } from '../../src/rules/data/faults.ts';
import { oddsOf, tryMove } from '../../src/rules/data/workshop.ts';
import { rulebookIn, rulesOf } from '../../src/rules/registry.ts';
import type { GameParts } from '../game/wiring.ts';
import { looseDice } from '../platform/random.ts';
import { gmOnly, json, type Using } from './guards.ts';

type Parts = Pick<GameParts, 'ledger' | 'executor'>;

/** The rules check it, and can say where it is wrong. */
const given = z.object({
  definition: z.custom<Definition>(),
  suppose: z.record(z.string(), z.int().min(-LIMITS.count).max(LIMITS.count)).default({}),
});

function inPlay({ game }: Parts['ledger']): { definition: Definition | undefined; revision: string } {
  const { id, definition } = rulesOf(game.table);
  return {
    definition: definition as Definition | undefined,
    revision: hashOf(JSON.stringify(definition ?? id)).slice(0, 12),
  };
}

function playable(unchecked: unknown): Definition {
  const { definition, faults } = examine(unchecked);
  if (definition) return definition;
  const [{ path, text }] = faults as [GameFault];
  throw new Problem(400, 'bad_request', joined(faults.slice(0, 3).map(toldOf)), { path, fault: text });
}

export const rulesRoutes = new Hono<Using<Parts>>()
  .get('/rules', gmOnly, (c) => {
    const { definition, revision } = inPlay(c.env.ledger);
    if (!definition) throw new Problem(404, 'not_found', m('games.notData'));
    return c.json({ definition: withWords(definition, (words) => translated(words, c.var.locale.language)), revision });
  })
  .put(
    '/rules',
    gmOnly,
    json(given.extend({ revision: z.string().optional(), afresh: z.boolean().optional() })),
    (c) => {
      const { definition, revision, afresh } = c.req.valid('json');
      if (revision && revision !== inPlay(c.env.ledger).revision)
        return c.json<Answer, 200>(answerOf(refusal('stale', m('games.changedMeanwhile')), c.var.locale));
      const command = { verb: 'define', args: { definition: playable(definition), afresh } };
      return c.json<Answer, 200>(c.env.executor.execute({ command, actor: THE_GM }, c.get('now')).answer);
    },
  )
  .post('/rules/check', gmOnly, json(given), (c) => {
    const { definition, faults, shapeless } = examine(c.req.valid('json').definition);
    return c.json({
      faults: rendered(faults, c.var.locale),
      editable: !shapeless,
      odds: definition ? oddsOf(definition, c.req.valid('json').suppose) : [],
    });
  })
  .post('/rules/try', gmOnly, json(given.extend({ move: z.string() })), (c) => {
    const { definition, move, suppose } = c.req.valid('json');
    const tried = tryMove(rulebookIn(c.var.locale), playable(definition), move, suppose, looseDice());
    return c.json<Answer, 200>(
      typeof tried === 'object' && 'ok' in tried ? answerOf(tried, c.var.locale) : done(tried, c.var.locale),
    );
  });
