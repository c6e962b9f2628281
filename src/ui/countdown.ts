import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Card, StateView } from '../protocol/wire.ts';

/** A card whose countdown is tied to this page's steady timer. */
export type LiveCard = Card & { endsAt: number | null };

export function liveCards({ party, paused }: StateView, ageMs: number): LiveCard[] {
  const sent = performance.now() - ageMs;
  return party.map((card) => ({
    ...card,
    endsAt: paused || card.remainingMs === null ? null : sent + card.remainingMs,
  }));
}

/** The time left, redrawn as each second turns and at no other time. */
export function useCountdown({ endsAt, remainingMs }: Pick<LiveCard, 'endsAt' | 'remainingMs'>): number | null {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const left = endsAt === null ? remainingMs : Math.max(0, endsAt - performance.now());
  useLayoutEffect(() => {
    if (endsAt === null || !left) return;
    const timer = setTimeout(redraw, (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return left;
}

/** `9:41`, or `1:00:00`. */
export function clockText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const two = (count: number): string => String(count).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`}:${two(seconds % 60)}`;
}
