import paths from 'virtual:icons';
import type { VNode } from 'preact';
import type { Icon } from '../protocol/wire.ts';

/** An icon. It always stands beside a word, so a screen reader passes over it. */
export function Glyph({ icon }: { icon: Icon }): VNode {
  return (
    <svg class="glyph" viewBox="0 0 512 512" aria-hidden="true">
      <path d={paths[icon]} />
    </svg>
  );
}
