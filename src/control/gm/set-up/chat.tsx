import type { VNode } from 'preact';
import { streamId } from '../../parts/keys.ts';
import { Secret } from '../../parts/share.tsx';
import { useGm } from '../context.ts';
import { Reach } from './reach.tsx';
import { logins, SettingsForm, toggle } from './settings-form.tsx';

export function Chat(): VNode {
  const bot = useGm().view.keys.find(({ role }) => role === 'bot');
  return (
    <>
      <p>In Nightbot’s dashboard, add the command !peril with this message.</p>
      <Reach who="Nightbot" outside />
      {bot && (
        <Secret
          label="Copy the message"
          text={`$(urlfetch ${location.origin}/bot/${streamId()}/${bot.key}/nightbot?q=$(querystring))`}
        />
      )}
      <SettingsForm
        params={{ gms: logins('Other GMs, by chat login'), moderatorsAreGms: toggle('Moderators are GMs too') }}
      />
    </>
  );
}
