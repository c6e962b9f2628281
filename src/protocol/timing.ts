// How long the overlay takes over each moment. The server holds results back from chat by the same figures.
import type { Moment } from '../rules/core/display.ts';

export const TIMING = {
  /** The plate opens and shows the stakes. */
  opening: 450,
  tumble: 2100,
  /** Between one reveal in a group and the next. */
  turn: 650,
  flip: 3900,
  hold: 2300,
  closing: 300,
} as const;

/** From a moment's start until its `index`th result is shown. */
export function revealMs(moment: Moment, index: number): number {
  if (moment.kind === 'banner') return 0;
  if (moment.kind === 'coin') return TIMING.opening + TIMING.flip;
  return TIMING.opening + TIMING.tumble + index * (moment.throws.length > 5 ? TIMING.turn / 2 : TIMING.turn);
}

export function lastRevealMs(moment: Moment): number {
  return revealMs(moment, moment.kind === 'roll' ? moment.throws.length - 1 : 0);
}

export function momentMs(moment: Moment): number {
  if (moment.kind !== 'banner') return lastRevealMs(moment) + TIMING.hold + TIMING.closing;
  if (moment.motif === 'recap') return 8000;
  const solemn = ['death', 'sacrifice', 'mark', 'crisis'].includes(moment.motif);
  return (solemn ? 4600 : 3000) + TIMING.closing;
}

/** A long queue plays faster, so that the overlay catches up with the table. */
export function paceFor(waiting: number): number {
  return Math.min(3, 1 + Math.max(0, waiting - 2) * 0.35);
}
