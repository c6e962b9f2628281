import type { VNode } from 'preact';
import type { Card } from '../protocol/wire.ts';
import { Glyph } from './glyph.tsx';

export type Pictured = Pick<
  Card,
  'id' | 'colour' | 'portrait' | 'status' | 'brief' | 'countdownMs' | 'portraits' | 'bar'
>;

/** The one for how they are now, or else the nearest that they have. */
export function portraitOf({ portrait, portraits = {}, status, bar }: Pictured): string | null {
  const hurt = status === 'dying' || status === 'resting' || bar?.low;
  return ((status === 'dead' || status === 'dying') && portraits[status]) || (hurt && portraits.bloodied) || portrait;
}

/** A character's picture or initial, inside the ring that drains with their clock. */
export function Portrait({ card, left }: { card: Pictured; left: number | null }): VNode {
  const share = left === null || !card.countdownMs ? 1 : Math.min(1, left / card.countdownMs);
  const picture = portraitOf(card);
  const mourned = card.status === 'dead' && !card.portraits?.dead;
  return (
    <div class={mourned ? 'portrait mourned' : 'portrait'} style={{ '--colour': card.colour }} aria-hidden="true">
      <div class="likeness">
        {picture ? <img src={picture} alt="" /> : card.status !== 'dead' && /\P{M}\p{M}*/u.exec(card.brief)?.[0]}
        {mourned && !picture && <Glyph icon="skull" />}
      </div>
      <svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="45" />
        <circle cx="50" cy="50" r="45" pathLength="1" stroke-dasharray={`${share} 1`} />
      </svg>
    </div>
  );
}
