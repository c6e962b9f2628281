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
    let frame = 0;
    let paint: ((share: number) => void) | undefined;
    const step = (): void => {
      const element = canvas.current;
      if (!element) return;
      try {
        if (!paint) {
          element.width = element.height = Math.max(16, Math.ceil(element.offsetWidth * devicePixelRatio));
          const style = getComputedStyle(element);
          paint = painter(penFor(element), (name) => style.getPropertyValue(name).trim());
        }
        const share = Math.min(1, (performance.now() - from) / (to - from));
        element.style.opacity = String(Math.max(0, Math.min(1, share * 25)));
        if (share >= 0) paint(share);
        if (share < 1) frame = requestAnimationFrame(step);
      } catch (error) {
        console.warn(error);
        setBroken(true);
      }
    };
    frame = requestAnimationFrame(step);
    return () => cancelAnimationFrame(frame);
  }, [from, to]);
  return { canvas, broken };
}
