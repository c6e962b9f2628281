import type { VNode } from 'preact';
import type { Answer, KeyRole } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands.ts';
import { Form } from '../../parts/form.tsx';

const TO_DO: Record<KeyRole | 'webhook', string> = {
  webhook: 'Another device added this address. If it is yours, add it again under Discord and webhooks.',
  gm: 'Add it again under Devices and links.',
  overlay: 'Copy its link under Overlay, and paste it into OBS.',
  bot: 'Copy its text under Chat, and paste it into the bot.',
  button: 'Copy its link under Stream Deck, and paste it into the Stream Deck app.',
  player: 'Send them their new link, from Players.',
};

const NOTE =
  'Every link but this device’s stops working at once: the overlay, bots, buttons, players and other GM devices. The game is not touched. It cannot be undone.';

export function ShutOut(): VNode {
  const { call, open } = useCommands();
  const shutOut = async (): Promise<Answer> => {
    const reply = await call((api) => api.keys.replace.$post());
    if (!reply.ok) return reply;
    open(
      'What needs its link again',
      <ul class="log">
        {reply.replaced.map(({ role, name }, i) => (
          <li key={i}>
            <p>
              <bdi>{name}</bdi>
            </p>
            <small class="muted">{TO_DO[role]}</small>
          </li>
        ))}
      </ul>,
    );
    return reply;
  };
  return (
    <Button
      label="Shut everyone else out"
      hint="For a link that was shown on stream"
      press={() =>
        open(
          'Shut everyone else out',
          <Form inputs={[]} note={NOTE} label="Replace every other link" tone="deadly" submit={shutOut} />,
        )
      }
    />
  );
}
