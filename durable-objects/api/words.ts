// The lines that a show can replace with its own.

import { Hono } from 'hono';
import * as z from 'zod';
import { EN } from '../../src/messages/en/index.ts';
import { WORDS } from '../../src/messages/en/words.ts';
import { linesOf, usualWordsFor } from '../../src/messages/lines.ts';
import type { Definition } from '../../src/protocol/rendered.ts';
import { fold, unaccented } from '../../src/rules/core/model/text.ts';
import { allWordsOf } from '../../src/rules/data/definition.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { GameParts } from '../game/wiring.ts';
import { gmOnly, query, type Using } from './guards.ts';

const MOST_FOUND = 12;
/** What shows most often want to say in their own way. */
const LIKELIEST = [
  'core.storyEndsHere',
  'core.dying',
  'core.dead',
  'core.livesAgain',
  'server.lastTime',
  'server.oneMinuteLeft',
];

export const wordRoutes = new Hono<Using<Pick<GameParts, 'ledger'>>>().get(
  '/words',
  gmOnly,
  query(z.object({ q: z.string().max(200).default('') })),
  (c) => {
    const { locale } = c.var;
    const wanted = unaccented(fold(c.req.valid('query').q));
    const { definition } = rulesOf(c.env.ledger.game.table);
    const lineOf = (line: string): { line: string; usual: string } => ({ line, usual: usualWordsFor(line, locale) });
    const all = wanted
      ? [...Object.keys(EN).flatMap(linesOf), ...WORDS, ...(definition ? allWordsOf(definition as Definition) : [])]
      : LIKELIEST;
    const found = [...new Set(all)]
      .map(lineOf)
      .filter(({ usual }) => unaccented(fold(usual.replace(/\{\w+\}/g, ''))).includes(wanted))
      .sort((a, b) => (wanted ? a.usual.length - b.usual.length : 0));
    return c.json({ lines: found.slice(0, MOST_FOUND), own: (locale.ownWords ?? []).map(({ line }) => lineOf(line)) });
  },
);
