import type { Text } from '../../../messages/text.ts';

export const COIN_FACES = ['heads', 'tails'] as const;
export type CoinFace = (typeof COIN_FACES)[number];

/** A face that the GM read off a real die or coin. */
export type TableFace = number | CoinFace;

export interface DieWanted {
  sides: number;
  /** Whom or what the die is thrown for. */
  who: Text;
  /** A coin is a two-sided die: 1 is heads and 2 is tails. */
  coin?: true;
  /** A Fate die has three sides, which the GM gives as −1, 0 or 1. */
  fate?: true;
}

export interface Die extends DieWanted {
  face: number;
}

/** Gives the face of a roll's `index`th die. With no index it is a private one, outside the chain. The rules have no randomness but this. */
export type Dice = (sides: number, index?: number) => number;

export function dieName(die: DieWanted): string {
  return die.coin ? 'coin' : `d${die.sides}`;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
