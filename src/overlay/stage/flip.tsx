import type { VNode } from 'preact';
import { TIMING } from '../../protocol/timing.ts';
import type { CoinMoment } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Coin } from '../dice/coin.tsx';
import { type MomentProps, Seal, spanOf } from './moment.tsx';

export function Flip({ moment, playing, still }: MomentProps<CoinMoment>): VNode {
  const { name, face, stakes, called } = moment;
  const revealed = playing.revealed > 0;
  const stake = (side: typeof face): VNode => (
    <div
      class={`plate stake ${side === 'heads' ? 'gold' : 'deadly'}${revealed ? (side === face ? ' won' : ' lost') : ''}`}
    >
      <Glyph icon={side === 'heads' ? 'crown' : 'skull'} />
      <strong>{side === 'heads' ? 'Heads' : 'Tails'}</strong>
      <span>{stakes[side]}</span>
    </div>
  );
  return (
    <section class={`flip${revealed ? ` revealed ${face}` : ''}`}>
      {stake('heads')}
      <Coin face={face} span={spanOf(playing, TIMING.flip, still)} seed={playing.moment.seed} revealed={revealed} />
      {stake('tails')}
      <div class="plate fate">
        <span>The coin decides for</span>
        <h2 dir="auto">{name}</h2>
        {called && (
          <p class="called">
            {revealed
              ? `${called[face]} of ${called.heads + called.tails} in chat called it`
              : `Chat calls ${called.heads} heads, ${called.tails} tails`}
          </p>
        )}
        <Seal playing={playing} tableDice={moment.tableDice} />
      </div>
    </section>
  );
}
