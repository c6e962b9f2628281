import { undoneBy } from '../../src/rules/core/model/game.ts';
import type { Committed } from '../game/executor.ts';
import type { Outbox } from './outbox.ts';

/** Has chat told of coins and deaths, and of nothing that is undone before it airs. */
export function announce(outbox: Outbox, { entry, moments, airsAt }: Committed, now: number): void {
  const undone = undoneBy(entry);
  if (undone !== undefined) outbox.cancel(undone);
  if (moments.some(({ kind }) => kind === 'coin') || entry.facts?.some(({ kind }) => kind === 'died'))
    outbox.say({ text: entry.text, at: airsAt, entry: entry.n }, now);
}
