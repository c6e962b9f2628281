import type { ComponentChildren, VNode } from 'preact';
import type { Bar } from '../protocol/wire.ts';
import './bar.css';

/** Something that drains, such as hit points. What was just lost lingers, so that the eye can follow. */
export function Gauge({ bar, children }: { bar: Bar; children?: ComponentChildren }): VNode {
  const { label, share, extra, low, count } = bar;
  const text = count && `${count.value}/${count.max}`;
  const more = count?.extra ? `+${count.extra}` : '';
  return (
    <span
      class={`gauge${low ? ' drained' : share === 1 && !extra ? ' whole' : ''}`}
      role="img"
      aria-label={`${label}: ${text ? `${text} ${more}`.trim() : `≈${Math.round(share * 100)}%`}`}
      style={{ '--share': share, '--extra': extra }}
    >
      <span class="track">
        <i class="lost" />
        <i class="left" />
        <i class="over" />
      </span>
      {text && <b>{text}</b>}
      {more && <b class="added">{more}</b>}
      {children}
    </span>
  );
}
