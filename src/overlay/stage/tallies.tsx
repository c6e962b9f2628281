import type { VNode } from 'preact';
import type { Throw } from '../../protocol/wire.ts';
import { countOf } from '../../ui/pips.tsx';

/** How near they are to life or death. It has its size before the die lands, and only then moves. */
export function Tallies({ meters, revealed }: Required<Pick<Throw, 'meters'>> & { revealed: boolean }): VNode {
  return (
    <ul class="at-stake">
      {meters.map(({ label, tone, max, style, value: before, after }) => {
        const value = revealed ? after : before;
        const classOf = (i: number): string => `${i < value ? 'full' : ''}${i < value !== i < before ? ' moved' : ''}`;
        return (
          <li key={label} class={tone} aria-label={`${label}: ${countOf({ value, max })}`}>
            {label}
            <p>
              {style === 'pips'
                ? Array.from({ length: max ?? 0 }, (_, i) => <i key={i} class={classOf(i)} />)
                : countOf({ value, max })}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
