import type { VNode } from 'preact';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Fold } from '../../parts/fold.tsx';
import { useGm } from '../context.ts';
import { Bots } from './bots.tsx';
import { amount, logins, SettingsForm, toggle } from './settings-form.tsx';
import { LinesHeard, Sources } from './sources.tsx';
import { Twitch } from './twitch.tsx';

export function Chat(): VNode {
  const { settings, chat } = useGm().view;
  const { call } = useCommands();
  return (
    <>
      <p class="muted">
        Type your Twitch channel’s name, and {settings.prefix} works in its chat. There is nothing to sign in to.
      </p>
      <SettingsForm params={{ channel: logins('Your Twitch channel') }} label="Listen to this channel" />
      <Sources />
      {(settings.channel || chat.twitch?.signedIn) && (
        <Button label="Test the connection" icon="chat" press={() => call((api) => api.chat.check.$post())} />
      )}
      <LinesHeard />
      <Fold title="Who counts as a GM">
        <SettingsForm
          params={{
            gms: logins('Other GMs', 'Their chat names, with commas between'),
            moderatorsAreGms: toggle('Moderators are GMs too'),
            overlayNotes: toggle('Answer GMs and players on the overlay, when Peril cannot speak in chat'),
          }}
        />
      </Fold>
      <Fold title="Quietening chat">
        <SettingsForm
          params={{
            muted: logins('Muted chatters', 'Their rolls and votes are ignored'),
            chatterCooldownSeconds: amount('Seconds between one viewer’s rolls', 0, 3600),
            funRollsPerMinute: amount('Viewers’ rolls shown a minute', 1, 120),
          }}
        />
      </Fold>
      <Fold title="A chat bot, for replies, YouTube or Kick">
        <Bots />
      </Fold>
      <Fold title="Connect with Twitch, for replies and points" open={!!chat.twitch?.login}>
        <Twitch />
      </Fold>
    </>
  );
}
