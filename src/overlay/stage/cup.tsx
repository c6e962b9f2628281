import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Span } from '../dice/animation.ts';

/** A dice cup, mouth down. With no dice drawn under it, it is shaken through the span, and takes a die's place. */
export function Cup({ span: { from, to }, empty }: { span: Span; empty: boolean }): VNode {
  const [delay] = useState(from - performance.now());
  return (
    <div class={empty ? 'die cup shaken' : 'cup'} role="img" aria-label="A cup">
      <svg
        viewBox="0 0 100 100"
        aria-hidden="true"
        style={empty ? { animationDuration: `${to - from}ms`, animationDelay: `${delay}ms` } : undefined}
      >
        <path d="M27 15 15 82c8 13 62 13 70 0L73 15z" fill="#5b3420" />
        <path d="M60 19 67 90c9-1 15-4 18-8L73 15z" fill="#0005" />
        <path d="m34 19-8 70 8 2 6-71z" fill="#fff2" />
        <ellipse cx="50" cy="15" rx="23" ry="6" fill="#7a4a2e" stroke="#2c180d" />
        <g fill="none" stroke="var(--gold)">
          <path d="M16 77c8 13 60 13 68 0" stroke-width="4" />
          <path d="M25 27c8 7 42 7 50 0" stroke-width="1.5" stroke-dasharray="3 2.5" />
          <path d="M42 50c0-11 17-11 17-1 0 7-9 6-9 14m0 5v5" stroke-width="4.5" />
        </g>
      </svg>
    </div>
  );
}
