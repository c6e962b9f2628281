import type { Badge } from './wire.ts';

/** Of two that are as grave, the later comes first. */
export function worstFirst(badges: readonly Badge[]): Badge[] {
  return [...badges].reverse().sort((a, b) => (b.gravity ?? 0) - (a.gravity ?? 0));
}
