import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { CoinFace } from '../../protocol/wire.ts';
import { seeded } from '../seeded.ts';
import { type Span, useThrow } from './animation.ts';
import { paintCoin } from './paint-coin.ts';

/** Shares of the flip: it comes down, stands on its edge, and falls flat. */
export const COIN_STRIKES = 0.56;
const TOPPLES = 0.83;
export const COIN_LANDS = 0.93;
const ON_EDGE = Math.PI / 2 - 0.3;

function turnLeft(t: number, whole: number): number {
  if (t < TOPPLES) return ON_EDGE - 0.1 + whole * (1 - t / TOPPLES) ** 2.5 + 0.9 * (TOPPLES - t);
  if (t < COIN_LANDS) return (ON_EDGE - 0.1) * (1 - ((t - TOPPLES) / (COIN_LANDS - TOPPLES)) ** 2);
  const ring = (t - COIN_LANDS) / (1 - COIN_LANDS);
  return -0.2 * Math.sin(ring * 3 * Math.PI) * (1 - ring);
}

function heightAt(t: number): number {
  const arc = (from: number, to: number): number => Math.max(0, (4 * (t - from) * (to - t)) / (to - from) ** 2);
  return arc(0, COIN_STRIKES) + 0.13 * arc(COIN_STRIKES, COIN_STRIKES + 0.14);
}

export function Coin({
  face,
  span,
  seed,
  revealed,
}: {
  face: CoinFace;
  span: Span;
  seed: number;
  revealed: boolean;
}): VNode {
  const shadow = useRef<HTMLElement>(null);
  const { canvas, broken } = useThrow(span, (pen, variable) => {
    const random = seeded(seed);
    // An odd count of half turns as often as an even one, so the side that it starts on gives nothing away.
    const whole = Math.PI * (8 + Math.floor(random() * 2));
    const sway = random() < 0.5 ? -0.3 : 0.3;
    const font = variable('--display-font');
    const rise = Number(variable('--rise'));
    return (t) => {
      const height = heightAt(t);
      const turn = turnLeft(t, whole);
      paintCoin(pen, face, turn, sway * Math.sin(t * 9) * Math.max(0, 1 - t / COIN_LANDS), font);
      pen.canvas.style.transform = `translateY(${-rise * height}%)`;
      if (shadow.current)
        shadow.current.style.cssText = `opacity:${1 - 0.7 * height};transform:scale(${1 - 0.3 * height},${(1 - 0.3 * height) * Math.max(0.3, Math.abs(Math.cos(turn + 0.3)))})`;
    };
  });
  return (
    <div class="coin" role="img" aria-label={revealed ? `Coin showing ${face}` : 'Coin'}>
      <i ref={shadow} class="shadow" />
      {broken ? <b class="stand-in">{revealed && face}</b> : <canvas ref={canvas} />}
    </div>
  );
}
