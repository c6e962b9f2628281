import type { VNode } from 'preact';
import type { Meter } from '../protocol/wire.ts';
import { Gauge } from './bar.tsx';
import { Pips } from './pips.tsx';

/** K1: as a number, pips or a bar. */
export function Counter({ meter }: { meter: Meter }): VNode {
  const { label, value, max, style } = meter;
  if (style !== 'bar' || !max) return <Pips meter={meter} />;
  return (
    <span class="meter">
      {label}
      <Gauge bar={{ label, share: value / max, extra: 0, low: false, count: { value, max, extra: 0 } }} />
    </span>
  );
}
