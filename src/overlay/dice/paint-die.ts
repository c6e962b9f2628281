// Paints a rounded solid with no 3D library: a lit ball at each corner, a lit strip along each edge, then flat faces.
import { type Colour, disc, letter, sprite } from './canvas.ts';
import type { Solid } from './solids.ts';
import { cross, dot, plus, type Rotation, times, unit, type Vector, Z } from './vectors.ts';

export interface DieStyle {
  body: Colour;
  font: string;
  /** What each face shows. A number is a count of pips. */
  marks: { label: string | number; ink: string }[];
  result: number;
  /** How much more it shines than bone. */
  gloss?: number;
  /** Veins or grain, laid over each face. */
  grain?: CanvasPattern | null;
}

/** How far the canvas reaches from the die's centre, in radii. */
export const REACH = 1.15;

const LIGHT = unit([-0.42, -0.62, 0.72]);
const GLINT = unit(plus(LIGHT, Z));
const FILL = unit([0.8, 0.5, 0.25]);
/** Shadows on bone are warm, not grey. */
const SHADOW: Colour = [0.34, 0.27, 0.23];

type Surface = Pick<DieStyle, 'body' | 'gloss'>;

function shade({ body, gloss = 1 }: Surface, normal: Vector): number[] {
  const lit = Math.min(1, Math.max(0, dot(normal, LIGHT) + 0.22) * 0.92 + Math.max(0, dot(normal, FILL)) * 0.2);
  const glint = Math.max(0, dot(normal, GLINT)) ** 36 * 30 + Math.max(0, dot(normal, LIGHT)) * 10;
  return body.map((channel, i) => channel * (lit + (1 - lit) * (SHADOW[i] ?? 0)) + glint * gloss);
}

const css = (channels: number[]): string => `rgb(${channels.map(Math.round)})`;

function ball(surface: Surface): HTMLCanvasElement {
  const size = 40;
  return sprite(`ball ${surface.body} ${surface.gloss}`, size, (pen) => {
    const image = pen.createImageData(size, size);
    for (let i = 0; i < size * size; i++) {
      const x = ((i % size) * 2 + 1) / size - 1;
      const y = (Math.floor(i / size) * 2 + 1) / size - 1;
      const out = Math.hypot(x, y);
      image.data.set(
        [...shade(surface, unit([x, y, Math.sqrt(Math.max(0, 1 - out * out))])), ((1 - out) * size * 0.5 + 0.5) * 255],
        i * 4,
      );
    }
    pen.putImageData(image, 0, 0);
  });
}

/** For each count, the places that hold a pip in a three-by-three grid. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

function engraving({ label, ink }: DieStyle['marks'][number], font: string): HTMLCanvasElement {
  return sprite(`${typeof label} ${label} ${ink} ${font}`, 144, (pen) => {
    if (typeof label === 'number') {
      const radius = label === 1 ? 0.3 : 0.2;
      for (const place of [...(PIPS[label - 1] ?? '')].map(Number)) {
        const [x, y] = [((place % 3) - 1) * 0.55, (Math.floor(place / 3) - 1) * 0.55];
        const hollow = pen.createRadialGradient(x + radius / 3, y + radius / 2, 0, x, y, radius);
        hollow.addColorStop(0, '#ffffff24');
        hollow.addColorStop(1, '#00000070');
        disc(pen, x + 0.016, y + 0.026, radius, '#ffffff90');
        disc(pen, x, y, radius, ink);
        disc(pen, x, y, radius, hollow);
      }
      return;
    }
    for (const [fill, y] of [
      ['#ffffff80', 0.035],
      [ink, 0],
    ] as const) {
      pen.fillStyle = fill;
      letter(pen, label, font, label.length > 1 ? 1.3 : 1.5, y, 1.45);
      if (label === '6' || label === '9') pen.fillRect(-0.26, 0.66 + y, 0.52, 0.09);
    }
  });
}

function trace(pen: CanvasRenderingContext2D, points: Vector[], fill: string | CanvasGradient): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
  pen.fillStyle = fill;
  pen.fill();
  // A face's outline closes the hairline that anti-aliasing leaves between it and its edges.
  if (typeof fill !== 'string') return;
  pen.strokeStyle = fill;
  pen.stroke();
}

function paintEdge(
  pen: CanvasRenderingContext2D,
  ends: Vector[],
  near: Vector,
  far: Vector,
  rounding: number,
  surface: Surface,
): void {
  const [a = Z, b = Z] = ends;
  const across = unit(cross(plus(b, a, -1), Z));
  // Where the far face is hidden, the strip stops at the outline.
  const last = far[2] > 0 ? far : unit(plus(times(near, -far[2]), far, near[2]));
  const [from, to] = [dot(near, across), dot(last, across)];
  if (Math.abs(to - from) < 0.01) return;
  const [start, end] = [plus(a, across, from * rounding), plus(a, across, to * rounding)];
  const gradient = pen.createLinearGradient(start[0], start[1], end[0], end[1]);
  for (const share of [0, 0.35, 0.7, 1]) {
    const normal = unit(plus(times(near, 1 - share), last, share));
    gradient.addColorStop(
      Math.min(1, Math.max(0, (dot(normal, across) - from) / (to - from))),
      css(shade(surface, normal)),
    );
  }
  trace(
    pen,
    [plus(a, near, rounding), plus(b, near, rounding), plus(b, last, rounding), plus(a, last, rounding)],
    gradient,
  );
}

/** `settled` runs from 0 to 1 as the die comes to rest, and dims every number but the result. */
export function paintDie(
  pen: CanvasRenderingContext2D,
  solid: Solid,
  rotate: Rotation,
  style: DieStyle,
  settled: number,
): void {
  const { width } = pen.canvas;
  const { rounding, mark } = solid;
  const scale = width / 2 / REACH;
  pen.setTransform(scale, 0, 0, scale, width / 2, width / 2);
  pen.clearRect(-REACH, -REACH, 2 * REACH, 2 * REACH);
  pen.lineWidth = 0.8 / scale;
  pen.lineJoin = 'bevel';
  const corner = ball(style);
  const seen = new Set(solid.faces.flatMap(({ normal, corners }) => (rotate(normal)[2] > 0 ? corners : [])));
  for (const [x, y] of [...seen].map(rotate).sort((a, b) => a[2] - b[2])) {
    pen.drawImage(corner, x - rounding, y - rounding, 2 * rounding, 2 * rounding);
  }
  for (const { ends, faces } of solid.edges) {
    const [near = Z, far = Z] = faces.map(({ normal }) => rotate(normal)).sort((a, b) => b[2] - a[2]);
    if (near[2] > 0) paintEdge(pen, ends.map(rotate), near, far, rounding, style);
  }
  solid.faces.forEach((face, i) => {
    const normal = rotate(face.normal);
    const engraved = style.marks[i];
    if (normal[2] <= 0.01 || !engraved) return;
    const [x, y] = plus(rotate(face.centre), normal, rounding);
    trace(
      pen,
      face.corners.map((corner) => plus(rotate(corner), normal, rounding)),
      css(shade(style, normal)),
    );
    const [right, down] = [rotate(face.right), rotate(face.down)];
    pen.save();
    pen.transform(right[0], right[1], down[0], down[1], x, y);
    if (style.grain) {
      pen.fillStyle = style.grain;
      pen.fill();
    }
    pen.globalAlpha = Math.min(1, normal[2] * 5) * (i === style.result ? 1 : 1 - 0.62 * settled);
    pen.drawImage(engraving(engraved, style.font), -mark / 2, -mark / 2, mark, mark);
    pen.restore();
  });
}
