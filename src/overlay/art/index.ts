// The show's own logo, frames and backings.
import './art.css';
import type { Art } from '../../protocol/wire.ts';
import { isLight, isReadable, mixed } from '../colours.ts';
import { colourOf, penFor } from '../dice/canvas.ts';

/** A backing is judged at this many pixels across, so that a fleck does not count. */
const SAMPLE = 16;

/** How much of the plate's colour must lie over the picture for the quietest words to be read anywhere on it. */
function veilFor(picture: HTMLImageElement, plate: string, words: string): number {
  const pen = penFor(Object.assign(document.createElement('canvas'), { width: SAMPLE, height: SAMPLE }));
  pen.fillStyle = plate;
  pen.fillRect(0, 0, SAMPLE, SAMPLE);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, SAMPLE, SAMPLE);
  const { data } = pen.getImageData(0, 0, SAMPLE, SAMPLE);
  const pixels = Array.from({ length: SAMPLE ** 2 }, (_, i) => [...data.slice(4 * i, 4 * i + 3)]);
  const lightness = ([red = 0, green = 0, blue = 0]: number[]): number => 3 * red + 10 * green + blue;
  const worst = pixels.sort((a, b) => lightness(a) - lightness(b)).at(isLight(plate) ? 0 : -1);
  const veils = Array.from({ length: 20 }, (_, i) => i / 20);
  return veils.find((veil) => isReadable(words, mixed(`rgb(${worst})`, plate, veil))) ?? 0.95;
}

let dressings = 0;

export function applyTo(root: HTMLElement, art: Art): void {
  const dressing = ++dressings;
  const computed = getComputedStyle(document.body);
  const [plate = '', words = ''] = ['--plate', '--muted'].map((name) => computed.getPropertyValue(name).trim());
  for (const [slot, address] of Object.entries(art)) {
    const show = (value: string): void => root.style.setProperty(`--${slot}`, value);
    root.classList.add(slot);
    if (!slot.endsWith('Backing')) show(`url("${address}")`);
    else {
      const picture = new Image();
      picture.onload = () => {
        const veil = `rgba(${colourOf(plate)},${veilFor(picture, plate, words)})`;
        if (dressing === dressings) show(`linear-gradient(${veil}, ${veil}), url("${address}") center / cover`);
      };
      picture.src = address;
    }
  }
}
