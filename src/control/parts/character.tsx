import type { ComponentChildren, VNode } from 'preact';
import type { Badge } from '../../protocol/wire.ts';
import { clockText, type LiveCard, useCountdown } from '../../ui/countdown.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Pips } from '../../ui/pips.tsx';
import { Portrait } from '../../ui/portrait.tsx';

export function Badges({ badges }: { badges: Badge[] }): VNode | null {
  if (badges.length === 0) return null;
  return (
    <ul class="badges">
      {badges.map(({ icon, label, tone, detail }, i) => (
        <li key={i + label} class={`${tone}${detail ? ' detailed' : ''}`}>
          <Glyph icon={icon} />
          <span>
            {label} {detail && <bdi class="muted">{detail}</bdi>}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Character({
  card,
  paused,
  menu,
  children,
}: {
  menu?: VNode;
  card: LiveCard;
  paused: boolean;
  children?: ComponentChildren;
}): VNode {
  const { name, status, state, away, marked, meters, badges } = card;
  const left = useCountdown(card);
  return (
    <article class={`panel character ${status}${marked ? ' marked' : ''}${away ? ' away' : ''}`} aria-label={name}>
      <header>
        <Portrait card={card} left={left} />
        <div>
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <p class="standing">
            {away && <span class="muted">Sitting out</span>}
            {state && (
              <span class={`state ${state.tone}`}>
                <Glyph icon={state.icon} />
                {state.label}
                {left !== null && <time>{clockText(left)}</time>}
                {left !== null && paused && <span class="muted">paused</span>}
              </span>
            )}
            {status !== 'dead' && card.caption && <span class="muted">{card.caption}</span>}
            {status !== 'dead' && meters.map((meter) => <Pips key={meter.label} meter={meter} />)}
          </p>
        </div>
        {menu}
      </header>
      <Badges badges={badges} />
      {children}
    </article>
  );
}
