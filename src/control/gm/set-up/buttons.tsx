import type { VNode } from 'preact';
import type { Answer } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { streamId } from '../../parts/commands/keys.ts';
import { Fold } from '../../parts/fold.tsx';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { CopyButton, Secret } from '../../parts/share.tsx';
import { t } from '../../parts/words.ts';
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
    const name = [...command].slice(0, 40).join('').trim() || t('setUp.button');
    return call((api) => api.keys.$post({ json: { role: 'button', name, command } }));
  };
  return (
    <>
      <p class="muted">{t('setUp.eachButtonLink')}</p>
      {ready.length < buttons.length && (
        <Button
          label={t('setUp.makeTheButtons')}
          hint={t('setUp.countTheseRules', { count: buttons.length })}
          tone="gold"
          press={() => call((api) => api.keys.set.$post({ json: { role: 'button' } }))}
        />
      )}
      {ready.map(({ id, key, label }) => (
        <div key={id} class="row item">
          {label}
          <CopyButton label={t('setUp.copy')} about={label} text={linkOf(key)} />
        </div>
      ))}
      <Fold title={t('setUp.buttonOwn')}>
        {made
          .filter(({ command }) => !command?.startsWith('button:'))
          .map(({ id, key, command }) => (
            <div key={id} class="stack item">
              <bdi>{command}</bdi>
              <Secret label={t('setUp.copyItsLink')} text={linkOf(key)} />
            </div>
          ))}
        <Form
          inputs={[{ key: 'command', param: logins(t('setUp.itsCommand'), t('setUp.whatYouWould')) }]}
          label={t('setUp.makeAButton')}
          submit={add}
        />
      </Fold>
    </>
  );
}
