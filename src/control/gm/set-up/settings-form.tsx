import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Param, Settings } from '../../../protocol/wire.ts';
import { useCommands } from '../../parts/commands/commands.ts';
import { Field } from '../../parts/forms/field.tsx';
import { Form } from '../../parts/forms/form.tsx';
import { t } from '../../parts/words.ts';
import { useGm } from '../context.ts';

export const toggle = (label: string, about?: string): Param => ({ kind: 'flag', label, about, words: [] });
export const amount = (label: string, min: number, max: number, about?: string): Param => ({
  kind: 'number',
  label,
  about,
  min,
  max,
});
export const words = (label: string): Param => ({ kind: 'text', label, max: 500 });
export const logins = (label: string, about?: string): Param => ({ kind: 'login', label, about });

export function oneOf(label: string, choices: Record<string, string>): Param {
  return { kind: 'choice', label, choices: Object.entries(choices).map(([value, label]) => ({ value, label })) };
}

/** A form over some of the stream's settings. A list is edited as one line. */
export function SettingsForm({
  params,
  label = t('setUp.save'),
}: {
  params: Partial<Record<keyof Settings, Param>>;
  label?: string;
}): VNode {
  const settings: Record<string, unknown> = useGm().view.settings;
  const { call } = useCommands();
  const inputs = Object.entries(params).map(([key, param]) => {
    const value = settings[key];
    return { key, param, value: Array.isArray(value) ? value.join(', ') : value };
  });
  const typed = ([key, value]: [string, unknown]): [string, unknown] => [
    key,
    Array.isArray(settings[key])
      ? String(value)
          .split(/[\s,;，、]+/)
          .filter(Boolean)
      : value,
  ];
  return (
    <Form
      inputs={inputs}
      label={label}
      changesOnly
      submit={(changes) =>
        call((api) => api.settings.$patch({ json: Object.fromEntries(Object.entries(changes).map(typed)) }))
      }
    />
  );
}

/** A switch that acts at once. It shows the tap until the server's view agrees, or the server refuses. */
export function LiveSwitch({ setting, param }: { setting: keyof Settings; param: Param }): VNode {
  const saved = useGm().view.settings[setting];
  const { ask, say } = useCommands();
  const [tapped, setTapped] = useState<unknown>();
  useEffect(() => setTapped(undefined), [saved]);
  const change = async (on: unknown): Promise<void> => {
    setTapped(on);
    const reply = await ask((api) => api.settings.$patch({ json: { [setting]: on } }));
    if (reply.ok) return;
    setTapped(undefined);
    say(reply);
  };
  return <Field param={param} value={tapped ?? saved} change={change} />;
}
