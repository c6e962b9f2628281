import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Look, PollView } from '../protocol/wire.ts';
import type { Director, Shown } from './director.ts';
import { useHeartbeat } from './party/heartbeat.ts';
import { Party } from './party/party.tsx';
import { Poll } from './polls.tsx';
import { type Aside, SideFeed } from './side-feed.tsx';
import { Stage } from './stage/stage.tsx';

interface Props {
  director: Director;
  shown: Shown;
  look: Look;
  asides: Aside[];
  tallies: PollView[];
}

/** Lays the overlay's parts out as this source's look asks. */
export function Screen({ director, shown: { view, cards }, look, asides, tallies }: Props): VNode {
  const { layout, anchor, theme, scale, hidden } = look;
  const staged = layout === 'everything' || layout === 'stage';
  const still = look.reducedMotion;
  const listed = cards.filter(({ id, away }) => (layout === 'card' ? id === look.character : !away));
  const poll = view.polls
    .map((poll) => tallies.find(({ id }) => id === poll.id) ?? poll)
    .find(({ votes }) => view.hasChat || votes.some(Boolean));
  useHeartbeat(cards, director, staged && !hidden);
  // The theme sits on the root, so that a streamer's custom CSS on `body` overrides it.
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.className = `${theme} layout-${layout}${still ? ' still' : ''}`;
    root.style.setProperty('--scale', String(scale));
  }, [theme, layout, scale, still]);
  return (
    <main class={`screen at-${anchor}`} hidden={hidden}>
      {layout !== 'stage' && <Party cards={listed} view={view} notices={layout !== 'card'} />}
      <div class="wings">
        {staged && poll && <Poll key={poll.id} poll={poll} prefix={view.prefix} />}
        {staged && <SideFeed asides={asides} still={still} />}
        {staged && director.playing && (
          <Stage key={director.playing.id} playing={director.playing} cards={cards} still={still} />
        )}
      </div>
    </main>
  );
}
