import type { ComponentChildren, VNode } from 'preact';
import { placeOf } from '../../../protocol/history.ts';
import type { Leader } from '../../../protocol/wire.ts';
import { t } from '../words.ts';

/** Chat's best callers. `action` adds a button to each. */
export function Leaders({ leaders, action }: { leaders: Leader[]; action?(name: string): ComponentChildren }): VNode {
  return (
    <ol class="leaders">
      {leaders.map(({ name, right, calls }, i) => (
        <li key={i}>
          <span class="muted">{placeOf({ name, right, calls }, leaders)}</span>
          <bdi>{name}</bdi>
          <span>
            {right} <span class="muted">{t('past.ofCallsRight', { calls })}</span>
          </span>
          {action?.(name)}
        </li>
      ))}
    </ol>
  );
}
