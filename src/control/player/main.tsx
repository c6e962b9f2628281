import type { VNode } from 'preact';
import type { PlayerView } from '../../protocol/wire.ts';
import { keyInLink } from '../../ui/connection.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Badges, Character, FoeSummary, Scores } from '../parts/character.tsx';
import { askStream, isAccepted } from '../parts/commands/api.ts';
import { CommandProvider } from '../parts/commands/command-provider.tsx';
import { Gate, Offline } from '../parts/commands/gate.tsx';
import { remember, streamId, takeKey } from '../parts/commands/keys.ts';
import { Moves } from '../parts/commands/moves.tsx';
import { Prompts } from '../parts/commands/prompts.tsx';
import { Said } from '../parts/commands/said.tsx';
import { CounterBoard } from '../parts/counters.tsx';
import { useStream, useWakeLock } from '../parts/hooks/use-stream.ts';
import { mount } from '../parts/mount.ts';
import { SoundSwitch, Stage } from '../parts/stage/stage.tsx';
import { StageFrame } from '../parts/stage/stage-frame.ts';
import { t } from '../parts/words.ts';
import { OwnSheet } from './beyond20/own-sheet.tsx';
import { useAlert } from './use-alert.ts';

const frame = new StageFrame();

function PlayerPage({ secret, badLink }: { secret: string; badLink: boolean }): VNode {
  const { live, link } = useStream<PlayerView>(secret, (...news) => frame.take(...news));
  useWakeLock();
  useAlert(live?.view, frame);
  if (!live || link.state === 'refused') return <Gate link={link} keyed />;
  const { view, cards } = live;
  const { moves, rolling, latest, paused } = view;
  const own = cards.find(({ id }) => id === view.character);
  const prompted = moves.prompts.flatMap(({ moves }) => moves.map(({ verb }) => verb));
  const unprompted = [...(moves.characters[view.character] ?? []), ...moves.table].filter(
    ({ verb }) => !prompted.includes(verb),
  );
  return (
    <CommandProvider
      badLink={badLink}
      secret={secret}
      link={link}
      showing={{ party: cards, foes: view.foes, moves, seen: {}, held: rolling }}
    >
      <header class="top">
        <Offline link={link} />
        <div class="show-bar">
          <h1>{view.name}</h1>
        </div>
      </header>
      <main class="page narrow">
        <div class="felt">
          <p class={`latest${rolling ? ' rolling' : ''}`} role="status">
            {rolling && <Glyph icon="die" />}
            {rolling ? t('player.diceAir') : latest || t('player.whenRollChoice')}
          </p>
          <Stage frame={frame} />
        </div>
        <Prompts prompts={moves.prompts} live={live} />
        {own ? (
          <div class="own">
            <Character card={own} paused={paused}>
              <Scores card={own} />
              <CounterBoard />
              <div class="buttons">
                <Moves moves={unprompted} />
              </div>
            </Character>
          </div>
        ) : (
          <p class="panel">{t('player.characterNoLonger')}</p>
        )}
        <OwnSheet view={view} />
        {view.foes
          .filter(({ onAir }) => onAir !== 'off')
          .map((foe) => (
            <FoeSummary key={foe.id} foe={foe} />
          ))}
        <Badges badges={view.notices.filter(({ label }) => !moves.prompts.some((prompt) => prompt.label === label))} />
        {cards
          .filter((card) => card !== own && !card.away)
          .map((card) => (
            <Character key={card.id} card={card} paused={paused} />
          ))}
        <SoundSwitch frame={frame} page="player" usual />
        <div class="tray alone" data-covers>
          <Said />
        </div>
      </main>
    </CommandProvider>
  );
}

const taken = takeKey(`player ${streamId()}`, keyInLink(), (key) =>
  isAccepted(askStream(key, (api) => api.view.$get())),
);
remember('resume', location.pathname + location.search);
void taken.then(({ key, badLink }) => mount(<PlayerPage secret={key} badLink={badLink} />));
