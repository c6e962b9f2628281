import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, KeyRole, KeyView } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands, useWhile } from '../../parts/commands/commands.ts';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { Secret } from '../../parts/share.tsx';
import { t } from '../../parts/words.ts';
import { linkAway, useGm } from '../context.ts';
import { Reach } from './reach.tsx';
import { words } from './settings-form.tsx';
import { ShutOut } from './shut-out.tsx';

const roleLabels = (): Record<KeyRole, string> => ({
  gm: t('setUp.gmDevice'),
  overlay: t('setUp.overlay'),
  bot: t('setUp.bot'),
  button: t('setUp.button'),
  player: t('setUp.player'),
  tool: t('setUp.tool'),
});

function KeyEditor({ held: { id, name, own } }: { held: KeyView }): VNode {
  const { call, close } = useCommands();
  const param = { keyId: id };
  const [revoking, setRevoking] = useState(false);
  const listed = useGm().view.keys.some((key) => key.id === id);
  useWhile(revoking || listed, t('setUp.linkBeenShut'));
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
      <Form
        inputs={[{ key: 'name', param: words(t('setUp.name')), value: name }]}
        label={t('setUp.rename')}
        changesOnly
        submit={rename}
      />
      <Button
        label={t('setUp.shutLinkOut')}
        tone="deadly"
        hint={t('setUp.ownDeviceWhatever', { own })}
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
        <p>{t('setUp.linkRunsWhole')}</p>
        <Reach who={t('setUp.aPhone')} />
        <Secret label={t('setUp.copyGmLink')} text={linkAway(view, 'gm', reply.key)} qr />
      </>,
    );
    return reply;
  };
  const form = (
    <Form
      inputs={[{ key: 'name', param: words(t('setUp.itsName')), value: t('setUp.myPhone') }]}
      label={t('setUp.makeItsLink')}
      submit={add}
    />
  );
  return (
    <>
      <Button
        label={t('setUp.addGmDevice')}
        hint={t('setUp.phoneCoGm')}
        tone="gold"
        press={() => open(t('setUp.addGmDevice'), form)}
      />
      {view.keys.map((held) => (
        <div key={held.id} class="row item">
          <p>
            <bdi>{held.name}</bdi>
            <small class="muted block">
              {[roleLabels()[held.role], held.own ? t('setUp.thisOne') : held.connected > 0 && 'connected']
                .filter(Boolean)
                .join(' · ')}
            </small>
          </p>
          <Button
            label={t('setUp.change')}
            about={held.name}
            press={() => open(held.name, <KeyEditor held={held} />)}
          />
        </div>
      ))}
      <ShutOut />
    </>
  );
}
