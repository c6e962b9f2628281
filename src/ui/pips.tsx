import type { VNode } from 'preact';
import type { Meter } from '../protocol/wire.ts';

/** A count, such as adventure points or death saves: in pips where they are few. */
export function Pips({ meter: { label, value, max, tone, style } }: { meter: Meter }): VNode {
  const pips = max && (style ? style === 'pips' : max <= 5);
  return (
    <span class={`meter ${tone}`} role="img" aria-label={`${label}: ${countOf({ value, max })}`}>
      {label}
      {pips ? (
        Array.from({ length: max }, (_, i) => <i key={i} class={i < value ? 'full' : ''} />)
      ) : (
        <b>{countOf({ value, max })}</b>
      )}
    </span>
  );
}

export function countOf({ value, max }: Pick<Meter, 'value' | 'max'>): string {
  return value + (max ? `/${max}` : '');
}
