// How long the overlay takes over each moment. The server's timeline is worked out from the same figures.
import type { Moment, RollMoment } from './wire.ts';

export const TIMING = {
  /** The plate opens and shows the stakes. */
  opening: 450,
  tumble: 2100,
  /** From one wave of dice landing until the next has. */
  wave: 1500,
  /** The tumble of a later wave. */
  again: 1150,
  /** Between one reveal in a group and the next. */
  turn: 650,
  /** Before each cup is lifted. */
  lift: 1400,
  flip: 3900,
  hold: 2300,
  closing: 300,
} as const;

export const LAST_MINUTE_MS = 60_000;

/** From a roll's start until a wave of its dice has landed. The first is wave 0. */
export function waveMs(wave: number): number {
  return TIMING.opening + TIMING.tumble + wave * TIMING.wave;
}

export function lastWaveOf({ throws }: RollMoment): number {
  return Math.max(0, ...throws.flatMap(({ dice }) => dice.map(({ wave = 0 }) => wave)));
}

/** From a moment's start until its `index`th result is shown. */
export function revealMs(moment: Moment, index: number): number {
  if (moment.kind === 'banner') return 0;
  if (moment.kind === 'coin') return TIMING.opening + TIMING.flip;
  if (moment.motif === 'reveal') return TIMING.opening + (index + 1) * TIMING.lift;
  return waveMs(lastWaveOf(moment)) + index * (moment.throws.length > 5 ? TIMING.turn / 2 : TIMING.turn);
}

function lastRevealMs(moment: Moment): number {
  return revealMs(moment, moment.kind === 'roll' ? moment.throws.length - 1 : 0);
}

export function momentMs(moment: Moment): number {
  if (moment.kind !== 'banner') return lastRevealMs(moment) + TIMING.hold + TIMING.closing;
  if (moment.motif === 'recap') return 8000;
  return (moment.weight ? 4600 : 3000) + TIMING.closing;
}

export function lengthMs(moments: readonly Moment[]): number {
  return moments.reduce((total, moment) => total + momentMs(moment), 0);
}

/** From the first moment's start until the last die among them has landed. */
export function landingMs(moments: readonly Moment[]): number {
  const last = moments.map(({ kind }) => kind !== 'banner').lastIndexOf(true);
  return moments[last] ? lengthMs(moments.slice(0, last)) + lastRevealMs(moments[last]) : 0;
}

/** A long queue plays faster, so that the overlay catches up with the table. */
export function paceFor(waiting: number): number {
  return Math.min(3, 1 + Math.max(0, waiting - 2) * 0.35);
}
