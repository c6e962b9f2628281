import type { VNode } from 'preact';
import type { TriggerResult } from '../../../../protocol/presentation.ts';
import type { Answer, KeyView, Look } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { useCommands } from '../../../parts/commands/commands.ts';
import { Form, type Values } from '../../../parts/forms/form.tsx';
import { t } from '../../../parts/words.ts';
import { useGm } from '../../context.ts';
import { amount, oneOf, words } from '../settings-form.tsx';
import type { LookProps } from './look-fields.tsx';

type Trigger = Look['triggers'][number];

const actionLabels = (): Record<Trigger['does'], string> => ({
  scene: t('look.switchObsScene'),
  replay: t('look.saveObsReplay'),
  action: t('look.runStreamerBot'),
});

const resultLabels = (): Record<TriggerResult, string> => ({
  done: t('look.latestOneWorked'),
  no_obs: t('look.overlayOpenBrowser'),
  not_allowed: t('look.obsDoesNot'),
  no_scene: t('look.obsNoScene'),
  no_buffer: t('look.replayBufferNot'),
  no_bot: t('look.streamerBotDid'),
  no_action: t('look.streamerBotRefused'),
});

export function Triggers({ source: { id, triggered }, look, change }: LookProps & { source: KeyView }): VNode {
  const { call } = useCommands();
  const { triggers, botPort } = look;
  const { moments } = useGm().view;
  // Its sound starts with the flip, but its trigger waits for the face.
  const labelOf = (when: string): string | undefined =>
    when === 'coin' ? t('look.theCoinLands') : moments.find(({ id }) => id === when)?.label;
  const offered = moments.filter(({ inPlay, everyday }) => inPlay && !everyday).map(({ id }) => [id, labelOf(id)]);
  const add = async ({ when, does, name = '' }: Values): Promise<Answer> =>
    does !== 'replay' && String(name).trim() === ''
      ? { ok: false, reply: t('look.giveNameScene') }
      : change({ triggers: [...triggers, { when, does, name: does === 'replay' ? '' : name } as Trigger] });
  return (
    <>
      <p class="muted">{t('look.sourceSetsEach')}</p>
      {triggered && (
        <p role="status" class={triggered === 'done' ? 'healthy' : 'caution fault'}>
          {resultLabels()[triggered]}
        </p>
      )}
      {triggers.map((trigger, index) => {
        const about = `${labelOf(trigger.when)}: ${actionLabels()[trigger.does]}${trigger.name && `, ${trigger.name}`}`;
        const param = { keyId: id, index: String(index) };
        return (
          <div key={about + index} class="stack item">
            <p>{about}</p>
            <div class="buttons">
              <Button
                label={t('look.test')}
                about={about}
                press={() => call((api) => api.keys[':keyId'].triggers[':index'].$post({ param }))}
              />
              <Button
                label={t('look.remove')}
                about={about}
                press={() => change({ triggers: triggers.filter((one) => one !== trigger) })}
              />
            </div>
          </div>
        );
      })}
      <Form
        inputs={[
          { key: 'when', param: oneOf(t('look.when'), Object.fromEntries(offered)), value: 'death' },
          { key: 'does', param: oneOf(t('look.doThis'), actionLabels()), value: 'replay' },
          { key: 'name', param: words(t('look.sceneActionName')), value: '' },
        ]}
        label={t('look.addTheTrigger')}
        submit={add}
      />
      {triggers.some(({ does }) => does === 'action') && (
        <Form
          inputs={[
            {
              key: 'botPort',
              param: amount(t('look.streamerBotPort'), 1, 65_535, t('look.underServersClients')),
              value: botPort,
            },
          ]}
          label={t('look.saveThePort')}
          changesOnly
          submit={change}
        />
      )}
    </>
  );
}
