// Which part of the source the party and the stage may use.
import type { Look, Moment } from '../../protocol/wire.ts';
import { type Alignment, aligned, beside, type Rect, type Side } from './rects.ts';
import type { Shape } from './steps.ts';

/** The most that the party takes of a source that it shares with the stage. */
const PARTY_SHARE = 0.34;

export interface Source {
  width: number;
  height: number;
  /** A rem at 100%, in pixels. */
  base: number;
  /** What is left inside the margins. */
  frame: Rect;
  /** It has no picture behind it: it is one card, or part of a page. */
  snug: boolean;
}

export function sourceOf(width: number, height: number, snug: boolean): Source {
  const base = snug ? Math.min(width / 29, height / 15) : Math.min(width, height) / 67.5;
  const side = base * (snug ? 0.6 : 1.5);
  // Vertical video: apps cover the top and bottom with their own controls.
  const [top, bottom] = height > width && !snug ? [height * 0.09, height * 0.14] : [side, side];
  return {
    width,
    height,
    base,
    snug,
    frame: { x: side, y: top, width: width - 2 * side, height: height - top - bottom },
  };
}

export function alignmentOf(anchor: Look['anchor']): Alignment {
  const along = (first: string, last: string): number => (anchor.includes(first) ? 0 : anchor.includes(last) ? 1 : 0.5);
  return [along('left', 'right'), along('top', 'bottom')];
}

/** The side of the party on which the rest of the source lies. */
export function awayFrom(anchor: Look['anchor']): Side {
  return anchor === 'left' ? 'right' : anchor === 'right' ? 'left' : anchor.includes('top') ? 'bottom' : 'top';
}

/** The stage's room, where that does not turn on the party. */
export function fixedStage(
  { width, height, frame, base, snug }: Source,
  { stage, area, scale }: Look,
): Rect | undefined {
  if (snug) return frame;
  const band = Math.min(height / 4 - 1.5 * base, 16 * base * Math.max(1, scale));
  if (stage === 'lower') return aligned(frame, frame.width, band, [0, 1]);
  if (stage !== 'area') return undefined;
  return { x: area.x * width, y: area.y * height, width: area.width * width, height: area.height * height };
}

/** A party at a side stays clear of the lower third. One at the bottom steps up while that is in use. */
export function partyRoom(source: Source, look: Look, playing: boolean): Rect {
  const { frame, base } = source;
  if (look.layout !== 'everything') return frame;
  const at = alignmentOf(look.anchor);
  const sideways = at[1] === 0.5;
  const band = look.stage === 'lower' && (playing || sideways) && fixedStage(source, look);
  const free = band ? beside(frame, band, 'top', base) : frame;
  return sideways
    ? aligned(free, frame.width * PARTY_SHARE, free.height, at)
    : aligned(free, frame.width, frame.height * PARTY_SHARE, at);
}

export function shapesFor({ width, height }: Rect, { layout, stage }: Look, { kind }: Moment): Shape[] {
  // What cannot do without a plate keeps low when the GM has asked for none.
  if (layout === 'card' || stage === 'lower' || (stage === 'open' && kind !== 'roll')) return ['band'];
  if (stage !== 'area') return [width < height ? 'tall' : 'wide'];
  return width > 2.6 * height ? ['band'] : width < height ? ['tall', 'band'] : ['wide', 'band'];
}
