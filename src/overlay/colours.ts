import { colourOf } from './dice/canvas.ts';

/** WCAG's contrast for ordinary text. */
const READABLE = 4.5;

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = colourOf(colour).map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Black reads better on it than white. */
export function isLight(colour: string): boolean {
  return luminance(colour) > 0.179;
}

export function mixed(from: string, to: string, share: number): string {
  const target = colourOf(to);
  return `rgb(${colourOf(from).map((channel, i) => Math.round(channel + ((target[i] ?? 0) - channel) * share))})`;
}

export function isReadable(colour: string, background: string): boolean {
  const ratio = (luminance(colour) + 0.05) / (luminance(background) + 0.05);
  return Math.max(ratio, 1 / ratio) >= READABLE;
}

/** The colour, made just light or dark enough to be read on that background. */
export function readableOn(background: string, colour: string): string {
  const extreme = isLight(background) ? '#000' : '#fff';
  const tints = Array.from({ length: 10 }, (_, i) => mixed(colour, extreme, i / 10));
  return tints.find((tint) => isReadable(tint, background)) ?? extreme;
}

/** A die of that colour, with numbers that can be read on it. */
export function dieOf(colour: string): Record<string, string> {
  const light = isLight(colour);
  return { '--die': colour, '--die-ink': light ? '#1b1414' : '#fff8ea', '--die-deadly': light ? '#9c0010' : '#ffb3a8' };
}
