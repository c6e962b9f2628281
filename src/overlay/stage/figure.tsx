import type { VNode } from 'preact';
import type { BodyPart } from '../../protocol/wire.ts';

/** The figure faces the viewer, so its right arm is on the left. */
const PARTS: [BodyPart[], string][] = [
  [['right-arm', 'arms'], 'M31 42q-9 1-11 12l-5 26-7 24q-1 8 4 8t7-7l8-23 5-18z'],
  [['left-arm', 'arms'], 'M69 42q9 1 11 12l5 26 7 24q1 8-4 8t-7-7l-8-23-5-18z'],
  [[], 'M52 108l15-6q4 18 0 44 2 16-3 40l6 8q0 3-14 2l-1-50z'],
  [['leg'], 'M48 108l-15-6q-4 18 0 44-2 16 3 40l-6 8q0 3 14 2l1-50z'],
  [['torso'], 'M44 36h12l11 5-1 26-3 14 4 18-17 7-17-7 4-18-3-14-1-26z'],
  [['head'], 'M50 4q12 0 12 14t-12 16q-12-2-12-16t12-14z'],
];

const MARKS: Record<BodyPart, [number, number]> = {
  head: [50, 17],
  face: [52, 21],
  spine: [50, 68],
  torso: [50, 66],
  arms: [50, 68],
  'right-arm': [21, 76],
  'left-arm': [79, 76],
  leg: [39, 146],
};

/** Where on the body an injury fell. */
export function Figure({ place }: { place: BodyPart | undefined }): VNode {
  const [x, y] = place ? MARKS[place] : [];
  return (
    <svg class="figure" viewBox="-6 -8 112 212" role="img" aria-label={place ? `Hurt: ${place}` : 'A figure'}>
      {PARTS.map(([places, outline]) => (
        <path key={outline} d={outline} class={place && places.includes(place) ? 'struck' : ''} />
      ))}
      {place === 'spine' && <path class="cut" stroke-dasharray="5 3" d="M50 38v64" />}
      {place === 'face' && <path class="cut" d="M57 11L46 29" />}
      {place && place !== 'arms' && <circle cx={x} cy={y} r="21" />}
    </svg>
  );
}
