/** x is right, y is down the screen, and z is towards the viewer. */
export type Vector = [number, number, number];
export type Rotation = (vector: Vector) => Vector;

export const X: Vector = [1, 0, 0];
export const Y: Vector = [0, 1, 0];
export const Z: Vector = [0, 0, 1];

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const times = (a: Vector, k: number): Vector => [a[0] * k, a[1] * k, a[2] * k];
/** `a + k·b` */
export const plus = (a: Vector, b: Vector, k: number = 1): Vector => [
  a[0] + b[0] * k,
  a[1] + b[1] * k,
  a[2] + b[2] * k,
];
export const unit = (a: Vector): Vector => times(a, 1 / (Math.hypot(...a) || 1));
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export function about(axis: Vector, angle: number): Rotation {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return (v) => plus(plus(times(v, cos), cross(axis, v), sin), axis, dot(axis, v) * (1 - cos));
}

/** The rotations one after another, worked out once. */
export function inTurn(...rotations: Rotation[]): Rotation {
  const [x = X, y = Y, z = Z] = [X, Y, Z].map((axis) => rotations.reduce((v, rotate) => rotate(v), axis));
  return (v) => plus(plus(times(x, v[0]), y, v[1]), z, v[2]);
}
