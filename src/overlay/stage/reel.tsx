import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Outcome } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import type { Span } from '../dice/animation.ts';
import { briefText } from '../layout/brief.ts';

const ROWS_IN_SIGHT = 3;

interface Props {
  rows: Outcome[];
  span: Span;
  revealed: boolean;
  /** The most letters in a row. */
  most: number;
}

/** A long table goes by, and slows to its row as the dice land. */
export function Reel({ rows, span: { from, to }, revealed, most }: Props): VNode {
  const strip = useRef<HTMLOListElement>(null);
  const passing = rows.length - ROWS_IN_SIGHT;
  useLayoutEffect(() => {
    const turning = strip.current?.animate(
      { transform: ['none', `translateY(${(-100 * passing) / rows.length}%)`] },
      { delay: from - performance.now(), duration: to - from, easing: 'cubic-bezier(.15,.5,.3,1)', fill: 'both' },
    );
    return () => turning?.cancel();
  }, [from, to]);
  const digits = Math.max(...rows.map(({ faces }) => faces.length));
  return (
    <div class={`outcomes reel${revealed ? ' decided' : ''}`} style={{ '--digits': digits }}>
      <ol ref={strip}>
        {rows.map(({ faces, icon, label, tone }, i) => (
          <li
            key={i}
            class={`${tone === 'deadly' ? tone : 'plain'}${i < passing ? ' passing' : ''}${revealed && i === passing + 1 ? ' lit came' : ''}`}
          >
            <b>{faces}</b>
            <Glyph icon={icon} />
            <span>{briefText(label, most)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
