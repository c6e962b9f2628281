import paths from 'virtual:icons';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Icon } from '../protocol/wire.ts';

/** An icon. It always stands beside a word, so a screen reader passes over it. */
export function Glyph({ icon }: { icon: Icon }): VNode {
  const [, redraw] = useState<unknown>();
  // Its word stands alone if the file cannot be fetched.
  if (!paths[icon])
    void import('virtual:rare-icons').then((rare) => redraw(Object.assign(paths, rare.default)), console.warn);
  return (
    <svg class="glyph" viewBox="0 0 512 512" aria-hidden="true">
      <path d={paths[icon]} />
    </svg>
  );
}
