import type { VNode } from 'preact';
import { useCommands } from '../../parts/commands.ts';
import { Form, type Values } from '../../parts/form.tsx';
import { streamId } from '../../parts/keys.ts';
import { Secret } from '../../parts/share.tsx';
import { useGm } from '../context.ts';
import { logins } from './settings-form.tsx';

export function Buttons(): VNode {
  const { keys } = useGm().view;
  const { call } = useCommands();
  const add = (values: Values): Promise<unknown> => {
    const command = String(values.command ?? '');
    const name = [...command].slice(0, 40).join('').trim() || 'Button';
    return call((api) => api.keys.$post({ json: { role: 'button', name, command } }));
  };
  return (
    <>
      <p class="muted">
        A button is a link that gives one command as the GM. On a Stream Deck, add a Website action with the link, and
        tick “GET request in background”.
      </p>
      {keys
        .filter(({ role }) => role === 'button')
        .map(({ id, key, command }) => (
          <div key={id} class="stack item">
            <bdi>{command}</bdi>
            <Secret label="Copy its link" text={`${location.origin}/button/${streamId()}/${key}`} />
          </div>
        ))}
      <Form
        inputs={[{ key: 'command', param: logins('A command, such as pause or go') }]}
        label="Make a button"
        submit={add}
      />
    </>
  );
}
