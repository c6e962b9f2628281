// Whether chat is getting through, and if not, why not.
import type { VNode } from 'preact';
import type { Badge, SourceHealth } from '../../../protocol/wire.ts';
import { Badges } from '../../parts/character.tsx';
import { useGm } from '../context.ts';

const STATES: Record<SourceHealth['state'], Pick<Badge, 'icon' | 'tone'>> = {
  ok: { icon: 'check', tone: 'good' },
  idle: { icon: 'moon', tone: 'plain' },
  failed: { icon: 'cross', tone: 'deadly' },
};
const ROLES = { gm: 'a GM', player: 'a player', viewer: 'a viewer' };

function when(at: number, now: number): string {
  return new Date(at).toLocaleString([], {
    dateStyle: now - at > 12 * 3_600_000 ? 'medium' : undefined,
    timeStyle: 'short',
  });
}

export function Sources({ only }: { only?: SourceHealth['state'] }): VNode {
  const { view, now } = useGm();
  const badges = view.chat.sources
    .filter(({ state }) => state === (only ?? state))
    .map(({ name, state, detail, heardAt }) => ({
      ...STATES[state],
      label: name,
      detail: `${detail}${heardAt && !only ? ` Last command: ${when(heardAt, now)}.` : ''}`,
    }));
  return <Badges badges={badges} />;
}

export function LinesHeard(): VNode | null {
  const { view, now } = useGm();
  const { lines } = view.chat;
  if (lines.length === 0) return null;
  return (
    <ol class="log heard" aria-label="The last commands heard">
      {lines.map(({ at, source, name, role, text, ok, reply }, i) => (
        <li key={i}>
          <small class="muted">
            {when(at, now)} · {source} · <bdi>{name}</bdi>, as {ROLES[role]}
            {!ok && <b>Refused</b>}
          </small>
          <p>
            {source !== 'Button' && view.settings.prefix} <bdi>{text}</bdi>
          </p>
          <small class={ok ? 'muted' : ''}>{reply}</small>
        </li>
      ))}
    </ol>
  );
}
