import type { VNode } from 'preact';
import type { BannerMoment } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { portraitOf } from '../../ui/portrait.tsx';
import { briefText } from '../layout/brief.ts';
import { BARE } from '../layout/steps.ts';
import { seeded } from '../seeded.ts';
import { type MomentProps, Seal } from './moment.tsx';

const beat = (size: number): string =>
  `l8 ${-size / 4} 8 ${size / 4}h10l7 ${size / 3} 10 ${-size * 1.4} 11 ${size * 1.7} 8 ${-size * 0.63}`;

/** The heart's trace: failing, racing, steady, stopped, or starting again. */
const TRACES: Record<string, string> = {
  dying: `h60${beat(30)}h150${beat(22)}h190${beat(14)}h230${beat(8)}h200`,
  'last-minute': `h10${`${beat(26)}h38`.repeat(10)}`,
  stabilized: `h60${beat(7)}h130${beat(15)}${`h110${beat(27)}`.repeat(4)}h99`,
  revival: `h430${beat(8)}h70${beat(20)}${`h60${beat(28)}`.repeat(3)}h99`,
  death: `h50${beat(24)}h90${beat(9)}h999`,
};

export function Banner({
  moment,
  playing,
  look,
  step: { level, shape },
  cardOf,
  nameOf,
}: MomentProps<BannerMoment>): VNode {
  const { motif, weight, effect = '', verdict, choices, lines } = moment;
  const trace = level < BARE && TRACES[motif];
  const solemn = weight === 'solemn';
  const card = solemn && cardOf(moment.character);
  const portrait = card && portraitOf(card);
  const [outer, inner] = shape === 'band' ? [' plate', ''] : ['', 'plate '];
  const random = seeded(playing.moment.seed);
  return (
    <section class={`banner ${motif} ${effect} ${verdict.tone}${outer}`}>
      {(solemn || motif === 'refresh') && !look.reducedMotion && (
        <div class="motes">
          {Array.from({ length: 26 }, (_, i) => (
            <i key={i} style={{ '--x': random(), '--y': random(), '--size': random(), '--wait': random() }} />
          ))}
        </div>
      )}
      <div class="emblem">
        <i class="halo" />
        <div class="medal">
          {portrait && <img src={portrait} alt="" />}
          <Glyph icon={verdict.icon} />
        </div>
      </div>
      <div class={`${inner}words`}>
        {inner && <i class="trim" />}
        <h2 dir="auto">{nameOf(moment)}</h2>
        <strong>{briefText(verdict.label, [999, 999, 60, 24][level])}</strong>
        {trace && (
          <svg class="trace" viewBox="0 -36 1000 60" aria-hidden="true">
            <path d={`M0 0${trace}`} pathLength="1" />
          </svg>
        )}
        {verdict.detail && level < 2 && <p>{verdict.detail}</p>}
        {lines && level < BARE && (
          <ul class="lines">
            {lines.slice(0, level < 2 ? undefined : 2).map(({ icon, label, tone }, i) => (
              <li key={label} class={tone} style={{ '--i': i }}>
                <Glyph icon={icon} />
                <span>{label}</span>
              </li>
            ))}
          </ul>
        )}
        {level < 2 && <Seal chain={playing.chain} wanted={!!weight && !choices} />}
      </div>
      {choices && level < BARE && (
        <ul class="choices">
          {choices.map(({ icon, label, tone, detail }, i) => (
            <li key={label} class={`plate ${tone}`} style={{ '--i': i }}>
              <Glyph icon={icon} />
              <strong>{label}</strong>
              {level < 2 && <span>{detail}</span>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
