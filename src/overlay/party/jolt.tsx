import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Card } from '../../protocol/wire.ts';

/** A flash across a card when it is struck, healed or given something new to bear. */
export function Jolt({ card: { bar, badges } }: { card: Pick<Card, 'bar' | 'badges'> }): VNode | null {
  const last = useRef({ bar, badges: badges.length, kind: '', count: 0 }).current;
  const by =
    bar && last.bar && bar.count?.max === last.bar.count?.max
      ? bar.share + bar.extra - last.bar.share - last.bar.extra
      : 0;
  const kind = by < 0 ? 'struck' : by > 0 ? 'healed' : badges.length > last.badges && 'afflicted';
  Object.assign(last, { bar, badges: badges.length }, kind && { kind, count: last.count + 1 });
  return last.kind ? <i key={last.count} class={`jolt ${last.kind}`} /> : null;
}
