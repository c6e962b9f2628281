import paths from 'virtual:icons';
import type { CoinFace } from '../../protocol/wire.ts';
import { disc, letter, sprite } from './canvas.ts';

const THICKNESS = 0.17;
export const COIN_REACH = 1.06;
/** The camera leans a little, so that a coin lying flat still shows its milled edge. */
const LEAN = 0.3;

const METALS: Record<CoinFace, [light: string, body: string, dark: string]> = {
  heads: ['#fff0b8', '#d4a544', '#5c3c0e'],
  tails: ['#f0c99a', '#a3622f', '#33140a'],
};

function struck(face: CoinFace, font: string): HTMLCanvasElement {
  return sprite(`coin ${face} ${font}`, 560, (pen) => {
    const [light, body, dark] = METALS[face];
    const metal = (...stops: string[]): CanvasGradient => {
      const gradient = pen.createLinearGradient(-0.75, -0.9, 0.75, 0.9);
      for (const [i, stop] of stops.entries()) gradient.addColorStop(i / (stops.length - 1), stop);
      return gradient;
    };
    const relief = (draw: () => void): void => {
      for (const [fill, shift] of [
        [dark, 0.016],
        [light, -0.007],
        [metal(light, body, body), 0],
      ] as const) {
        pen.save();
        pen.translate(shift * 0.7, shift);
        pen.fillStyle = fill;
        draw();
        pen.restore();
      }
    };
    disc(pen, 0, 0, 1, metal(light, body, body, dark));
    disc(pen, 0, 0, 0.925, metal(dark, body, light));
    disc(pen, 0, 0, 0.9, metal(body, dark));
    disc(pen, 0, 0, 0.9, `${dark}55`);
    relief(() => {
      for (let i = 0; i < 64; i++) {
        pen.rotate(Math.PI / 32);
        disc(pen, 0, 0.855, 0.016, pen.fillStyle as CanvasGradient);
      }
    });
    // The word runs twice round the rim.
    relief(() => {
      const legend = `${face} · ${face} · `.toUpperCase().replace(/ /g, '');
      pen.rotate((-4 * Math.PI) / legend.length);
      for (const sign of legend) {
        letter(pen, sign, font, 0.24, -0.7, 1);
        pen.rotate((2 * Math.PI) / legend.length);
      }
    });
    disc(pen, 0, 0, 0.57, metal(light, body, dark));
    disc(pen, 0, 0, 0.55, dark);
    disc(pen, 0.01, 0.015, 0.53, `${body}50`);
    relief(() => {
      const emblem = new Path2D();
      const size = face === 'heads' ? 0.8 : 0.88;
      emblem.addPath(
        new Path2D(paths[face === 'heads' ? 'crown' : 'skull']),
        new DOMMatrix([size / 512, 0, 0, size / 512, -size / 2, -size / 2]),
      );
      pen.fill(emblem);
    });
  });
}

/** `turn` is how far the coin has still to turn before it lies on `result`. */
export function paintCoin(
  pen: CanvasRenderingContext2D,
  result: CoinFace,
  turn: number,
  roll: number,
  font: string,
): void {
  const { width } = pen.canvas;
  const scale = width / 2 / COIN_REACH;
  const facing = Math.cos(turn + LEAN);
  const squash = Math.max(0.001, Math.abs(facing));
  // The visible face lies this far up the screen from the coin's middle, and the hidden one as far down.
  const rise = (Math.sin(turn + LEAN) * Math.sign(facing) * THICKNESS) / 2;
  const face = facing > 0 === (result === 'heads') ? 'heads' : 'tails';
  const [light, body, dark] = METALS[face];
  pen.setTransform(scale, 0, 0, scale, width / 2, width / 2);
  pen.clearRect(-2, -2, 4, 4);
  pen.rotate(roll);
  const rim = pen.createLinearGradient(-1, 0, 1, 0);
  for (const [i, stop] of [dark, light, body, dark, dark].entries()) rim.addColorStop(i / 4, stop);
  pen.fillStyle = rim;
  pen.beginPath();
  pen.ellipse(0, rise, 1, squash, 0, 0, 2 * Math.PI);
  pen.fill();
  pen.fillRect(-1, -Math.abs(rise), 2, 2 * Math.abs(rise));
  pen.fillStyle = '#0006';
  for (let i = 1; i < 48; i++) {
    const angle = (i * Math.PI) / 48;
    pen.fillRect(Math.cos(angle), Math.sign(rise) * Math.sin(angle) * squash - rise, 0.022 * Math.sin(angle), 2 * rise);
  }
  pen.transform(1, 0, 0, squash, 0, -rise);
  pen.drawImage(struck(face, font), -1, -1, 2, 2);
  if (squash < 0.95)
    disc(
      pen,
      0,
      0,
      1,
      rise > 0 ? `rgba(255,240,200,${0.22 * (0.95 - squash)})` : `rgba(20,8,0,${0.5 * (0.95 - squash)})`,
    );
}
