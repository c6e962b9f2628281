import type { ComponentChildren, VNode } from 'preact';
import type { Card, FoeCard, Notice } from '../../protocol/wire.ts';
import { Gauge } from '../../ui/bar.tsx';
import { clockText, type LiveCard, useCountdown } from '../../ui/countdown.ts';
import { Counter } from '../../ui/counter.tsx';
import { Glyph } from '../../ui/glyph.tsx';
import { Portrait } from '../../ui/portrait.tsx';
import { t } from './words.ts';

export function Badges({ badges }: { badges: Notice[] }): VNode | null {
  if (badges.length === 0) return null;
  return (
    <ul class="badges">
      {badges.map(({ icon, label, tone, detail, meter }, i) => (
        <li key={i + label} class={`${tone}${detail ? ' detailed' : ''}`}>
          <Glyph icon={icon} />
          <span>
            {label} {detail && <bdi class="muted">{detail}</bdi>}
          </span>
          {meter && <Counter meter={meter} />}
        </li>
      ))}
    </ul>
  );
}

export function classOf({ status, styles = [], away }: Card): string {
  return `${status} ${styles.join(' ')}${away ? ' away' : ''}`;
}

export function State({
  card: { state, away },
  left,
  paused,
}: {
  card: Card;
  left: number | null;
  paused: boolean;
}): VNode {
  return (
    <>
      {away && <span class="muted">{t('parts.sittingOut')}</span>}
      {state && (
        <span class={`state ${state.tone}`}>
          <Glyph icon={state.icon} />
          {state.label}
          {left !== null && <time>{clockText(left)}</time>}
          {left !== null && paused && <span class="muted">{t('parts.paused')}</span>}
        </span>
      )}
    </>
  );
}

export function Scores({ card }: { card: Card | undefined }): VNode | null {
  if (!card?.scores.length) return null;
  return (
    <ul class="scores muted">
      {card.scores.map(({ label, value }) => (
        <li key={label}>
          {label} <b>{value}</b>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  card: LiveCard;
  paused: boolean;
  children?: ComponentChildren;
}

/** How a character is. `children` head it. */
export function Summary({ card, paused, children }: Props): VNode {
  const left = useCountdown(card);
  const alive = card.status !== 'dead';
  return (
    <>
      <div class={`bust ${classOf(card)}`}>
        <Portrait card={card} left={left} />
        <div>
          {children}
          <p class="standing">
            <State card={card} left={left} paused={paused} />
            {card.status === 'active' && card.bar && <Gauge bar={card.bar} />}
            {alive && card.caption && <span class="muted">{card.caption}</span>}
            {alive && card.meters.map((meter) => <Counter key={meter.label} meter={meter} />)}
          </p>
        </div>
      </div>
      <Badges badges={card.badges} />
    </>
  );
}

export function Character({ card, paused, children }: Props): VNode {
  return (
    <article class={`panel character ${classOf(card)}`} aria-label={card.name}>
      <Summary card={card} paused={paused}>
        <h2>
          <bdi>{card.name}</bdi>
        </h2>
      </Summary>
      {children}
    </article>
  );
}

export function FoeSummary({ foe }: { foe: FoeCard }): VNode {
  const { name, bar, defeated, meters, badges } = foe;
  return (
    <div class="stack tight">
      <p class="standing">
        <bdi>{name}</bdi>
        {defeated ? <span class="muted">{t('parts.defeated')}</span> : bar && <Gauge bar={bar} />}
        {meters.map((meter) => (
          <Counter key={meter.label} meter={meter} />
        ))}
      </p>
      <Badges badges={badges} />
    </div>
  );
}
