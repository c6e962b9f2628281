import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, KeyRole, KeyView } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands, useWhile } from '../../parts/commands/commands.ts';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { Secret } from '../../parts/share.tsx';
import { linkAway, useGm } from '../context.ts';
import { Reach } from './reach.tsx';
import { words } from './settings-form.tsx';
import { ShutOut } from './shut-out.tsx';

const ROLES: Record<KeyRole, string> = {
  gm: 'GM device',
  overlay: 'Overlay',
  bot: 'Bot',
  button: 'Button',
  player: 'Player',
  tool: 'Tool',
};

function KeyEditor({ held: { id, name, own } }: { held: KeyView }): VNode {
  const { call, close } = useCommands();
  const param = { keyId: id };
  const [revoking, setRevoking] = useState(false);
  const listed = useGm().view.keys.some((key) => key.id === id);
  useWhile(revoking || listed, 'That link has been shut out.');
  const closing = (reply: Answer): Answer => {
    if (reply.ok) close();
    return reply;
  };
  const rename = (json: Values): Promise<Answer> =>
    call((api) => api.keys[':keyId'].$patch({ param, json })).then(closing);
  const revoke = (): Promise<Answer> => {
    setRevoking(true);
    return call((api) => api.keys[':keyId'].$delete({ param })).then(closing);
  };
  return (
    <>
      <Form inputs={[{ key: 'name', param: words('Name'), value: name }]} label="Rename" changesOnly submit={rename} />
      <Button
        label="Shut this link out"
        tone="deadly"
        hint={`${own ? 'This device' : 'Whatever uses it'} stops working at once. It cannot be undone.`}
        press={revoke}
      />
    </>
  );
}

export function Devices(): VNode {
  const { view } = useGm();
  const { call, open } = useCommands();
  const add = async ({ name = '' }: Values): Promise<Answer> => {
    const reply = await call((api) => api.keys.$post({ json: { role: 'gm', name: String(name) } }));
    if (!reply.ok) return reply;
    open(
      `${name}`,
      <>
        <p>This link runs the whole game. It is shown only now.</p>
        <Reach who="A phone" />
        <Secret label="Copy the GM link" text={linkAway(view, 'gm', reply.key)} qr />
      </>,
    );
    return reply;
  };
  const form = (
    <Form inputs={[{ key: 'name', param: words('Its name'), value: 'My phone' }]} label="Make its link" submit={add} />
  );
  return (
    <>
      <Button
        label="Add a GM device"
        hint="A phone, a co-GM, or a panel inside OBS (a dock)"
        tone="gold"
        press={() => open('Add a GM device', form)}
      />
      {view.keys.map((held) => (
        <div key={held.id} class="row item">
          <p>
            <bdi>{held.name}</bdi>
            <small class="muted block">
              {[ROLES[held.role], held.own ? 'this one' : held.connected > 0 && 'connected']
                .filter(Boolean)
                .join(' · ')}
            </small>
          </p>
          <Button label="Change" about={held.name} press={() => open(held.name, <KeyEditor held={held} />)} />
        </div>
      ))}
      <ShutOut />
    </>
  );
}
