import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Bar } from '../../protocol/wire.ts';
import { Gauge } from '../../ui/bar.tsx';
import '../styles/health.css';

export { Counter } from '../../ui/counter.tsx';

/** A card's bar, with the latest change flying off it. */
export function Health({ bar }: { bar: Bar }): VNode {
  const { count } = bar;
  const last = useRef({ count, by: 0, changes: 0 }).current;
  const was = last.count;
  // A new maximum is neither a wound nor a cure.
  const by = count && was?.max === count.max ? count.value + count.extra - was.value - was.extra : 0;
  if (by) Object.assign(last, { by, changes: last.changes + 1 });
  last.count = count;
  return (
    <Gauge bar={bar}>
      {last.by !== 0 && (
        <em
          key={last.changes}
          class={`flying ${last.by < 0 ? 'deadly' : 'good'}`}
          data-by={last.by < 0 ? `−${-last.by}` : `+${last.by}`}
        />
      )}
    </Gauge>
  );
}
