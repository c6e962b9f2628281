import type { VNode } from 'preact';
import type { Meter } from '../protocol/wire.ts';

const MOST_PIPS = 5;

/** A small count, such as adventure points or death saves. */
export function Pips({ meter: { label, value, max, tone } }: { meter: Meter }): VNode {
  return (
    <span class={`meter ${tone}`} role="img" aria-label={`${label}: ${value} of ${max}`}>
      {label}
      {max > MOST_PIPS
        ? ` ${value}/${max}`
        : Array.from({ length: max }, (_, i) => <i key={i} class={i < value ? 'full' : ''} />)}
    </span>
  );
}
