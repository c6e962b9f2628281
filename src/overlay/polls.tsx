import type { VNode } from 'preact';
import type { PollView } from '../protocol/wire.ts';
import { Glyph } from '../ui/glyph.tsx';
import { briefName } from './layout/brief.ts';
import type { Level } from './layout/steps.ts';

interface Props {
  poll: PollView;
  prefix: string;
  level: Level;
}

/** Chat's live vote. It advises, and decides nothing. */
export function Poll({ poll: { kind, name, choices, votes }, prefix, level }: Props): VNode {
  const voted = votes.some(Boolean);
  return (
    <section class="plate poll">
      <h2>
        {kind === 'advice' ? 'Chat’s advice to ' : choices[0]?.also ? 'Call the coin for ' : 'Call the fate of '}
        <bdi>{briefName(name, Math.max(2, level) as Level)}</bdi>
      </h2>
      <div class="bar">
        {choices.map(({ word, tone }, i) => (
          <i key={word} class={voted ? tone : ''} style={{ flexGrow: voted ? votes[i] : 1 }} />
        ))}
      </div>
      <ul>
        {choices.map(({ word, icon, tone }, i) => (
          <li key={word} class={tone}>
            <b>
              <Glyph icon={icon} />
              {votes[i]}
              <small>{word}</small>
            </b>
          </li>
        ))}
      </ul>
      <p>
        {prefix} {kind === 'advice' && 'vote '}
        {choices.map(({ word }) => word).join(' / ')}
      </p>
    </section>
  );
}
