import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { Card, Look } from '../../protocol/wire.ts';
import type { Playing } from '../director.ts';
import { extras } from '../extras.ts';
import { briefName } from '../layout/brief.ts';
import type { Step } from '../layout/steps.ts';

import type { MomentProps } from './moment.tsx';
import { Roll } from './roll.tsx';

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

interface Props {
  playing: Playing;
  cards: Card[];
  look: Look;
  step: Step;
}

export function Stage({ playing, cards, look, step }: Props): VNode {
  const { moment, pace, closing } = playing;
  const [failed] = useErrorBoundary();
  const cardOf = (id: string | undefined): Card | undefined => cards.find((card) => card.id === id);
  const props: Omit<MomentProps<never>, 'moment'> = {
    playing,
    look,
    step,
    cardOf,
    nameOf: ({ name, character }) => briefName(name, step.level, cardOf(character)),
  };
  const solemn = moment.kind === 'coin' || (moment.kind === 'banner' && moment.weight === 'solemn');
  let plate = <Plain playing={playing} />;
  if (!failed && moment.kind === 'roll') plate = <Roll moment={moment} {...props} />;
  const { Banner, Flip } = extras.big ?? {};
  if (!failed && Flip && moment.kind === 'coin') plate = <Flip moment={moment} {...props} />;
  if (!failed && Banner && moment.kind === 'banner') plate = <Banner moment={moment} {...props} />;
  const shared = look.layout !== 'card';
  const unplated = shared && look.stage === 'open';
  const marks = {
    closing,
    solemn,
    unplated,
    dim: solemn && look.dim && shared,
    confined: shared && look.stage === 'area',
  };
  const classes = Object.entries(marks).flatMap(([name, on]) => (on ? name : []));
  return (
    <div class={`stage ${step.shape} level-${step.level} ${classes.join(' ')}`} style={{ '--beat': `${1 / pace}s` }}>
      {plate}
      {step.shape === 'band' && !unplated && <i class="trim" />}
    </div>
  );
}
