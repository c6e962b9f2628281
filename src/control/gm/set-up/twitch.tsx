import type { VNode } from 'preact';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Fold } from '../../parts/fold.tsx';
import { Form } from '../../parts/forms/form.tsx';
import { useGm } from '../context.ts';
import { LiveSwitch, logins, toggle } from './settings-form.tsx';

const CONNECT = 'Connect with Twitch';

function Registering(): VNode {
  const { call } = useCommands();
  return (
    <>
      <p>
        1. At{' '}
        <a href="https://dev.twitch.tv/console/apps/create" target="_blank" rel="noreferrer">
          dev.twitch.tv
        </a>
        , register an application: any name, the redirect URL http://localhost, the category Chat Bot, and the client
        type Public.
      </p>
      <p>2. Press Manage beside it, and copy its Client ID. It is no secret.</p>
      <Form
        inputs={[{ key: 'clientId', param: logins('Client ID'), value: '' }]}
        label="Sign in by a code"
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
          As the broadcaster, open Twitch and check that it shows this code. Keep it off stream.{' '}
          <code>{waiting.code}</code>
        </p>
        <div class="buttons">
          <a class="button gold" href={waiting.url} target="_blank" rel="noreferrer">
            Open Twitch
          </a>
          <Button label="Get a new code" press={askForCode} />
        </div>
      </>
    );
  if (!byRedirect && !clientId) return <Registering />;
  return (
    <Button
      label={CONNECT}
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
        <p class="muted">
          Sign in as the broadcaster, and Peril can reply in chat, announce what the clock does and take channel points.
        </p>
        <ConnectButton />
        {(signIn.byRedirect || signIn.clientId) && !signIn.waiting && (
          <Fold title="With another application">
            <Registering />
          </Fold>
        )}
        {twitch?.login && <Button label="Disconnect" press={() => call((api) => api.twitch.$delete())} />}
      </>
    );
  return (
    <>
      <p class="muted">Signed in as {twitch.login}. Replies appear under that name.</p>
      {twitch.mayMark ? (
        <LiveSwitch
          setting="streamMarkers"
          param={toggle('Stream markers', 'Each big moment is marked in your Twitch video')}
        />
      ) : (
        <>
          <p>To have each big moment marked in your Twitch video, connect again: that takes one more permission.</p>
          <ConnectButton />
        </>
      )}

      <Button label="Disconnect" press={() => call((api) => api.twitch.$delete())} />
    </>
  );
}
