import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { momentMs, TIMING } from '../../protocol/timing.ts';
import type { Card } from '../../protocol/wire.ts';
import type { Playing } from '../director.ts';
import { playMoment } from '../sound.ts';
import { Banner } from './banner.tsx';
import { Flip } from './flip.tsx';
import { Roll } from './roll.tsx';

/** Moments that darken the whole picture. */
const SOLEMN = ['coin', 'death', 'sacrifice', 'mark'];

/** The result in plain words, for when its plate could not be drawn. */
function Plain({ playing: { moment, revealed } }: { playing: Playing }): VNode {
  const results = moment.kind === 'roll' ? moment.throws : [moment];
  return (
    <section class="plate fate">
      {results.slice(0, revealed).map((result, i) => (
        <h2 key={i}>{`${result.name}: ${'face' in result ? result.face : result.verdict.label}`}</h2>
      ))}
    </section>
  );
}

export function Stage({ playing, cards, still }: { playing: Playing; cards: Card[]; still: boolean }): VNode {
  const { moment, pace, closing } = playing;
  const [failed] = useErrorBoundary();
  // Each moment gets a stage of its own.
  useEffect(() => {
    try {
      const silence = playMoment(playing);
      const closesAt = playing.startedAt + (momentMs(moment) - TIMING.closing) / pace;
      // One that an undo takes off the stage must not go on to sound its result.
      return () => performance.now() < closesAt && silence();
    } catch (error) {
      console.warn(error);
      return undefined;
    }
  }, []);
  const frame = useRef<HTMLDivElement>(null);
  // A big party or a big scale can leave the stage less room than a plate wants.
  useLayoutEffect(() => {
    const plate = frame.current;
    const room = plate?.parentElement;
    if (!plate || !room) return;
    const fit = Math.min(room.offsetWidth / plate.offsetWidth, (room.offsetHeight * 0.9) / plate.offsetHeight);
    plate.style.transform = fit < 1 ? `scale(${Math.max(0.4, fit)})` : '';
  });
  const props = { playing, still, colourOf: (id: string | undefined) => cards.find((card) => card.id === id)?.colour };
  const solemn = SOLEMN.includes(moment.kind === 'banner' ? moment.motif : moment.kind);
  let plate = <Plain playing={playing} />;
  if (!failed && moment.kind === 'roll') plate = <Roll moment={moment} {...props} />;
  if (!failed && moment.kind === 'coin') plate = <Flip moment={moment} {...props} />;
  if (!failed && moment.kind === 'banner') plate = <Banner moment={moment} {...props} />;
  return (
    <div class={`stage${closing ? ' closing' : ''}${solemn ? ' solemn' : ''}`} style={{ '--beat': `${1 / pace}s` }}>
      <div ref={frame}>{plate}</div>
    </div>
  );
}
