import type { ComponentChildren, VNode } from 'preact';
import type { Leader } from '../../protocol/wire.ts';

/** Chat's best callers. `action` adds a button to each. */
export function Leaders({ leaders, action }: { leaders: Leader[]; action?(name: string): ComponentChildren }): VNode {
  return (
    <ol class="leaders">
      {leaders.map(({ name, right, calls }, i) => (
        <li key={i}>
          <span class="muted">{1 + leaders.findIndex((other) => other.right === right)}</span>
          <bdi>{name}</bdi>
          <span>
            {right} <span class="muted">of {calls} right</span>
          </span>
          {action?.(name)}
        </li>
      ))}
    </ol>
  );
}
