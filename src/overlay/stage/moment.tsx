// What every kind of moment shares.

import type { VNode } from 'preact';
import { sealOf } from '../../protocol/seal.ts';
import { TIMING } from '../../protocol/timing.ts';
import type { Span } from '../dice/animation.ts';
import type { Playing } from '../director.ts';

export interface MomentProps<Moment> {
  moment: Moment;
  playing: Playing;
  /** Reduced motion. */
  still: boolean;
  colourOf(character: string | undefined): string | undefined;
}

/** With reduced motion a die is not thrown: it appears, at rest, when it would have landed. */
export function spanOf({ startedAt, pace }: Playing, lengthMs: number, still: boolean): Span {
  const to = startedAt + (TIMING.opening + lengthMs) / pace;
  return { from: still ? to - 1 : startedAt + TIMING.opening / pace, to };
}

/** The dice chain's head, which a viewer can hold the watch page to later. */
export function Seal({
  playing: { chain },
  tableDice,
}: {
  playing: Playing;
  tableDice: boolean | undefined;
}): VNode | null {
  if (!chain) return null;
  return (
    <small class="seal">{tableDice ? 'Table dice · unverified' : `Roll ${chain.rolls} · ${sealOf(chain.head)}`}</small>
  );
}
