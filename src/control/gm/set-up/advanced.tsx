import type { VNode } from 'preact';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form } from '../../parts/forms/form.tsx';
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
          name: words('The campaign’s name'),
          prefix: logins('The chat command', 'What every line to Peril starts with'),
          pauseOffAir: toggle('Pause the clock when the broadcast stops'),
          checklist: toggle('Show the first-run checklist'),
          mostWatchers: amount('Most watchers at once', 1, 2000, 'Viewers with the watch page open'),
        }}
      />
      <Form
        note="A short form stands for a longer command: !roll for !peril roll. They work where Peril reads chat itself, and a bot can be given !roll and !party under Chat. Empty one to leave it to another bot."
        inputs={shortForms.map(([key, value]) => ({
          key,
          value,
          param: logins(`Short form for ${key}`),
        }))}
        label="Save the short forms"
        changesOnly
        submit={(changes) => call((api) => api.settings.$patch({ json: { shortForms: changes } }))}
      />
    </>
  );
}
