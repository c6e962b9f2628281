export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Side = 'left' | 'right' | 'top' | 'bottom';
export const SIDES: Side[] = ['left', 'right', 'top', 'bottom'];

/** Where a thing sits in its room, across and down: 0 is the start, and 1 the end. */
export type Alignment = [number, number];

export function aligned({ x, y, ...room }: Rect, width: number, height: number, [across, down]: Alignment): Rect {
  return { x: x + (room.width - width) * across, y: y + (room.height - height) * down, width, height };
}

export function meet(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function holds(room: Rect, { x, y, width, height }: Rect): boolean {
  return x >= room.x && y >= room.y && x + width <= room.x + room.width && y + height <= room.y + room.height;
}

/** What is left of `room` on one side of `taken`. */
export function beside(room: Rect, taken: Rect, side: Side, gap: number): Rect {
  const [start, length] = side === 'left' || side === 'right' ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const before = side === 'left' || side === 'top';
  const from = before ? room[start] : taken[start] + taken[length] + gap;
  const to = before ? taken[start] - gap : room[start] + room[length];
  return { ...room, [start]: from, [length]: to - from };
}

/** The free rectangles round what is taken, nearest to that corner first. */
export function freeIn(room: Rect, taken: (Rect | undefined)[], corner: Alignment, gap: number): Rect[] {
  const wanted = aligned(room, 0, 0, corner);
  const distance = (free: Rect): number => {
    const { x, y } = aligned(free, 0, 0, corner);
    return Math.hypot(x - wanted.x, y - wanted.y);
  };
  return taken
    .reduce<Rect[]>(
      (free, box) =>
        free.flatMap((one) => (box && meet(one, box) ? SIDES.map((side) => beside(one, box, side, gap)) : one)),
      [room],
    )
    .filter(({ width, height }) => Math.min(width, height) > 3 * gap)
    .sort((a, b) => distance(a) - distance(b));
}
