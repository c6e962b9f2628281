import type { VNode } from 'preact';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form } from '../../parts/forms/form.tsx';
import { t } from '../../parts/words.ts';
import { useGm } from '../context.ts';
import { amount, logins, SettingsForm, toggle, words } from './settings-form.tsx';

export function Advanced(): VNode {
  const { settings, shortForms: meant } = useGm().view;
  const shortForms = Object.entries(settings.shortForms).filter(([key]) => meant.includes(key));
  const { call } = useCommands();
  return (
    <>
      <SettingsForm
        params={{
          name: words(t('setUp.theCampaignName')),
          prefix: logins(t('setUp.theChatCommand'), t('setUp.whatEveryLine')),
          pauseOffAir: toggle(t('setUp.pauseClockWhen')),
          checklist: toggle(t('setUp.showFirstRun')),
          mostWatchers: amount(t('setUp.mostWatchersOnce'), 1, 2000, t('setUp.viewersWatchPage')),
        }}
      />
      <Form
        note={t('setUp.shortFormStands')}
        inputs={shortForms.map(([key, value]) => ({
          key,
          value,
          param: logins(t('setUp.shortFormCommand', { command: key })),
        }))}
        label={t('setUp.saveShortForms')}
        changesOnly
        submit={(changes) => call((api) => api.settings.$patch({ json: { shortForms: changes } }))}
      />
    </>
  );
}
