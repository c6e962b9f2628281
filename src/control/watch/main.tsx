import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WatchView } from '../../protocol/wire.ts';
import { Button } from '../parts/button.tsx';
import { Badges, Character } from '../parts/character.tsx';
import { askStream } from '../parts/commands/api.ts';
import { Gate, Offline } from '../parts/commands/gate.tsx';
import { CharacterPage, TheFallen } from '../parts/history/character-page.tsx';
import { Leaders } from '../parts/history/leaders.tsx';
import { FilteredLog, LogLines, peopleOf } from '../parts/history/log.tsx';
import { useAsked } from '../parts/hooks/use-asked.ts';
import { useStream } from '../parts/hooks/use-stream.ts';
import { mount } from '../parts/mount.ts';
import { Sheet } from '../parts/sheet.tsx';
import { SoundSwitch, Stage } from '../parts/stage/stage.tsx';
import { StageFrame } from '../parts/stage/stage-frame.ts';
import { FaceCharts } from './faces.tsx';
import { Verify } from './verify.tsx';
import '../styles/watch.css';
import { MOST_FALLEN } from '../../protocol/history.ts';
import { t } from '../parts/words.ts';

const frame = new StageFrame();

const showLabels = () => ({ off: t('watch.betweenEpisodes'), on: t('watch.onAir'), break: t('watch.onABreak') });

function WholeLog({ view: { party, fallen }, upTo }: { view: WatchView; upTo: number }): VNode {
  const listed = useAsked(() => askStream('', (api) => api.watch.episodes.$get()), []);
  return (
    <FilteredLog
      upTo={upTo}
      episodes={listed?.ok ? listed.episodes : []}
      people={peopleOf(party, fallen)}
      load={(query) => askStream('', (api) => api.watch.log.$get({ query }))}
    />
  );
}

function History({ view }: { view: WatchView }): VNode {
  const { recent, entries } = view;
  // The whole log is read as it stood, so that a crowd of readers asks nothing more as play goes on.
  const [whole, setWhole] = useState(0);
  return (
    <section class="panel">
      <header>
        <h2>{whole ? t('watch.theWholeLog') : t('watch.lately')}</h2>
        {entries > recent.length && (
          <button type="button" onClick={() => setWhole(whole ? 0 : entries)}>
            {whole ? t('watch.backToLive') : t('watch.theWholeLog')}
          </button>
        )}
      </header>
      {whole ? <WholeLog view={view} upTo={whole} /> : <LogLines lines={recent} />}
    </section>
  );
}

function WatchPage(): VNode {
  const { live, link } = useStream<WatchView>(null, (...news) => frame.take(...news));
  const [story, setStory] = useState<{ id: string; name: string }>();
  if (!live || link.state === 'refused') return <Gate link={link} keyed={false} />;
  document.title = t('watch.perilWatch');
  const { view, cards } = live;
  const openStory = (id: string, name: string): void => setStory({ id, name });
  return (
    <main class="page watch">
      <Offline link={link} />
      <header class="masthead">
        <h1>{view.name}</h1>
        <p class={`muted show-${view.show}`}>{showLabels()[view.show]}</p>
      </header>
      <Badges badges={view.notices} />
      <div class="party">
        {cards.map((card) => (
          <Character key={card.id} card={card} paused={view.paused}>
            <Button
              label={t('watch.story')}
              tone="quiet"
              about={card.name}
              press={() => openStory(card.id, card.name)}
            />
          </Character>
        ))}
      </div>
      <div class="columns">
        <div class="stack">
          <SoundSwitch frame={frame} page="watch" usual={false} />
          <Verify chain={view.chain} />
          {view.fallen.length > 0 && (
            <section class="panel">
              <h2>
                {view.fallen.length < MOST_FALLEN
                  ? t('watch.theFallen')
                  : t('watch.latestMostFallen', { most: MOST_FALLEN })}
              </h2>
              <TheFallen fallen={view.fallen} open={openStory} />
            </section>
          )}
          {view.leaders.length > 0 && (
            <section class="panel">
              <h2>{t('watch.chatBestCallers')}</h2>
              <Leaders leaders={view.leaders} />
            </section>
          )}
          <FaceCharts faces={view.faces} />
        </div>
        <History view={view} />
      </div>
      {story && (
        <Sheet title={t('watch.nameStory', { name: story.name })} close={() => setStory(undefined)}>
          <CharacterPage
            campaign={view.name}
            // Read once, like the whole log.
            upTo={0}
            load={(query) =>
              askStream('', (api) => api.watch.characters[':character'].$get({ param: { character: story.id }, query }))
            }
          />
        </Sheet>
      )}
      <div class="floating">
        <Stage frame={frame} />
      </div>
    </main>
  );
}

mount(<WatchPage />);
