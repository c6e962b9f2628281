import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { extras } from '../extras.ts';
import { type Span, useThrow } from './animation.ts';
import { colourOf } from './canvas.ts';
import { paintDie, REACH } from './paint-die.ts';
import type { Piece } from './pieces.ts';
import { solidFor } from './solids.ts';
import { LANDS, tumble } from './tumble.ts';
import { plus, type Vector, X, Y } from './vectors.ts';

const LEAST_PIXELS = 1.5;

interface Props {
  piece: Piece;
  span: Span;
  seed: number;
  side: number;
  /** The faces to ink in red. */
  deadly?: number[];
  revealed: boolean;
  /** The seed of a throw that crosses the whole picture. */
  loose?: number | undefined;
}

export function Die({ piece, span, seed, side, deadly = [], revealed, loose }: Props): VNode {
  const { sides, face, labelOf = String, label, colour } = piece;
  const shadow = useRef<HTMLElement>(null);
  const { canvas, broken } = useThrow(span, (pen, variable) => {
    const solid = solidFor(sides);
    const result = (face - 1) % solid.faces.length;
    const marks = solid.faces.map((_, i) => {
      const shown = ((face - 1 - result + i) % sides) + 1;
      return {
        label: sides === 6 ? shown : labelOf(shown),
        ink: variable(deadly.includes(shown) ? '--die-deadly' : '--die-ink'),
      };
    });
    const style = {
      body: colourOf(variable('--die')),
      font: variable('--display-font'),
      marks,
      result,
      ...(!colour && extras.ownLook?.finishOf(variable('--material'), pen)),
    };
    const path = loose === undefined ? undefined : extras.scatter?.pathOf(pen.canvas, loose, side);
    const poseAt = tumble(solid, solid.faces[result] as (typeof solid.faces)[number], seed, side, !!path);
    const radius = pen.canvas.offsetWidth / 2 / REACH;
    // Whole pixels and no scaling: without a GPU, anything else is resampled on every frame.
    const moved = (x: number, y: number): string =>
      `translate(${Math.round(x * radius)}px,${Math.round(y * radius)}px)`;
    let drawn: Vector[] = [];
    return (t) => {
      const { rotate, height, ...near } = poseAt(t);
      const far = path?.(t);
      const [x, y] = [near.x + (far?.x ?? 0), near.y + (far?.y ?? 0)];
      const axes = [X, Y].map(rotate);
      // While it hangs on an edge it moves less than a pixel or so a frame, and such a frame is not worth drawing.
      if (
        t < 1 &&
        axes.every((axis, i) => Math.hypot(...plus(axis, drawn[i] ?? [9, 9, 9], -1)) * radius < LEAST_PIXELS)
      )
        return;
      drawn = axes;
      paintDie(pen, solid, rotate, style, Math.max(0, (t - LANDS) / (1 - LANDS)));
      pen.canvas.style.transform = moved(x, y - height * 0.85);
      Object.assign(shadow.current?.style ?? {}, {
        opacity: Math.min(1, t * 9) / (1 + height * 1.3),
        transform: moved(x + height * 0.3, y),
      });
    };
  });
  return (
    <div
      class={`die${revealed && piece.dropped ? ' dropped' : ''}${piece.held ? ' held' : ''}`}
      role="img"
      style={colour && extras.roll?.dieOf(colour)}
      aria-label={revealed ? `d${sides} showing ${labelOf(face)}` : `d${sides}`}
    >
      <i ref={shadow} class="shadow" />
      {label && <b class="named">{label}</b>}
      {broken ? <b class="stand-in">{revealed && labelOf(face)}</b> : <canvas ref={canvas} />}
    </div>
  );
}
