import type { VNode } from 'preact';
import type { Faces } from '../../protocol/wire.ts';
import { t } from '../parts/words.ts';

function Chart({ die, counts }: { die: string; counts: number[] }): VNode {
  const total = counts.reduce((sum, count) => sum + count);
  const fair = total / counts.length;
  const tallest = Math.max(...counts, fair);
  const labelOf = (i: number): string => (die === 'coin' ? (i ? t('watch.tails') : t('watch.heads')) : String(i + 1));
  const labelled = counts.length <= 20;
  return (
    <figure>
      <figcaption>
        {die === 'coin' ? t('watch.theCoin') : die}{' '}
        <span class="muted">· {t('watch.thrownTotalOnce', { total, fair: Number(fair.toFixed(1)) })}</span>
      </figcaption>
      <ol
        class={`chart${counts.length > 12 ? ' fine' : ''}${labelled ? '' : ' bare'}`}
        style={{ '--fair': fair / tallest }}
      >
        {counts.map((count, i) => (
          <li
            key={i}
            aria-label={`${labelOf(i)}: ${count}`}
            title={`${labelOf(i)}: ${count}`}
            style={{ '--share': count / tallest }}
          >
            {labelled && <b>{count}</b>}
            <i />
            {labelled && <span>{labelOf(i)}</span>}
          </li>
        ))}
      </ol>
    </figure>
  );
}

/** Each face's count, beside what fair dice would give. */
export function FaceCharts({ faces }: { faces: Faces }): VNode | null {
  const dice = Object.entries(faces).sort(([, a], [, b]) => a.length - b.length);
  if (dice.length === 0) return null;
  return (
    <section class="panel">
      <h2>{t('watch.howDiceHave')}</h2>
      {dice.map(([die, counts]) => (
        <Chart key={die} die={die} counts={counts} />
      ))}
      <small class="muted">{t('watch.fairDiceLumpy')}</small>
    </section>
  );
}
