// What every kind of moment shares.

import type { VNode } from 'preact';
import { sealOf } from '../../protocol/seal.ts';
import { TIMING } from '../../protocol/timing.ts';
import type { Card, Look, RollMoment } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import type { Span } from '../dice/animation.ts';
import type { Playing } from '../director.ts';
import type { Step } from '../layout/steps.ts';
import { say } from '../words.ts';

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

interface SealProps extends Pick<RollMoment, 'tableDice' | 'elsewhere'> {
  chain: Playing['chain'];
  wanted: boolean;
}

/** Real dice always have their mark. The seal is the dice chain's head, which a viewer can hold the watch page to later. */
export function Seal({ chain, wanted, tableDice, elsewhere }: SealProps): VNode | null {
  if (tableDice && !elsewhere)
    return (
      <small class="seal real">
        <Glyph icon="die" /> {say('overlay.realDice')}
      </small>
    );
  if (!wanted || elsewhere || !chain?.rolls || chain.waits) return null;
  return <small class="seal">{say('overlay.seal', { roll: chain.rolls, seal: sealOf(chain.head) })}</small>;
}
