// The small things at the edge of the picture: chat's rolls for fun, and answers that chat could not be given.
import type { VNode } from 'preact';
import { naturalD20Of } from '../protocol/naturals.ts';
import type { Message } from '../protocol/wire.ts';
import { Glyph } from '../ui/glyph.tsx';
import { AT_REST } from './dice/animation.ts';
import { Die } from './dice/die.tsx';
import { shownOf } from './dice/pieces.ts';
import { briefName, briefText } from './layout/brief.ts';
import type { Level } from './layout/steps.ts';
import { VerdictIcon } from './stage/verdict.tsx';
import { say } from './words.ts';

export type Aside = Extract<Message, { type: 'fun' | 'crowd' | 'note' }> & { id: number; at: number };

export const ASIDE_MS = 7000;
export const MOST_ASIDES = 4;
const TUMBLE_MS = 1100;

function Content({ aside, still, level }: { aside: Aside; still: boolean; level: Level }): VNode {
  if (aside.type === 'note') {
    return (
      <p class={`note ${aside.answer.ok ? 'good' : 'hurt'}`}>
        <b>
          <Glyph icon={aside.answer.ok ? 'chat' : 'cross'} />
          <bdi>{briefName(aside.to, 1)}</bdi>
        </b>
        {briefText(aside.answer.reply, [300, 200, 120, 70][level])}
      </p>
    );
  }
  const { name, verdict } =
    aside.type === 'fun'
      ? aside.roll
      : { name: say('overlay.moreFromChat', { count: aside.count }), verdict: aside.commonest };
  const { pieces, more } = shownOf(aside.type === 'fun' ? aside.roll.dice : [], 3);
  const natural = aside.type === 'fun' && naturalD20Of(aside.roll);
  const span = still ? AT_REST : { from: aside.at, to: aside.at + TUMBLE_MS };
  return (
    <>
      {pieces.map((piece, i) => (
        <Die
          key={piece.id}
          piece={piece}
          span={span}
          seed={(aside.type === 'fun' ? aside.seed : 0) + i}
          side={1}
          revealed
        />
      ))}
      {more > 0 && <span class="more">{say('overlay.moreDice', { count: more })}</span>}
      <p class={verdict.tone}>
        <bdi>{briefName(name, 1)}</bdi>
        <b class={aside.type === 'fun' ? 'late' : ''}>
          {aside.type === 'crowd' && `${say('overlay.mostly')} `}
          {natural && `${say('overlay.natural', { face: natural.face })} · `}
          <VerdictIcon icon={verdict.icon} />
          {briefText(verdict.label, 40)}
        </b>
      </p>
    </>
  );
}

export function SideFeed({ asides, still, level }: { asides: Aside[]; still: boolean; level: Level }): VNode {
  return (
    <ul class="lane">
      {asides.slice(level - MOST_ASIDES).map((aside) => (
        <li key={aside.id} class={`plate ${aside.type}`}>
          <Content aside={aside} still={still} level={level} />
        </li>
      ))}
    </ul>
  );
}
