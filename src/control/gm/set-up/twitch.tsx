import type { VNode } from 'preact';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form } from '../../parts/forms/form.tsx';
import { useGm } from '../context.ts';
import { amount, LiveSwitch, toggle } from './settings-form.tsx';

export function ConnectButton(): VNode {
  const { call } = useCommands();
  const connect = async (): Promise<void> => {
    const reply = await call((api) => api.twitch.$post());
    if (reply.ok) location.assign(reply.url);
  };
  return <Button label="Connect with Twitch" tone="gold" press={connect} />;
}

export function Twitch(): VNode {
  const { twitch, rewards } = useGm().view.chat;
  const { call } = useCommands();
  if (!twitch) {
    return (
      <p>
        The server’s owner must first register a Confidential application at dev.twitch.tv/console, with the redirect
        URL {location.origin.replace('127.0.0.1', 'localhost')}/twitch/callback, and start Peril with its
        TWITCH_CLIENT_ID and TWITCH_CLIENT_SECRET.
      </p>
    );
  }
  return (
    <>
      <p class="muted">
        {twitch.signedIn
          ? `Signed in as ${twitch.login}. Replies appear under that name.`
          : 'Sign in as the broadcaster, and Peril can reply in chat, announce what the clock does and offer channel-points rewards.'}
      </p>
      {!twitch.signedIn && <ConnectButton />}
      {twitch.signedIn && twitch.mayMark && (
        <LiveSwitch
          setting="streamMarkers"
          param={toggle('Stream markers', 'Each big moment is marked in your Twitch video')}
        />
      )}
      {twitch.signedIn && !twitch.mayMark && (
        <>
          <p>To have each big moment marked in your Twitch video, connect again: that takes one more permission.</p>
          <ConnectButton />
        </>
      )}
      {twitch.signedIn &&
        rewards.map(({ id, title, cost, on }) => (
          <section key={id} class="item" aria-label={title}>
            <Form
              inputs={[
                { key: 'on', param: toggle(`Reward: ${title}`), value: on },
                { key: 'cost', param: amount('Its cost in points', 1, 1_000_000_000), value: cost },
              ]}
              label="Save the reward"
              changesOnly
              submit={(changes) =>
                call((api) => api.rewards[':reward'].$put({ param: { reward: id }, json: { cost, on, ...changes } }))
              }
            />
          </section>
        ))}
      {twitch.login && <Button label="Disconnect" press={() => call((api) => api.twitch.$delete())} />}
    </>
  );
}
