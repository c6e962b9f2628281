// A throw is built backwards from the pose that it must end in, so it cannot land on another face or at a tilt.
import { seeded } from '../seeded.ts';
import type { Face, Solid } from './solids.ts';
import { about, cross, dot, inTurn, plus, type Rotation, times, unit, type Vector, X, Y, Z } from './vectors.ts';

export interface Pose {
  /** From the die's own space to the screen's. */
  rotate: Rotation;
  /** From where it comes to rest, in radii. */
  x: number;
  y: number;
  height: number;
}

/** When the die strikes the tray, as shares of the throw. Each bounce is shorter and lower than the last. */
export const STRIKES = [0.15, 0.32, 0.44, 0.52, 0.57] as const;
export const HANGS = 0.62;
const TIPS = 0.83;
export const LANDS = 0.92;

function bounce(t: number): number {
  const next = STRIKES.findIndex((strike) => strike > t);
  if (next < 0) return 0;
  const to = STRIKES[next] ?? 0;
  const from = STRIKES[next - 1] ?? -to;
  return 46 * (next === 0 ? 2 : 4) * (t - from) * (to - t);
}

/** How far the die has still to turn: a fast tumble, a hang on one edge, the fall and a last rattle. */
function turnLeft(t: number, whole: number, balance: number): number {
  if (t < HANGS) return 1.16 * balance + whole * (1 - t / HANGS) ** 1.75 + (0.5 * balance * (HANGS - t)) / HANGS;
  if (t < TIPS) return balance * (1.16 - (0.3 * (t - HANGS)) / (TIPS - HANGS));
  if (t < LANDS) return 0.86 * balance * (1 - ((t - TIPS) / (LANDS - TIPS)) ** 2.2);
  const rattle = (t - LANDS) / (1 - LANDS);
  return -0.13 * Math.sin(rattle * 2 * Math.PI) * (1 - rattle);
}

/**
 * Gives the pose at each share of the throw, from 0 to 1. `side` is the side that it is thrown from, 1 or -1.
 * A `loose` die is carried across the picture by something else, and here only tips over at the end.
 */
export function tumble(
  solid: Solid,
  result: Face,
  seed: number,
  side: number,
  loose: boolean = false,
): (t: number) => Pose {
  const random = seeded(seed);
  const either = (): number => (random() < 0.5 ? -1 : 1);
  const faceUp: Rotation = (v) => [dot(v, result.right), dot(v, result.down), dot(v, result.normal)];
  const cube = solid.faces.length === 6;
  const yaw = either() * (cube ? 0.16 + random() * 0.2 : random() * 0.16);
  // No face of a d4 is on top. It stands on its base, and shows the viewer its result.
  const rest =
    solid.faces.length === 4
      ? inTurn(faceUp, about(X, 0.34), about(Y, either() * 0.66), about(X, -0.2))
      : inTurn(faceUp, about(Z, yaw));
  const from: Vector = [side, 0, 0];
  // It comes to rest by tipping over the edge of its top face that best faces the throw.
  const neighbours = solid.edges.flatMap(({ faces }) =>
    faces.includes(result) ? faces.filter((face) => face !== result) : [],
  );
  const previous = neighbours
    .map(({ normal }) => rest(normal))
    .reduce((best, normal) => (dot(normal, from) < dot(best, from) ? normal : best));
  const axis = unit(cross(previous, Z));
  const balance = Math.acos(previous[2]) / 2;
  const back = cross(axis, Z);
  const whole = 11 + random() * 5;
  const spin = either() * (1.5 + random() * 3);
  const twist = either() * (2 + random() * 3);
  const distance = 2.7 + random() * 0.9;
  const drift = (random() - 0.35) * 1.6;
  const hurry = 1 + random() * 0.09;
  const camera = about(X, solid.lean);
  const clearance = (rotate: Rotation): number => Math.max(...solid.corners.map((corner) => -rotate(corner)[2]));
  return (share) => {
    const t = Math.min(1, share * hurry);
    const wild = Math.max(0, 1 - t / HANGS) ** 2;
    const turn = turnLeft(t, whole, balance);
    const onTray = inTurn(rest, about(axis, turn), about(back, twist * wild * wild), about(Z, spin * wild));
    const tipped = times(back, 0.75 * Math.min(turn, 1.7 * balance));
    const rolled = loose
      ? times(tipped, Math.max(0, 1 - 9 * wild))
      : plus(tipped, [side * distance, drift, 0], wild ** 1.6);
    return {
      rotate: inTurn(onTray, camera),
      x: rolled[0],
      y: rolled[1],
      height: bounce(t) + Math.max(0, clearance(onTray) - clearance(rest)),
    };
  };
}
