import { useEffect } from 'preact/hooks';
import { LAST_MINUTE_MS } from '../../protocol/timing.ts';
import type { LiveCard } from '../../ui/countdown.ts';
import type { Director } from '../director.ts';
import { heartbeat } from '../sound/score.ts';

/** The pulse quickens in steps, and stays well under three beats a second. */
export function pulseSeconds(leftMs: number): number {
  return [0.5, 0.625, 0.8, 1][Math.min(3, Math.floor(leftMs / 10_000))] ?? 1;
}

/** Beats the heart of whoever has least time, through their last minute. */
export function useHeartbeat(cards: LiveCard[], director: Pick<Director, 'playing'>, audible: boolean): void {
  const ends = cards.flatMap(({ status, endsAt }) => (status === 'dying' && endsAt !== null ? endsAt : []));
  const soonest = Math.min(...ends.filter((endsAt) => endsAt > performance.now()));
  useEffect(() => {
    let pulse: number | undefined;
    const beat = (sounding: boolean): void => {
      const left = soonest - performance.now();
      if (left <= 0) return;
      if (sounding && !director.playing) heartbeat();
      pulse = window.setTimeout(() => beat(true), Math.max(left - LAST_MINUTE_MS, pulseSeconds(left) * 1000));
    };
    if (audible && Number.isFinite(soonest)) beat(false);
    return () => clearTimeout(pulse);
  }, [soonest, director, audible]);
}
