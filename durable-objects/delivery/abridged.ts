// A stage holds a view for each turn in its queue, so a party with many long injuries would make it megabytes.
import { worstFirst } from '../../src/protocol/badges.ts';
import type { Card, OverlayView } from '../../src/protocol/wire.ts';

/** Past this many characters in all, a stage's views are abridged. */
export const LONGEST_WHOLE = 256 * 1024;

/** A little more than any card draws. */
const MOST = { badges: 7, detailed: 3, short: 48, detail: 140 };

function abridgedCard(card: Card): Card {
  const worst = worstFirst(card.badges).slice(0, MOST.badges);
  const badges = card.badges
    .filter((badge) => worst.includes(badge))
    .map(({ icon, tone, gravity, label, short = label, detail }) =>
      worst.length > MOST.detailed
        ? { icon, tone, gravity, label: short.slice(0, MOST.short) }
        : { icon, tone, gravity, label, short, detail: detail?.slice(0, MOST.detail) },
    );
  return { ...card, badges, unlisted: card.badges.length - badges.length, injuries: [] };
}

/** Keeps only what the overlay would draw. */
export function abridged(view: OverlayView): OverlayView {
  return { ...view, party: view.party.map(abridgedCard) };
}
