import type { VNode } from 'preact';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Fold } from '../../parts/fold.tsx';
import { Form } from '../../parts/forms/form.tsx';
import { rich, t } from '../../parts/words.ts';
import { useGm } from '../context.ts';
import { LiveSwitch, logins, toggle } from './settings-form.tsx';

const connectLabel = (): string => t('setUp.connectWithTwitch');

function Registering(): VNode {
  const { call } = useCommands();
  return (
    <>
      <p>
        {rich('setUp.linkRegisterApplication', {
          link: (
            <a href="https://dev.twitch.tv/console/apps/create" target="_blank" rel="noreferrer">
              dev.twitch.tv{' '}
            </a>
          ),
        })}
      </p>
      <p>{t('setUp.pressManageBeside')}</p>
      <Form
        inputs={[{ key: 'clientId', param: logins(t('setUp.clientId')), value: '' }]}
        label={t('setUp.signByCode')}
        submit={({ clientId }) => call((api) => api.twitch.code.$post({ json: { clientId: String(clientId) } }))}
      />
    </>
  );
}

export function ConnectButton(): VNode {
  const { byRedirect, clientId, waiting } = useGm().view.chat.signIn;
  const { call } = useCommands();
  const redirect = async (): Promise<void> => {
    const reply = await call((api) => api.twitch.$post());
    if (reply.ok) location.assign(reply.url);
  };
  const askForCode = (): unknown => call((api) => api.twitch.code.$post({ json: {} }));
  if (waiting)
    return (
      <>
        <p>
          {rich('setUp.broadcasterOpenTwitch', {
            code: <code>{waiting.code}</code>,
          })}
        </p>
        <div class="buttons">
          <a class="button gold" href={waiting.url} target="_blank" rel="noreferrer">
            {t('setUp.openTwitch')}
          </a>
          <Button label={t('setUp.getNewCode')} press={askForCode} />
        </div>
      </>
    );
  if (!byRedirect && !clientId) return <Registering />;
  return (
    <Button
      label={connectLabel()}
      tone="gold"
      press={clientId && !(byRedirect && location.protocol === 'https:') ? askForCode : redirect}
    />
  );
}

export function Twitch(): VNode {
  const { twitch, signIn } = useGm().view.chat;
  const { call } = useCommands();
  if (!twitch?.signedIn)
    return (
      <>
        <p class="muted">{t('setUp.signBroadcasterPeril')}</p>
        <ConnectButton />
        {(signIn.byRedirect || signIn.clientId) && !signIn.waiting && (
          <Fold title={t('setUp.withAnotherApplication')}>
            <Registering />
          </Fold>
        )}
        {twitch?.login && <Button label={t('setUp.disconnect')} press={() => call((api) => api.twitch.$delete())} />}
      </>
    );
  return (
    <>
      <p class="muted">{t('setUp.signedLoginReplies', { login: twitch.login ?? '' })}</p>
      {twitch.mayMark ? (
        <LiveSwitch setting="streamMarkers" param={toggle(t('setUp.streamMarkers'), t('setUp.eachBigMoment'))} />
      ) : (
        <>
          <p>{t('setUp.haveEachBig')}</p>
          <ConnectButton />
        </>
      )}

      <Button label={t('setUp.disconnect')} press={() => call((api) => api.twitch.$delete())} />
    </>
  );
}
