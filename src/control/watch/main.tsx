import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WatchView } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { askStream } from '../parts/api.ts';
import { Badges, Character } from '../parts/character.tsx';
import { Gate, Offline } from '../parts/gate.tsx';
import { Log, LogLines } from '../parts/log.tsx';
import { mount } from '../parts/mount.ts';
import { SoundSwitch, Stage } from '../parts/stage.tsx';
import { StageFrame } from '../parts/stage-frame.ts';
import { useStream } from '../parts/use-stream.ts';
import { FaceCharts } from './faces.tsx';
import { Verify } from './verify.tsx';
import '../styles/watch.css';

const frame = new StageFrame();

const SHOW = { off: 'Between episodes', on: 'On air', break: 'On a break' };

function History({ view: { recent, entries } }: { view: WatchView }): VNode {
  // The whole log is read as it stood, so that a crowd of readers asks nothing more as play goes on.
  const [whole, setWhole] = useState(0);
  return (
    <section class="panel">
      <header>
        <h2>{whole ? 'The whole log' : 'Lately'}</h2>
        {entries > recent.length && (
          <button type="button" onClick={() => setWhole(whole ? 0 : entries)}>
            {whole ? 'Back to live' : 'The whole log'}
          </button>
        )}
      </header>
      {whole ? (
        <Log upTo={whole} load={(query) => askStream('', (api) => api.watch.log.$get({ query }))} />
      ) : (
        <LogLines lines={recent} />
      )}
    </section>
  );
}

function WatchPage(): VNode {
  const { live, link } = useStream<WatchView>(null, (...news) => frame.take(...news));
  if (!live || link.state === 'refused') return <Gate link={link} keyed={false} />;
  const { view, cards } = live;
  return (
    <main class="page watch">
      <Offline link={link} />
      <header class="masthead">
        <h1>{view.name}</h1>
        <p class={`muted show-${view.show}`}>{SHOW[view.show]}</p>
      </header>
      <Badges badges={view.notices} />
      <div class="party">
        {cards.map((card) => (
          <Character key={card.id} card={card} paused={view.paused} />
        ))}
      </div>
      <div class="columns">
        <div class="stack">
          <SoundSwitch frame={frame} page="watch" usual={false} />
          <Verify chain={view.chain} />
          {view.fallen.length > 0 && (
            <section class="panel">
              <h2>The fallen</h2>
              <ul class="fallen">
                {view.fallen.map(({ name, how, at }, i) => (
                  <li key={i}>
                    <Glyph icon="candle" />
                    <div>
                      <h3>
                        <bdi>{name}</bdi>
                      </h3>
                      <p>{how}</p>
                      <small class="muted">{new Date(at).toLocaleDateString([], { dateStyle: 'long' })}</small>
                    </div>
                  </li>
                ))}
              </ul>
            </section>
          )}
          <FaceCharts faces={view.faces} />
        </div>
        <History view={view} />
      </div>
      <div class="floating">
        <Stage frame={frame} />
      </div>
    </main>
  );
}

mount(<WatchPage />);
