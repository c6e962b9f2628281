import { useEffect, useReducer, useRef } from 'preact/hooks';
import type { GmView } from '../../protocol/wire.ts';
import type { Live } from '../parts/hooks/use-stream.ts';
import { t } from '../parts/words.ts';

function landsAt({ sentAt, now, view }: Live<GmView>): number {
  return sentAt + view.shownAt - now;
}

/** "Don't spoil me": each view waits until the overlay has shown all that is in it. */
export function useUnspoiled(
  latest: Live<GmView> | undefined,
  on: boolean,
): { live: Live<GmView> | undefined; held: boolean } {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { current: views } = useRef<{ taken?: Live<GmView>; shown?: Live<GmView>; waiting: Live<GmView>[] }>({
    waiting: [],
  });
  if (latest && latest !== views.taken) {
    views.taken = latest;
    // An undo can bring the landing forward, and what it took back is then never shown.
    views.waiting = [...views.waiting.filter((one) => landsAt(one) <= landsAt(latest)), latest];
  }
  while (views.waiting[0] && (!on || landsAt(views.waiting[0]) <= performance.now()))
    views.shown = views.waiting.shift();
  const [next] = views.waiting;
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(redraw, landsAt(next) - performance.now() + 5);
    return () => clearTimeout(timer);
  }, [next]);
  const { shown } = views;
  if (!next || !shown || !latest) return { live: shown, held: next !== undefined };
  // A slip must be undone before it lands.
  const undo = latest.view.undo && { ...latest.view.undo, label: t('gm.whatAir') };
  return { live: { ...shown, view: { ...shown.view, undo } }, held: true };
}
