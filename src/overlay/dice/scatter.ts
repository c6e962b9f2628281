// Dice that cross the whole picture. The throw is run backwards from where each must rest: a collision looks the same
// either way, so played forwards they come in, strike each other and settle in their places.
import { seeded } from '../seeded.ts';
import { REACH } from './paint-die.ts';
import { HANGS } from './tumble.ts';

/** In radii of a die. */
export interface Point {
  x: number;
  y: number;
}

export interface Scatter {
  /** For each die, where it is at each step back from rest. */
  tracks: Point[][];
  strikes: number;
  /** Every die starts outside the picture. */
  fromOutside: boolean;
}

const STEPS = 160;
const TOUCH = 1.8;
const TRIES = 30;

function runBack(rests: Point[], picture: Point, random: () => number, side: number): Scatter {
  const edge = side > 0 ? picture.x + 2 : -2;
  const dice = rests.map(({ x, y }) => {
    const angle = (random() - 0.5) * 1.3;
    // Friction, in reverse.
    const gain = (2 * Math.abs(edge - x) * (1.2 + random() * 0.9)) / STEPS ** 2;
    return { x, y, dx: side * Math.cos(angle) * gain, dy: Math.sin(angle) * gain, gain, track: [{ x, y }] };
  });
  let strikes = 0;
  for (let step = 0; step < STEPS; step++) {
    for (const [i, die] of dice.entries()) {
      const faster = 1 + die.gain / (Math.hypot(die.dx, die.dy) || 1);
      die.dx *= faster;
      die.dy *= faster;
      if (die.dy < 0 ? die.y < 1 : die.y > picture.y - 1) die.dy = -die.dy;
      for (const other of dice.slice(i + 1)) {
        const [x, y] = [other.x - die.x, other.y - die.y];
        const closing = ((die.dx - other.dx) * x + (die.dy - other.dy) * y) / (x * x + y * y);
        if (Math.hypot(x, y) > TOUCH || !(closing > 0)) continue;
        Object.assign(die, { dx: die.dx - closing * x, dy: die.dy - closing * y });
        Object.assign(other, { dx: other.dx + closing * x, dy: other.dy + closing * y });
        if (die.x > 0 && die.x < picture.x) strikes++;
      }
    }
    for (const die of dice) {
      Object.assign(die, { x: die.x + die.dx, y: die.y + die.dy });
      die.track.push({ x: die.x, y: die.y });
    }
  }
  const fromOutside = dice.every(({ x }) => x < -1 || x > picture.x + 1);
  return { tracks: dice.map(({ track }) => track), strikes, fromOutside };
}

/** The first throw that is worth watching, or else the best. */
export function scatter(rests: Point[], picture: Point, seed: number, side: number): Scatter {
  const random = seeded(seed);
  const worth = ({ strikes, fromOutside }: Scatter): number =>
    2 * Number(fromOutside) + Number(strikes > 0 || rests.length < 2);
  let best = runBack(rests, picture, random, side);
  for (let tries = 1; tries < TRIES && worth(best) < 3; tries++) {
    const next = runBack(rests, picture, random, side);
    if (worth(next) > worth(best)) best = next;
  }
  return best;
}

let latest: { key: string; thrown: Scatter } | undefined;

/** Gives how far a die is from its place at each share of the throw. The layout says where the places are. */
export function pathOf(canvas: HTMLCanvasElement, seed: number, side: number): (share: number) => Point {
  const dice = [...document.querySelectorAll('.stage .die:not(.held)')];
  const radius = canvas.offsetWidth / 2 / REACH;
  const rests = dice
    .map((die) => die.getBoundingClientRect())
    .map(({ x, y, width }) => ({ x: (x + width / 2) / radius, y: (y + width / 2) / radius }));
  const key = JSON.stringify([rests, seed]);
  if (latest?.key !== key)
    latest = { key, thrown: scatter(rests, { x: innerWidth / radius, y: innerHeight / radius }, seed, side) };
  const track = latest.thrown.tracks[dice.findIndex((die) => die.contains(canvas))] ?? [];
  const [rest = { x: 0, y: 0 }] = track;
  return (share) => {
    const back = Math.max(0, 1 - share / HANGS) * STEPS;
    const [a = rest, b = a] = track.slice(Math.floor(back));
    return { x: a.x + (b.x - a.x) * (back % 1) - rest.x, y: a.y + (b.y - a.y) * (back % 1) - rest.y };
  };
}
