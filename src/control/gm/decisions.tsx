// What waits for the GM.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GmView, LegalPrompt } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Prompts } from '../parts/prompts.tsx';
import { useGm } from './context.ts';
import { Redemptions } from './redemptions.tsx';

function promptsOf({ moves, polls, pausedBecause }: GmView): LegalPrompt[] {
  const withVotes = moves.prompts.map((prompt) => {
    const poll = polls.find(({ character, votes }) => character === prompt.character && votes.some(Boolean));
    const tally = poll?.choices.map(({ word }, i) => `${poll.votes[i]} ${word}`).join(', ');
    return tally ? { ...prompt, lines: [...(prompt.lines ?? []), `Chat: ${tally}`] } : prompt;
  });
  if (!pausedBecause) return withVotes;
  const resume = { verb: 'resume', label: 'Resume the clock', icon: 'play', tone: 'gold' } as const;
  return [
    { icon: 'pause', tone: 'gold', label: 'The clock is paused', detail: pausedBecause, moves: [resume] },
    ...withVotes,
  ];
}

export function countWaiting(view: GmView): number {
  return promptsOf(view).length + view.chat.redemptions.length;
}

export function Decisions(): VNode {
  const live = useGm();
  const count = countWaiting(live.view);
  return (
    <>
      <div class="decisions">
        <Prompts prompts={promptsOf(live.view)} live={live} />
        <Redemptions />
      </div>
      {count > 2 && <p class="more">{count} decisions are waiting. Scroll for the rest.</p>}
      {count === 0 && <p class="idle muted">Nothing is waiting for you. Decisions and results appear here.</p>}
    </>
  );
}

/** What is wrong with the server or with chat. Each stays until it is tapped, or put right. */
export function Warnings(): VNode {
  const { warnings, chat } = useGm().view;
  const [read, setRead] = useState<string[]>([]);
  const failed = chat.sources.filter(({ state }) => state === 'failed').map(({ name, detail }) => `${name}: ${detail}`);
  return (
    <div class="results" role="alert">
      {[...warnings, ...failed]
        .filter((warning) => !read.includes(warning))
        .map((warning) => (
          <button key={warning} type="button" class="message refused" onClick={() => setRead([...read, warning])}>
            <Glyph icon="cross" />
            <span>{warning}</span>
          </button>
        ))}
    </div>
  );
}
