// What every kind of moment shares.

import type { VNode } from 'preact';
import { sealOf } from '../../protocol/seal.ts';
import { TIMING } from '../../protocol/timing.ts';
import type { Card, Look } from '../../protocol/wire.ts';
import type { Span } from '../dice/animation.ts';
import type { Playing } from '../director.ts';
import type { Step } from '../layout/steps.ts';

export interface MomentProps<Moment> {
  moment: Moment;
  playing: Playing;
  look: Look;
  step: Step;
  cardOf(character: string | undefined): Card | undefined;
  /** As short as this step needs. */
  nameOf(who: { name: string; character?: string }): string;
}

/** With reduced motion a die is not thrown: it appears, at rest, when it would have landed. */
export function spanOf(
  { startedAt, pace }: Playing,
  lengthMs: number,
  still: boolean,
  landsMs: number = TIMING.opening + lengthMs,
): Span {
  const to = startedAt + landsMs / pace;
  return { from: to - (still ? 1 : lengthMs / pace), to };
}

/** The dice chain's head, which a viewer can hold the watch page to later. */
export function Seal({
  playing: { chain },
  tableDice,
  elsewhere,
}: {
  playing: Playing;
  tableDice: boolean | undefined;
  elsewhere?: boolean;
}): VNode | null {
  if (!chain) return null;
  return (
    <small class="seal">
      {tableDice
        ? elsewhere
          ? 'Rolled elsewhere'
          : 'Table dice · unverified'
        : chain.waits
          ? 'Check it after the reveal'
          : `Roll ${chain.rolls} · ${sealOf(chain.head)}`}
    </small>
  );
}
