import type { VNode } from 'preact';
import type { Answer, WebhookView } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Fold } from '../../parts/fold.tsx';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { dateAndTime } from '../../parts/history/times.ts';
import { Secret } from '../../parts/share.tsx';
import { t } from '../../parts/words.ts';
import { useGm } from '../context.ts';
import { words } from './settings-form.tsx';

function Webhook({ webhook: { id, kind, masked, health, waiting, lost } }: { webhook: WebhookView }): VNode {
  const { call } = useCommands();
  const param = { webhook: id };
  const name = `${kind === 'discord' ? 'Discord' : t('setUp.webhook')}: ${masked}`;
  return (
    <section class="stack item" aria-label={name}>
      <p>
        <bdi>{name}</bdi>
        <small class={`block ${health ? (health.ok ? 'healthy' : 'caution fault') : 'muted'}`}>
          {health ? `${health.detail} ${dateAndTime(health.at)}` : t('setUp.nothingBeenSent')}
          {waiting > 0 && ` · ${t('setUp.countWaiting', { count: waiting })}`}
        </small>
        {lost > 0 && <small class="block caution fault">{t('setUp.lostOneMessage', { lost })}</small>}
      </p>{' '}
      <div class="buttons">
        <Button
          label={t('setUp.test')}
          about={name}
          press={() => call((api) => api.webhooks[':webhook'].test.$post({ param }))}
        />
        <Button
          label={t('setUp.remove')}
          about={name}
          press={() => call((api) => api.webhooks[':webhook'].$delete({ param }))}
        />
      </div>
    </section>
  );
}

export function Webhooks(): VNode {
  const { webhooks } = useGm().view;
  const { call, open } = useCommands();
  const add =
    (kind: WebhookView['kind']) =>
    async ({ url }: Values): Promise<Answer> => {
      const reply = await call((api) => api.webhooks.$post({ json: { kind, url: String(url ?? '') } }));
      if (reply.ok && kind === 'json')
        open(
          t('setUp.theWebhookSecret'),
          <>
            <p>{t('setUp.otherToolCan')}</p>
            <Secret label={t('setUp.copyTheSecret')} text={reply.secret} />
          </>,
        );
      return reply;
    };
  return (
    <>
      <p>{t('setUp.perilCanPost')}</p>
      <Form
        inputs={[{ key: 'url', param: words(t('setUp.discordWebhookAddress')) }]}
        label={t('setUp.addTheChannel')}
        changesOnly
        submit={add('discord')}
      />
      {webhooks.map((webhook) => (
        <Webhook key={webhook.id} webhook={webhook} />
      ))}
      <Fold title={t('setUp.webhookAnotherTool')}>
        <p class="muted">{t('setUp.webhookAddressTool')}</p>
        <Form
          inputs={[{ key: 'url', param: words(t('setUp.theToolAddress')) }]}
          label={t('setUp.addTheWebhook')}
          changesOnly
          submit={add('json')}
        />
      </Fold>
    </>
  );
}
