import type { VNode } from 'preact';
import type { Card, PollView } from '../protocol/wire.ts';
import { Glyph } from '../ui/glyph.tsx';
import type { Level } from './layout/steps.ts';

import './styles/polls.css';
import { say } from './words.ts';

interface Props {
  polls: PollView[];
  cards: Card[];
  prefix: string;
  level: Level;
}

/** Chat's live votes, as many as there is room for. They advise, and decide nothing. */
export function Polls({ polls, cards, prefix, level }: Props): VNode {
  return (
    <div class="polls">
      {polls.slice(0, [12, 4, 2, 1][level]).map((poll) => {
        const name = cards.find(({ id }) => id === poll.character)?.brief ?? poll.name;
        const among = polls.filter(({ kind }) => kind === poll.kind).length > 1;
        return <Poll key={poll.id} poll={{ ...poll, name }} prefix={prefix} among={among} />;
      })}
    </div>
  );
}

/** One that is `among` others of its kind must be named in a vote. */
function Poll({ poll, prefix, among }: { poll: PollView; prefix: string; among: boolean }): VNode {
  const { kind, name, choices, votes, typed } = poll;
  const [before, after] = say(
    kind === 'advice' ? 'overlay.advice' : choices[0]?.also ? 'overlay.callCoin' : 'overlay.callFate',
    { name: '\n' },
  ).split('\n');
  const voted = votes.some(Boolean);
  return (
    <section class="plate poll">
      <h2>
        {before}
        {after !== undefined && <bdi>{name}</bdi>}
        {after}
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
              <small>{typed[i]}</small>
            </b>
          </li>
        ))}
      </ul>
      <p>
        {prefix} {kind === 'advice' && `${say('vote')} `}
        {typed.join(' / ')} {among && <bdi>{name}</bdi>}
      </p>
    </section>
  );
}
