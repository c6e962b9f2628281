import type { VNode } from 'preact';
import { TIMING } from '../../protocol/timing.ts';
import type { CoinFace, CoinMoment } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Coin } from '../dice/coin.tsx';
import { BARE } from '../layout/steps.ts';
import { say } from '../words.ts';
import { type MomentProps, Seal, spanOf } from './moment.tsx';
import { Verdict } from './verdict.tsx';

const SIDES = {
  heads: { icon: 'crown', tone: 'gold', line: 'overlay.heads' },
  tails: { icon: 'skull', tone: 'deadly', line: 'overlay.tails' },
} as const;

export function Flip({ moment, playing, look, step: { level, shape, unit }, nameOf }: MomentProps<CoinMoment>): VNode {
  const { face, stakes, called } = moment;
  const revealed = playing.revealed > 0;
  const roomy = level < 2;
  const stake = (side: CoinFace): VNode => (
    <div class={`plate stake ${SIDES[side].tone}${revealed ? (side === face ? ' won' : ' lost') : ''}`}>
      <Glyph icon={SIDES[side].icon} />
      <strong>{say(SIDES[side].line)}</strong>
      <span>{stakes[side]}</span>
    </div>
  );
  const span = spanOf(playing, TIMING.flip, look.reducedMotion);
  const [outer, inner] = shape === 'band' ? [' plate', ''] : ['', 'plate '];
  return (
    <section class={`flip${revealed ? ` revealed ${face}` : ''}${outer}`}>
      {roomy && stake('heads')}
      <Coin face={face} span={span} seed={playing.moment.seed} revealed={revealed} />
      {roomy && stake('tails')}
      <div class={`${inner}fate`}>
        {inner && <i class="trim" />}
        {level < BARE && <span>{say('overlay.coinDecides')}</span>}
        <h2 dir="auto">{nameOf(moment)}</h2>
        {called && roomy && (
          <p class="called">
            {revealed
              ? say('overlay.calledIt', { right: called[face], all: called.heads + called.tails })
              : say('overlay.calls', called)}
          </p>
        )}
        {roomy ? (
          <Seal chain={playing.chain} tableDice={moment.tableDice} wanted />
        ) : (
          <Verdict
            kind="judgement"
            verdict={revealed ? { ...SIDES[face], label: say(SIDES[face].line), detail: stakes[face] } : undefined}
            unit={unit}
          />
        )}
      </div>
    </section>
  );
}
