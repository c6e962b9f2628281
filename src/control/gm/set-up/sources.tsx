// Whether chat is getting through, and if not, why not.
import type { VNode } from 'preact';
import type { Badge, SourceHealth } from '../../../protocol/wire.ts';
import { Badges } from '../../parts/character.tsx';
import { dateLocale, t } from '../../parts/words.ts';
import { useGm } from '../context.ts';

const STATES: Record<SourceHealth['state'], Pick<Badge, 'icon' | 'tone'>> = {
  ok: { icon: 'check', tone: 'good' },
  idle: { icon: 'moon', tone: 'plain' },
  failed: { icon: 'cross', tone: 'deadly' },
};
const roleLabels = () => ({ gm: t('setUp.asAGm'), player: t('setUp.asAPlayer'), viewer: t('setUp.asAViewer') });

function when(at: number, now: number): string {
  return new Date(at).toLocaleString(dateLocale(), {
    dateStyle: now - at > 12 * 3_600_000 ? 'medium' : undefined,
    timeStyle: 'short',
  });
}

export function Sources({ only }: { only?: SourceHealth['state'] }): VNode {
  const { view, now } = useGm();
  const badges = view.chat.sources
    .filter(({ state }) => state === (only ?? state))
    .map(({ label, state, detail, heardAt }) => ({
      ...STATES[state],
      label,
      detail: `${detail}${heardAt && !only ? ` ${t('setUp.lastCommandTime', { time: when(heardAt, now) })}` : ''}`,
    }));
  return <Badges badges={badges} />;
}

export function LinesHeard(): VNode | null {
  const { view, now } = useGm();
  const { lines, sources } = view.chat;
  const labelOf = (source: string): string =>
    source === 'Button' ? t('setUp.button') : (sources.find(({ name }) => name === source)?.label ?? source);
  if (lines.length === 0) return null;
  return (
    <ol class="log heard" aria-label={t('setUp.lastCommandsHeard')}>
      {lines.map(({ at, source, name, role, text, ok, reply }, i) => (
        <li key={i}>
          <small class="muted">
            {when(at, now)} · {labelOf(source)} · <bdi>{name}</bdi>, {roleLabels()[role]}
            {!ok && <b>{t('setUp.refused')}</b>}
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
