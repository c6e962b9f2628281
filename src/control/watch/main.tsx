import '../styles/index.ts';
import { render, type VNode } from 'preact';
import type { StateView } from '../../protocol/wire.ts';
import { Badges, Character } from '../parts/character.tsx';
import { Gate, Offline } from '../parts/gate.tsx';
import { useStream } from '../parts/use-stream.ts';

function WatchPage(): VNode {
  const { live, link } = useStream<StateView>(null);
  if (!live || link.state === 'refused') return <Gate link={link} keyed={false} />;
  const { view, cards } = live;
  return (
    <main class="page">
      <Offline link={link} />
      <h1>{view.name}</h1>
      <Badges badges={view.notices} />
      <div class="party">
        {cards.map((card) => (
          <Character key={card.id} card={card} paused={view.paused} />
        ))}
      </div>
    </main>
  );
}

render(<WatchPage />, document.body);
