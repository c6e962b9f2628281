import type { ComponentChildren, VNode } from 'preact';
import type { Answer, ChatGrant, KeyRole } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form } from '../../parts/forms/form.tsx';
import { useGm } from '../context.ts';

const TO_DO: Record<KeyRole | 'webhook', string> = {
  tool: 'Copy it again from Foundry VTT or from Boons, and paste it where the old one is.',
  webhook: 'Another device added this address. If it is yours, add it again under Discord and webhooks.',
  gm: 'Add it again under Devices and links.',
  overlay: 'Copy its link under Overlay, and paste it into OBS.',
  bot: 'Copy its text under Chat, and paste it into the bot.',
  button: 'Copy its link under Stream Deck, and paste it into the Stream Deck app.',
  player: 'Send them their new link, from Players.',
};

const NOTE =
  'Every link but this device’s stops working at once: the overlay, bots, buttons, players and other GM devices. Any chat GM, Twitch channel or sign-in that another device set is taken back. The game is not touched. It cannot be undone.';

const GRANTS: Record<ChatGrant['kind'], string> = {
  gm: 'A GM in chat',
  moderators: 'Moderators as GMs',
  channel: 'The Twitch channel',
  twitch: 'The Twitch sign-in',
};

interface Outcome {
  replaced: { role: keyof typeof TO_DO; name: string }[];
  chatGms: (ChatGrant & { kept: boolean })[];
}

function Item({ name, toDo, children }: { name: string; toDo: string; children?: ComponentChildren }): VNode {
  return (
    <li class="row">
      <p>
        <bdi>{name}</bdi>
        <small class="muted block">{toDo}</small>
      </p>
      {children}
    </li>
  );
}

/** Who plays a character in chat is part of the game, so it is listed rather than changed. */
function Aftermath({ replaced, chatGms }: Outcome): VNode {
  const { party, players } = useGm().view;
  const { call } = useCommands();
  const forget = (who: string): unknown =>
    call((api) => api.commands.$post({ json: { verb: 'unlink', args: { who } } }));
  return (
    <ul class="log">
      {chatGms.map(({ kind, name, kept }) => (
        <Item
          key={kind + name}
          name={GRANTS[kind] + (name && `: ${name}`)}
          toDo={
            kept
              ? 'Kept. If you did not set it, change it under Chat.'
              : 'Taken back. If it was yours, set it again under Chat.'
          }
        />
      ))}
      {party.flatMap(({ id, name }) =>
        players[id] ? (
          <Item key={id} name={`@${players[id].login} plays ${name} in chat`} toDo="Kept. Is that their player?">
            <Button label="Forget" about={name} press={() => forget(id)} />
          </Item>
        ) : (
          []
        ),
      )}
      {replaced.map(({ role, name }, i) => (
        <Item key={i} name={name} toDo={TO_DO[role]} />
      ))}
    </ul>
  );
}

export function ShutOut(): VNode {
  const { call, open } = useCommands();
  const shutOut = async (): Promise<Answer> => {
    const reply = await call((api) => api.keys.replace.$post());
    if (!reply.ok) return reply;
    open('What to look over', <Aftermath replaced={reply.replaced} chatGms={reply.chatGms} />);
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
