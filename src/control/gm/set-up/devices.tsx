import type { VNode } from 'preact';
import type { KeyRole, KeyView } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands.ts';
import { Form, type Values } from '../../parts/form.tsx';
import { Secret } from '../../parts/share.tsx';
import { linkAway, useGm } from '../context.ts';
import { Reach } from './reach.tsx';
import { words } from './settings-form.tsx';

const ROLES: Record<KeyRole, string> = {
  gm: 'GM device',
  overlay: 'Overlay',
  bot: 'Bot',
  button: 'Button',
  player: 'Player',
};

function KeyEditor({ held: { id, name, own } }: { held: KeyView }): VNode {
  const { call, close } = useCommands();
  const change = async (method: string, body?: object): Promise<unknown> =>
    (await call(method, `/keys/${id}`, body)).ok && close();
  return (
    <>
      <Form
        inputs={[{ key: 'name', param: words('Name'), value: name }]}
        label="Rename"
        changesOnly
        submit={(values) => change('PATCH', values)}
      />
      <Button
        label="Revoke this key"
        tone="deadly"
        hint={`${own ? 'This device' : 'Whatever uses it'} is shut out at once. It cannot be undone.`}
        press={() => change('DELETE')}
      />
    </>
  );
}

export function Devices(): VNode {
  const { view } = useGm();
  const { call, open } = useCommands();
  const add = async ({ name = '' }: Values): Promise<void> => {
    const reply = await call<{ key: string }>('POST', '/keys', { role: 'gm', name });
    if (!reply.ok) return;
    open(
      `${name}`,
      <>
        <p>This link runs the whole game. It is shown only now.</p>
        <Reach who="A phone" />
        <Secret label="Copy the GM link" text={linkAway(view, 'gm', reply.key)} qr />
      </>,
    );
  };
  const form = (
    <Form inputs={[{ key: 'name', param: words('Its name'), value: 'My phone' }]} label="Make its link" submit={add} />
  );
  return (
    <>
      <Button
        label="Add a GM device"
        hint="A phone, a co-GM or an OBS dock"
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
    </>
  );
}
