// What dice can be made of.
import { sprite } from '../dice/canvas.ts';
import type { DieStyle } from '../dice/paint-die.ts';
import { seeded } from '../seeded.ts';

type Pen = CanvasRenderingContext2D;

interface Material {
  colour: string;
  inks?: Record<string, string>;
  gloss: number;
  /** Draws on a square from -1 to 1. */
  grain(pen: Pen, random: () => number): void;
}

/** Lines from side to side, each straying by up to `wander` at a step. */
function streaks(count: number, width: number, wander: number, ...inks: string[]): Material['grain'] {
  return (pen, random) => {
    pen.rotate(0.5);
    pen.lineJoin = 'round';
    for (let i = 0; i < count; i++) {
      pen.strokeStyle = inks[i % inks.length] ?? '';
      pen.lineWidth = width * (0.3 + random());
      pen.beginPath();
      for (let [x, y] = [-1.5, (i / count) * 2.6 - 1.3]; x < 1.5; x += 0.09, y += (random() - 0.5) * wander)
        pen.lineTo(x, y);
      pen.stroke();
    }
  };
}

export const MATERIALS: Record<string, Material | undefined> = {
  marble: { colour: '#eef0f2', gloss: 1.5, grain: streaks(12, 0.022, 0.24, '#39414f55', '#39414f22', '#9a7b3c44') },
  obsidian: {
    colour: '#241d33',
    inks: { '--die-ink': '#f0cf7a', '--die-deadly': '#ff6f61' },
    gloss: 4.5,
    grain(pen, random) {
      pen.fillStyle = '#cdbcff99';
      for (let i = 0; i < 260; i++) pen.fillRect(random() * 2 - 1, random() * 2 - 1, 0.013, 0.013);
    },
  },
  brass: { colour: '#d9a844', gloss: 3.5, grain: streaks(150, 0.008, 0, '#fff3c433', '#4a2c0022') },
  oak: { colour: '#c9975c', gloss: 0.3, grain: streaks(34, 0.022, 0.03, '#54280a44', '#54280a1c') },
  jade: { colour: '#1f7a58', gloss: 2.6, grain: streaks(16, 0.2, 0.3, '#c8ffe012', '#002a1a1c') },
};

const GRAIN_PIXELS = 320;

export function finishOf(name: string, pen: Pen): Pick<DieStyle, 'gloss' | 'grain'> {
  const material = MATERIALS[name];
  if (!material) return {};
  const picture = sprite(name, GRAIN_PIXELS, (pen) => material.grain(pen, seeded(7)));
  const grain = pen.createPattern(picture, 'no-repeat');
  grain?.setTransform(new DOMMatrix([2 / GRAIN_PIXELS, 0, 0, 2 / GRAIN_PIXELS, -1, -1]));
  return { gloss: material.gloss, grain };
}
