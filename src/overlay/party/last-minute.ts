import { useEffect } from 'preact/hooks';
import type { LiveCard } from '../../ui/countdown.ts';
import type { Director } from '../director.ts';
import { heartbeat } from '../sound.ts';

export const LAST_MINUTE_MS = 60_000;
/** A shorter clock has only just been announced when its last minute begins. */
const SHORTEST_ANNOUNCED_MS = 75_000;

/** The pulse quickens in steps, and stays well under three beats a second. */
export function pulseSeconds(leftMs: number): number {
  return [0.5, 0.625, 0.8, 1][Math.min(3, Math.floor(leftMs / 10_000))] ?? 1;
}

/** Announces each dying character's last minute, and beats the heart of whoever has least time. */
export function useLastMinute(cards: LiveCard[], director: Director, audible: boolean): void {
  useEffect(() => {
    const dying = cards.flatMap(({ status, endsAt, ...card }) =>
      status === 'dying' && endsAt !== null ? [{ ...card, endsAt }] : [],
    );
    const timers = dying
      .filter(
        ({ endsAt, countdownMs }) =>
          endsAt - performance.now() > LAST_MINUTE_MS && (countdownMs ?? 0) >= SHORTEST_ANNOUNCED_MS,
      )
      .map(({ name, endsAt }) => {
        const verdict = { icon: 'hourglass', label: 'Has one minute left', tone: 'deadly' } as const;
        const announce = (): void =>
          director.interject([{ kind: 'banner', motif: 'last-minute', name, verdict, seed: 0 }]);
        return window.setTimeout(announce, endsAt - LAST_MINUTE_MS - performance.now());
      });
    let pulse: number | undefined;
    const soonest = Math.min(...dying.map(({ endsAt }) => endsAt).filter((endsAt) => endsAt > performance.now()));
    const beat = (sounding: boolean): void => {
      const left = soonest - performance.now();
      if (left <= 0) return;
      if (sounding && !director.playing) heartbeat();
      pulse = window.setTimeout(() => beat(true), Math.max(left - LAST_MINUTE_MS, pulseSeconds(left) * 1000));
    };
    if (audible && Number.isFinite(soonest)) beat(false);
    return () => {
      for (const timer of [...timers, pulse]) clearTimeout(timer);
    };
  }, [cards, director, audible]);
}
