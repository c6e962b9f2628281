import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { penFor } from './canvas.ts';

/** When a throw starts and ends, on the page's steady timer. A throw that has ended is drawn once, at rest. */
export interface Span {
  from: number;
  to: number;
}

export const AT_REST: Span = { from: -1, to: 0 };

/** Gives the function that draws a frame, at a share of the throw from 0 to 1. */
export type Painter = (pen: CanvasRenderingContext2D, variable: (name: string) => string) => (share: number) => void;

/** Runs a canvas through one throw, then draws no more. If drawing fails, `broken` asks for plain text instead. */
export function useThrow(
  { from, to }: Span,
  painter: Painter,
): { canvas: RefObject<HTMLCanvasElement | null>; broken: boolean } {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [broken, setBroken] = useState(false);
  // A new throw is a new element, so only its times can change.
  useLayoutEffect(() => {
    const element = canvas.current;
    const holder = element?.parentElement;
    if (!element || !holder) return undefined;
    let frame = 0;
    let timer = 0;
    let paint: ((share: number) => void) | undefined;
    const stop = (): void => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
    const step = (): void => {
      try {
        if (!paint) {
          element.width = element.height = Math.max(16, Math.ceil(element.offsetWidth * devicePixelRatio));
          const style = getComputedStyle(element);
          paint = painter(penFor(element), (name) => style.getPropertyValue(name).trim());
        }
        const waitMs = from - performance.now();
        const share = Math.min(1, waitMs / (from - to));
        // Only a moving die gets layers of its own. With no GPU they make every fade of its plate dearer.
        const phase = share < 0 ? 'waiting' : share < 1 ? 'moving' : 'landed';
        if (holder.dataset.phase !== phase) holder.dataset.phase = phase;
        if (share >= 0) paint(share);
        if (share < 0) timer = window.setTimeout(step, waitMs);
        else if (share < 1) frame = requestAnimationFrame(step);
      } catch (error) {
        console.warn(error);
        setBroken(true);
      }
    };
    // This is also what starts it.
    const resized = new ResizeObserver(() => {
      paint = undefined;
      stop();
      step();
    });
    resized.observe(element);
    return () => {
      resized.disconnect();
      stop();
    };
  }, [from, to]);
  return { canvas, broken };
}
