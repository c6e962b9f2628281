import type { VNode } from 'preact';
import { rich, t } from '../../parts/words.ts';
import { ON_THIS_COMPUTER, useGm } from '../context.ts';

/** Says so when a link cannot work from where it is going. `outside` is for those beyond the local network. */
export function Reach({ who, outside }: { who: string; outside?: boolean }): VNode | null {
  const { lanAddress } = useGm().view;
  if (!ON_THIS_COMPUTER && !lanAddress) return null;
  if (outside) return <p class="caution">{t('setUp.whoCannotReach', { who })}</p>;
  if (lanAddress) return <p class="caution">{t('setUp.whoMustSame', { who })}</p>;
  return (
    <p class="caution">
      {rich('setUp.whoCannotReachPeril', {
        who,
        link: (
          <a href="/" target="_blank" rel="noopener">
            {t('setUp.theSetupPage')}
          </a>
        ),
      })}
    </p>
  );
}
