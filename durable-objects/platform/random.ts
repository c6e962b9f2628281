import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { faceOf } from '../../src/protocol/proof.ts';

export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}

/** Fair dice that belong to no chain. */
export function looseDice(): (sides: number) => number {
  const secret = randomHex(16);
  let index = 0;
  return (sides) => faceOf(secret, 0, index++, sides);
}
