// The dice chain. docs/dice.md gives the scheme exactly.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Die } from './rendered.ts';

export interface RollRecord {
  /** Its place in the chain, from 0. */
  n: number;
  /** `start` opens a chain, and `table` holds the GM's real dice, which nothing can vouch for. */
  kind: 'start' | 'rolled' | 'table';
  at: number;
  /** The log entry that the dice belong to. */
  entry: number;
  dice: Die[];
  /** The secret that the record before committed to. A start has none: `''`. */
  secret: string;
  /** The hash of the next record's secret. */
  next: string;
  /** The hash of the record before; `''` for the first. */
  prev: string;
  hash: string;
}

export interface RollsPage {
  rolls: RollRecord[];
  /** The log entries of these rolls that were undone. An older Peril gives none. */
  undone?: number[];
  /** Where the next page starts. */
  next: number | null;
}

const encoder = new TextEncoder();

export function hashOf(text: string): string {
  return bytesToHex(sha256(encoder.encode(text)));
}

/** The face of a die. Draws past the last whole multiple of `sides` are thrown away, as they would favour low faces. */
export function faceOf(secret: string, n: number, index: number, sides: number): number {
  const fair = 2 ** 32 - (2 ** 32 % sides);
  for (let attempt = 0; ; attempt++) {
    const draw = Number.parseInt(hashOf(`${secret}:${n}:${index}:${attempt}`).slice(0, 8), 16);
    if (draw < fair) return (draw % sides) + 1;
  }
}

export function hashRecord({ n, kind, at, entry, dice, secret, next, prev }: Omit<RollRecord, 'hash'>): string {
  const thrown = dice.map(({ sides, face, who, coin }) => `${coin ? 'coin' : `d${sides}`} ${face} ${who}`);
  return hashOf(['peril-roll-1', n, kind, at, entry, secret, next, prev, ...thrown].join('\n'));
}

/** Where a chain stands. `secret` decides the next roll, and must reach nobody before it. */
export interface Chain {
  length: number;
  head: string;
  secret: string;
}

export const NO_CHAIN: Chain = { length: 0, head: '', secret: '' };

export function extendChain(
  chain: Chain,
  roll: Pick<RollRecord, 'kind' | 'at' | 'entry' | 'dice'>,
  nextSecret: string,
): { record: RollRecord; chain: Chain } {
  const body = {
    n: chain.length,
    ...roll,
    secret: roll.kind === 'start' ? '' : chain.secret,
    next: hashOf(nextSecret),
    prev: chain.head,
  };
  const hash = hashRecord(body);
  return { record: { ...body, hash }, chain: { length: chain.length + 1, head: hash, secret: nextSecret } };
}
