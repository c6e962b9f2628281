// An episode's timed markers, as the EDL that DaVinci Resolve exports and imports for a timeline.

import { SECOND } from '../rules/core/model/limits.ts';

export interface Marker {
  /** From the episode's start. */
  ms: number;
  text: string;
  kind: 'roll' | 'big' | 'news';
}

const COLOURS: Record<Marker['kind'], string> = { roll: 'Blue', big: 'Red', news: 'Yellow' };
/** Every frame rate has this many in a second, so the file suits any timeline. */
const FRAMES = 23;
/** A new timeline starts at 01:00:00:00. */
const FIRST_SECOND = 3600;
const LONGEST = 200;

function timecodeOf(frame: number): string {
  const time = new Date((FIRST_SECOND + Math.floor(frame / FRAMES)) * SECOND).toISOString().slice(11, 19);
  return `${time}:${String(frame % FRAMES).padStart(2, '0')}`;
}

/** A bar would begin another field. */
function fieldOf(text: string): string {
  return [...text.replace(/\s+/g, ' ').replaceAll('|', '/')].slice(0, LONGEST).join('');
}

export function edlOf(title: string, markers: readonly Marker[]): string {
  let frame = -1;
  const events = markers.map(({ ms, text, kind }, i) => {
    // A frame holds one marker.
    frame = Math.max(frame + 1, Math.floor(ms / SECOND) * FRAMES);
    const span = `${timecodeOf(frame)} ${timecodeOf(frame + 1)}`;
    const number = String(i + 1).padStart(3, '0');
    return [
      `${number}  001      V     C        ${span} ${span}  `,
      ` |C:ResolveColor${COLOURS[kind]} |M:${fieldOf(text)} |D:1`,
      '',
    ];
  });
  return [`TITLE: ${fieldOf(title)}`, 'FCM: NON-DROP FRAME', '', ...events.flat(), ''].join('\r\n');
}
