// What a request must pass before its route runs. Only a caller who is let in can make the object parse or settle anything.

import type { MiddlewareHandler } from 'hono';
import type * as z from 'zod';
import type { Locale } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import { READ_ONLY } from '../../src/protocol/http.ts';
import { checked, Problem, parseJson } from '../../src/protocol/schemas.ts';
import type { KeyRole } from '../../src/protocol/wire.ts';
import { type Character, findCharacter } from '../../src/rules/core/model/state.ts';
import { addressOf } from '../access/addresses.ts';
import { bearerOf, type Keys } from '../access/keys.ts';
import type { Strangers } from '../access/strangers.ts';
import type { Watchers } from '../delivery/watchers.ts';
import type { Ledger } from '../game/ledger.ts';
import type { Alarm } from '../platform/alarm.ts';
import type { StoredKey } from '../storage/records.ts';

/** Routes name the parts that they use, and find them in `c.env`. */
export interface Using<Parts> {
  Bindings: Parts & { keys: Keys; alarm: Alarm };
  Variables: { key: StoredKey; now: number; locale: Locale };
}

export function settleFor({ headers }: Request, alarm: Alarm, now: number): void {
  if (headers.has(READ_ONLY)) alarm.stuck = true;
  else alarm.settle(now);
}

export function keyed(...roles: KeyRole[]): MiddlewareHandler<Using<unknown>> {
  return (c, next) => {
    const now = Date.now();
    c.set('key', c.env.keys.admit(bearerOf(c.req.raw), roles, now));
    c.set('now', now);
    settleFor(c.req.raw, c.env.alarm, now);
    return next();
  };
}

export const gmOnly: MiddlewareHandler<Using<unknown>> = keyed('gm');

/** Needs no key, and goes with the watch page. */
export const watching: MiddlewareHandler<Using<{ watchers: Watchers; strangers: Strangers }>> = (c, next) => {
  const now = Date.now();
  c.env.watchers.admit();
  c.env.strangers.admit('read', addressOf(c.req.raw), now);
  c.set('now', now);
  settleFor(c.req.raw, c.env.alarm, now);
  return next();
};

type Checked<Target extends string, Schema extends z.ZodType> = MiddlewareHandler<
  object,
  string,
  { in: Record<Target, z.input<Schema>>; out: Record<Target, z.output<Schema>> }
>;

/** Hono's own validator reads a body only if its Content-Type says JSON, which `curl -d` does not. */
export function json<Schema extends z.ZodType<object>>(schema: Schema): Checked<'json', Schema> {
  return async (c, next) => {
    c.req.addValidatedData('json', checked(schema, parseJson(await c.req.text())));
    return next();
  };
}

export function query<Schema extends z.ZodType<object>>(schema: Schema): Checked<'query', Schema> {
  return (c, next) => {
    c.req.addValidatedData('query', checked(schema, c.req.query()));
    return next();
  };
}

export function characterIn({ game }: Pick<Ledger, 'game'>, id: string): Character {
  const character = findCharacter(game.table, id);
  if (!character) throw new Problem(404, 'unknown_name', m('server.characterNotParty'));
  return character;
}
