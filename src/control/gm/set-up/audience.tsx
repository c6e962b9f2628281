import type { VNode } from 'preact';
import { CopyButton } from '../../parts/share.tsx';
import { linkAway, useGm } from '../context.ts';
import { Reach } from './reach.tsx';
import { amount, SettingsForm, toggle } from './settings-form.tsx';

export function AudienceSetUp(): VNode {
  const { view } = useGm();
  return (
    <>
      {view.settings.watchPage && <CopyButton label="Copy the watch page’s link" text={linkAway(view, 'watch')} />}
      {view.settings.watchPage && <Reach who="Viewers" outside />}
      <SettingsForm
        params={{
          streamDelaySeconds: amount(
            'Stream delay, in seconds',
            0,
            120,
            'How far your video lags. Chat is told each result this much later.',
          ),
          watchPage: toggle('A public watch page', 'Viewers can follow the party there, and check the dice'),
          funRolls: toggle('Viewers can roll for fun'),
          ...(view.advice && { crisisVotes: toggle(view.advice) }),
          coinCalls: toggle('Chat can call whether the dying live', 'Right calls add up on a leaderboard'),
          lastTimeCard: toggle(
            'Open each episode with a “last time” card',
            'The overlay recalls who fell, or nearly did',
          ),
        }}
      />
    </>
  );
}
