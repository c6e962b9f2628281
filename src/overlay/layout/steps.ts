// The order in which a part gives things up as its room runs short.

/** How much detail has gone: 0 is none. At `BARE` even the portraits have. */
export type Level = 0 | 1 | 2 | 3;
export const BARE = 3;

export type Shape = 'wide' | 'band' | 'tall';

export interface Step {
  level: Level;
  /** The part's rem, in pixels. */
  unit: number;
  shape: Shape;
}

/** Tries steps until one fits, and says whether one did. The last that it tried is the one that stays. */
export type Search = (fits: (step: Step) => boolean) => boolean;

const LEVELS: Level[] = [0, 1, 2, 3];

function unitsFrom(unit: number, least: number): number[] {
  return unit * 0.9 <= least ? [unit] : [unit, ...unitsFrom(unit * 0.9, least)];
}

/** Detail goes before size, and no more of it than the size that is reached needs. `base` is the unit at 100%. */
export function detailFirst(wanted: number, base: number, shapes: Shape[] = ['wide'], first: Level = 0): Search {
  return (fits) =>
    fits({ level: first, unit: wanted, shape: shapes[0] ?? 'wide' }) ||
    ([2, BARE] as Level[]).some((leanest) =>
      unitsFrom(wanted, base * (leanest === BARE ? 0.25 : 0.5)).some((unit) =>
        shapes.some(
          (shape) =>
            fits({ level: leanest, unit, shape }) && LEVELS.slice(first).some((level) => fits({ level, unit, shape })),
        ),
      ),
    );
}

/** For a verdict, whose size is there to be spent on its words, and for what may wait until there is room. */
export function inOrder(wanted: number, sizes: number[]): Search {
  return (fits) => LEVELS.some((level) => sizes.some((size) => fits({ level, unit: wanted * size, shape: 'wide' })));
}
