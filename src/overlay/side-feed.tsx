// The small things at the edge of the picture: chat's rolls for fun, and answers that chat could not be given.
import type { VNode } from 'preact';
import type { Message } from '../protocol/wire.ts';
import { Glyph } from '../ui/glyph.tsx';
import { AT_REST } from './dice/animation.ts';
import { Die, piecesOf } from './dice/die.tsx';

export type Aside = Extract<Message, { type: 'fun' | 'crowd' | 'note' }> & { id: number; at: number };

export const ASIDE_MS = 7000;
export const MOST_ASIDES = 4;
const TUMBLE_MS = 1100;

function Content({ aside, still }: { aside: Aside; still: boolean }): VNode {
  if (aside.type === 'note') {
    return (
      <p class={`note ${aside.answer.ok ? 'good' : 'hurt'}`}>
        <b>
          <Glyph icon={aside.answer.ok ? 'chat' : 'cross'} />
          <bdi>{aside.to}</bdi>
        </b>
        {aside.answer.reply}
      </p>
    );
  }
  const { name, verdict } =
    aside.type === 'fun' ? aside.roll : { name: `${aside.count} more from chat`, verdict: aside.commonest };
  const pieces = aside.type === 'fun' ? piecesOf(aside.roll.dice).slice(0, 2) : [];
  const span = still ? AT_REST : { from: aside.at, to: aside.at + TUMBLE_MS };
  return (
    <>
      {pieces.map((piece, i) => (
        <Die key={i} piece={piece} span={span} seed={(aside.type === 'fun' ? aside.seed : 0) + i} side={1} revealed />
      ))}
      <p class={verdict.tone}>
        <bdi>{name}</bdi>
        <b class={aside.type === 'fun' ? 'late' : ''}>
          {aside.type === 'crowd' && 'Mostly '}
          <Glyph icon={verdict.icon} />
          {verdict.label}
        </b>
      </p>
    </>
  );
}

export function SideFeed({ asides, still }: { asides: Aside[]; still: boolean }): VNode {
  return (
    <ul class="lane">
      {asides.map((aside) => (
        <li key={aside.id} class={`plate ${aside.type}`}>
          <Content aside={aside} still={still} />
        </li>
      ))}
    </ul>
  );
}
