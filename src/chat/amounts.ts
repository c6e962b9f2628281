// Numbers, times and days as people type them.

import { parseAmount } from '../rules/core/dice/notation.ts';
import { HOUR, MINUTE, SECOND } from '../rules/core/model/limits.ts';
import { attempt } from '../rules/core/model/refusal.ts';
import { keyOf, textOf, type Word } from './words.ts';

export interface Amount {
  value: number;
  /** How many words it took. */
  length: number;
}

type Units = [RegExp, number][];

export const TIME_UNITS: Units = [
  [/^(s|secs?|seconds?)$/, SECOND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
];
export const DAY_UNITS: Units = [
  [/^(d|days?)$/, 1],
  [/^(w|wks?|weeks?)$/, 7],
];

export const ROUND_UNITS: Units = [[/^(r|rds?|rounds?|turns?)$/, 1]];

export function numberIn(words: readonly Word[]): Amount | undefined {
  for (const length of [1, 2]) {
    const match = /^(?:([+-]) ?)?(\d+)$/.exec(keyOf(words.slice(0, length)));
    if (match) return { value: Number(`${match[1] ?? ''}${match[2]}`), length };
  }
  return undefined;
}

function measureOf(text: string, units: Units): number | undefined {
  const parts = [...text.matchAll(/(\d+(?:\.\d+)?) ?([a-z]+) ?/gy)];
  if (parts.map(([part]) => part).join('') !== text) return undefined;
  const total = parts.reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * (units.find(([name]) => name.test(unit))?.[1] ?? Number.NaN),
    0,
  );
  return Number.isNaN(total) ? undefined : total;
}

/** `10m`, `10 minutes`, `1h 30m`: the most words that make one length. */
export function measureIn(words: readonly Word[], units: Units): Amount | undefined {
  for (let length = Math.min(6, words.length); length > 0; length--) {
    const value = measureOf(keyOf(words.slice(0, length)), units);
    if (value !== undefined) return { value, length };
  }
  return undefined;
}

const MOST_WORDS = 15;
const AMID = ['for', 'by', 'hp', 'hit', 'point', 'points'];

function trimmed(words: readonly Word[]): readonly Word[] {
  return AMID.includes(words[0]?.key ?? '') ? trimmed(words.slice(1)) : words;
}

/** "7", "for 7 hit points", "2d4 + 2": the most words that make one amount, and those that follow it. */
export function pointsIn(given: readonly Word[]): [amount: string, rest: readonly Word[]] | undefined {
  const words = trimmed(given);
  const end = words.findIndex(({ key }) => !/^([-+*/x(\d]|[dw]\d)/.test(key));
  for (let length = Math.min(MOST_WORDS, end < 0 ? words.length : end); length > 0; length--) {
    const typed = textOf(words.slice(0, length));
    const read = attempt(() => parseAmount(typed));
    if (!('ok' in read) || read.code === 'over_limit') return [typed, trimmed(words.slice(length))];
  }
  return undefined;
}
