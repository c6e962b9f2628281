// The shapes of the dice, each worked out from its corners.
import { cross, dot, plus, times, unit, type Vector } from './vectors.ts';

export interface Face {
  normal: Vector;
  /** Where its number sits, and which ways are that number's right and down. */
  centre: Vector;
  right: Vector;
  down: Vector;
  corners: Vector[];
}

export interface Edge {
  ends: Vector[];
  faces: [Face, Face];
}

/** A die is this solid with a skin of thickness `rounding`, which is what rounds its edges. */
export interface Solid {
  corners: Vector[];
  /** In the order of their numbers. Opposite faces add up alike, as on real dice. */
  faces: Face[];
  edges: Edge[];
  rounding: number;
  /** The width of a face's number. */
  mark: number;
  /** How far the camera leans from straight above. The more faces, the less, so that the result is plain. */
  lean: number;
}

const PHI = (1 + Math.sqrt(5)) / 2;

function mirrored(...points: Vector[]): Vector[] {
  const both = (value: number): number[] => (value ? [value, -value] : [0]);
  return points.flatMap(([x, y, z]) =>
    both(x).flatMap((a) => both(y).flatMap((b) => both(z).map((c): Vector => [a, b, c]))),
  );
}

const cycled = (a: number, b: number): Vector[] => mirrored([0, a, b], [a, b, 0], [b, 0, a]);

function trapezohedron(): Vector[] {
  // This ratio of waist to tip is the one that makes each kite flat.
  const waist = (1 - Math.cos(Math.PI / 5)) / (1 + Math.cos(Math.PI / 5));
  const ring = Array.from(
    { length: 10 },
    (_, i): Vector => [Math.cos((i * Math.PI) / 5), Math.sin((i * Math.PI) / 5), i % 2 ? waist : -waist],
  );
  return [...mirrored([0, 0, 1]), ...ring].map(([x, y, z]) => [x, y, z * 1.15]);
}

type Shape = [corners: Vector[], radius: number, rounding: number, mark: number, lean: number];

const SHAPES: Record<number, Shape> = {
  4: [mirrored([1, 1, 1]).filter(([x, y, z]) => x * y * z > 0), 1.02, 0.08, 0.95, 0],
  6: [mirrored([1, 1, 1]), 0.8, 0.15, 1.08, 0.46],
  8: [cycled(0, 1), 0.98, 0.07, 0.86, 0.24],
  10: [trapezohedron(), 0.98, 0.07, 0.7, 0.16],
  12: [[...mirrored([1, 1, 1]), ...cycled(1 / PHI, PHI)], 0.84, 0.08, 0.74, 0.17],
  20: [cycled(1, PHI), 0.95, 0.05, 0.56, 0.1],
};

function facesOf(points: Vector[]): Face[] {
  const faces: Face[] = [];
  for (const a of points) {
    for (const b of points) {
      for (const c of points) {
        const perpendicular = cross(plus(b, a, -1), plus(c, a, -1));
        const normal = unit(perpendicular);
        const depth = dot(normal, a);
        const isNew = depth > 0.01 && !faces.some((face) => dot(face.normal, normal) > 0.999);
        if (isNew && points.every((point) => dot(normal, point) < depth + 1e-6)) {
          faces.push(
            faceOn(
              normal,
              points.filter((point) => dot(normal, point) > depth - 1e-6),
            ),
          );
        }
      }
    }
  }
  return faces;
}

function faceOn(normal: Vector, corners: Vector[]): Face {
  const centre = times(
    corners.reduce((sum, corner) => plus(sum, corner)),
    1 / corners.length,
  );
  const spokes = corners.map((corner) => plus(corner, centre, -1));
  const tip = spokes.reduce((best, spoke) => (dot(spoke, spoke) > dot(best, best) + 1e-6 ? spoke : best));
  // A number points at a corner, except on a cube, where it stands on a side.
  const square = corners.length === 4 && spokes.every((spoke) => dot(spoke, spoke) > dot(tip, tip) - 1e-6);
  const down = unit(square ? plus(tip, cross(normal, tip)) : times(tip, -1));
  const right = cross(down, normal);
  const angle = (corner: Vector): number =>
    Math.atan2(dot(plus(corner, centre, -1), down), dot(plus(corner, centre, -1), right));
  return { normal, centre, right, down, corners: corners.sort((a, b) => angle(a) - angle(b)) };
}

const made = new Map<number, Solid>();

/** The smallest solid with at least that many faces. A d7 is a d8 that never lands on its spare face. */
export function solidFor(sides: number): Solid {
  const count = [4, 6, 8, 10, 12].find((count) => count >= sides && (count > 4 || sides === 4)) ?? 20;
  const known = made.get(count);
  if (known) return known;
  const [points, radius, rounding, mark, lean] = SHAPES[count] as Shape;
  const reach = Math.max(...points.map((point) => Math.hypot(...point)));
  const corners = points.map((point) => times(point, radius / reach));
  const height = ({ normal }: Face): number => dot(normal, [0.13, 0.37, 0.92]);
  const sorted = facesOf(corners).sort((a, b) => height(a) - height(b));
  // Swapping every other opposite pair scatters the high numbers.
  const faces = sorted.map((face, i) => (Math.min(i, count - 1 - i) % 2 ? (sorted[count - 1 - i] ?? face) : face));
  const edges = faces.flatMap((a, i) =>
    faces.slice(i + 1).flatMap((b): Edge[] => {
      const ends = a.corners.filter((corner) => b.corners.includes(corner));
      return ends.length === 2 ? [{ ends, faces: [a, b] }] : [];
    }),
  );
  const solid = { corners, faces, edges, rounding, mark, lean };
  made.set(count, solid);
  return solid;
}
