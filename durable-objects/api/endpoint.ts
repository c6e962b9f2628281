import { Problem } from '../../src/protocol/schemas.ts';
import type { KeyRole } from '../../src/protocol/wire.ts';
import { type Character, findCharacter } from '../../src/rules/core/state.ts';
import type { StoredKey } from '../storage/store.ts';
import type { Stream } from '../stream.ts';

export const CALL_VERSION = 1;

/** What the Worker asks of a stream's object. After a deploy, a new Worker can be calling an old object. */
export interface Call {
  v: number;
  op: string;
  key: string;
  /** The address that the request came to. */
  origin: string;
  /** From the path and the query. */
  params: Record<string, string>;
  /** Unparsed: a free Worker has 10 ms of CPU, and the object has more. */
  body: string;
}

export interface Result {
  status: number;
  json: string;
}

export interface Context {
  stream: Stream;
  origin: string;
  params: Record<string, string>;
  body: unknown;
  now: number;
}

/**
 * `roles` names the keys that may call it. An open one needs no key: a `public` one goes with the watch page, a `named`
 * one needs an unguessable name, and for a `vouched` one the Worker has checked the setup key or Twitch's signature.
 */
export type Operation = { status?: 201 } & (
  | { roles: KeyRole[]; run(context: Context, key: StoredKey): unknown; shutOut?(stream: Stream): void }
  | { open: 'public' | 'named' | 'vouched'; answer(context: Context): unknown }
);

export type Operations = Record<string, Operation>;

export function characterIn(stream: Stream, id: string = ''): Character {
  const character = findCharacter(stream.ledger.game.table, id);
  if (!character) throw new Problem(404, 'unknown_name', 'That character is not in the party.');
  return character;
}
