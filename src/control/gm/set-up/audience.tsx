import type { VNode } from 'preact';
import { CopyButton } from '../../parts/share.tsx';
import { t } from '../../parts/words.ts';
import { linkAway, useGm } from '../context.ts';
import { Reach } from './reach.tsx';
import { amount, SettingsForm, toggle } from './settings-form.tsx';

export function AudienceSetUp(): VNode {
  const { view } = useGm();
  return (
    <>
      {view.settings.watchPage && <CopyButton label={t('setUp.copyWatchPage')} text={linkAway(view, 'watch')} />}
      {view.settings.watchPage && <Reach who={t('setUp.viewers')} outside />}
      <SettingsForm
        params={{
          streamDelaySeconds: amount(t('setUp.streamDelaySeconds'), 0, 120, t('setUp.howFarVideo')),
          watchPage: toggle(t('setUp.publicWatchPage'), t('setUp.viewersCanFollow')),
          funRolls: toggle(t('setUp.viewersCanRoll')),
          ...(view.advice && { crisisVotes: toggle(view.advice) }),
          coinCalls: toggle(t('setUp.chatCanCall'), t('setUp.rightCallsAdd')),
          lastTimeCard: toggle(t('setUp.openEachEpisode'), t('setUp.overlayRecallsWho')),
        }}
      />
    </>
  );
}
