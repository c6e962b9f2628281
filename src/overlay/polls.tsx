import type { VNode } from 'preact';
import type { PollView } from '../protocol/wire.ts';
import { Glyph } from '../ui/glyph.tsx';

/** Chat's live vote. It advises, and decides nothing. */
export function Poll({ poll: { kind, name, choices, votes }, prefix }: { poll: PollView; prefix: string }): VNode {
  return (
    <section class="plate poll">
      <h2>
        {kind === 'call' ? 'Call the coin for ' : 'Chat’s advice to '}
        <bdi>{name}</bdi>
      </h2>
      <div class="bar">
        {choices.map(({ word, tone }, i) => (
          <i key={word} class={tone} style={{ flexGrow: (votes[i] ?? 0) + 0.001 }} />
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
