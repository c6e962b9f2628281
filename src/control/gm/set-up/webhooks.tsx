import type { VNode } from 'preact';
import type { Answer, WebhookView } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Fold } from '../../parts/fold.tsx';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { dateAndTime } from '../../parts/history/times.ts';
import { Secret } from '../../parts/share.tsx';
import { useGm } from '../context.ts';
import { words } from './settings-form.tsx';

function Webhook({ webhook: { id, kind, masked, health, waiting, lost } }: { webhook: WebhookView }): VNode {
  const { call } = useCommands();
  const param = { webhook: id };
  const name = `${kind === 'discord' ? 'Discord' : 'Webhook'}: ${masked}`;
  return (
    <section class="stack item" aria-label={name}>
      <p>
        <bdi>{name}</bdi>
        <small class={`block ${health ? (health.ok ? 'healthy' : 'caution fault') : 'muted'}`}>
          {health ? `${health.detail} ${dateAndTime(health.at)}` : 'Nothing has been sent yet.'}
          {waiting > 0 && ` · ${waiting} waiting`}
        </small>
        {lost > 0 && (
          <small class="block caution fault">
            {lost === 1 ? 'One message was' : `${lost} messages were`} never sent. A test that works clears this.
          </small>
        )}
      </p>{' '}
      <div class="buttons">
        <Button label="Test" about={name} press={() => call((api) => api.webhooks[':webhook'].test.$post({ param }))} />
        <Button label="Remove" about={name} press={() => call((api) => api.webhooks[':webhook'].$delete({ param }))} />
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
          'The webhook’s secret',
          <>
            <p>The other tool can use it to check that a message came from Peril. It is shown only now.</p>
            <Secret label="Copy the secret" text={reply.secret} />
          </>,
        );
      return reply;
    };
  return (
    <>
      <p>
        Peril can post the big moments and each recap to a Discord channel, once your viewers have seen them. In
        Discord, open Edit Channel → Integrations → Webhooks, make one, and press Copy Webhook URL. Paste it here off
        stream: whoever has it can post there.
      </p>
      <Form
        inputs={[{ key: 'url', param: words('The Discord webhook’s address') }]}
        label="Add the channel"
        changesOnly
        submit={add('discord')}
      />
      {webhooks.map((webhook) => (
        <Webhook key={webhook.id} webhook={webhook} />
      ))}
      <Fold title="A webhook for another tool">
        <p class="muted">
          A webhook is an address that a tool gives you, to be told when something happens. Peril tells it of every big
          moment.
        </p>
        <Form
          inputs={[{ key: 'url', param: words('The tool’s address') }]}
          label="Add the webhook"
          changesOnly
          submit={add('json')}
        />
      </Fold>
    </>
  );
}
