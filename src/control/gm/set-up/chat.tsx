import type { VNode } from 'preact';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Fold } from '../../parts/fold.tsx';
import { t } from '../../parts/words.ts';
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
        {t('setUp.typeTwitchChannel', {
          prefix: settings.prefix,
        })}
      </p>
      <SettingsForm params={{ channel: logins(t('setUp.yourTwitchChannel')) }} label={t('setUp.listenChannel')} />
      <Sources />
      {(settings.channel || chat.twitch?.signedIn) && (
        <Button label={t('setUp.testTheConnection')} icon="chat" press={() => call((api) => api.chat.check.$post())} />
      )}
      <LinesHeard />
      <Fold title={t('setUp.whoCountsGm')}>
        <SettingsForm
          params={{
            gms: logins(t('setUp.otherGms'), t('setUp.chatNamesCommas')),
            moderatorsAreGms: toggle(t('setUp.moderatorsGmsToo')),
            overlayNotes: toggle(t('setUp.answerGmsPlayers')),
          }}
        />
      </Fold>
      <Fold title={t('setUp.quieteningChat')}>
        <SettingsForm
          params={{
            muted: logins(t('setUp.mutedChatters'), t('setUp.rollsVotesIgnored')),
            chatterCooldownSeconds: amount(t('setUp.secondsBetweenOne'), 0, 3600),
            funRollsPerMinute: amount(t('setUp.viewersRollsShown'), 1, 120),
          }}
        />
      </Fold>
      <Fold title={t('setUp.chatBotReplies')}>
        <Bots />
      </Fold>
      <Fold title={t('setUp.connectTwitchReplies')} open={!!chat.twitch?.login}>
        <Twitch />
      </Fold>
    </>
  );
}
