import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Look } from '../protocol/wire.ts';
import type { Director, Shown } from './director.ts';
import { type Aside, Lane } from './lane.tsx';
import { useLastMinute } from './party/last-minute.ts';
import { Party } from './party/party.tsx';
import { Stage } from './stage/stage.tsx';

interface Props {
  director: Director;
  shown: Shown;
  look: Look;
  asides: Aside[];
}

/** Lays the overlay's parts out as this source's look asks. */
export function Screen({ director, shown: { view, cards }, look, asides }: Props): VNode {
  const { layout, anchor, theme, scale, hidden } = look;
  const staged = layout === 'everything' || layout === 'stage';
  const still = look.reducedMotion;
  const listed = cards.filter(({ id, away }) => (layout === 'card' ? id === look.character : !away));
  useLastMinute(cards, director, staged && !hidden);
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
        {staged && <Lane asides={asides} still={still} />}
        {staged && director.playing && (
          <Stage key={director.playing.id} playing={director.playing} cards={cards} still={still} />
        )}
      </div>
    </main>
  );
}
