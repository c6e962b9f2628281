import type { VNode } from 'preact';
import type { Answer } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { streamId } from '../../parts/commands/keys.ts';
import { Fold } from '../../parts/fold.tsx';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { CopyButton, Secret } from '../../parts/share.tsx';
import { useGm } from '../context.ts';
import { logins } from './settings-form.tsx';

function linkOf(key: string | null): string {
  return `${location.origin}/button/${streamId()}/${key}`;
}

export function Buttons(): VNode {
  const { keys, buttons } = useGm().view;
  const { call } = useCommands();
  const made = keys.filter(({ role }) => role === 'button');
  const ready = buttons.flatMap(({ command, label }) =>
    made.filter((key) => key.command === command).map((key) => ({ ...key, label })),
  );
  const add = (values: Values): Promise<Answer> => {
    const command = String(values.command ?? '');
    const name = [...command].slice(0, 40).join('').trim() || 'Button';
    return call((api) => api.keys.$post({ json: { role: 'button', name, command } }));
  };
  return (
    <>
      <p class="muted">
        Each button is a link that does one thing as the GM. In the Stream Deck app, add a Website action, paste the
        link, and tick “GET request in background”, which presses it without opening a browser.
      </p>
      {ready.length < buttons.length && (
        <Button
          label="Make the buttons"
          hint={`${buttons.length} for these rules`}
          tone="gold"
          press={() => call((api) => api.keys.set.$post({ json: { role: 'button' } }))}
        />
      )}
      {ready.map(({ id, key, label }) => (
        <div key={id} class="row item">
          {label}
          <CopyButton label="Copy" about={label} text={linkOf(key)} />
        </div>
      ))}
      <Fold title="A button of your own">
        {made
          .filter(({ command }) => !command?.startsWith('button:'))
          .map(({ id, key, command }) => (
            <div key={id} class="stack item">
              <bdi>{command}</bdi>
              <Secret label="Copy its link" text={linkOf(key)} />
            </div>
          ))}
        <Form
          inputs={[{ key: 'command', param: logins('Its command', 'What you would type in chat, such as: skip 10m') }]}
          label="Make a button"
          submit={add}
        />
      </Fold>
    </>
  );
}
