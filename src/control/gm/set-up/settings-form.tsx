import type { VNode } from 'preact';
import type { Param, Settings } from '../../../protocol/wire.ts';
import { useCommands } from '../../parts/commands.ts';
import { Form } from '../../parts/form.tsx';
import { useGm } from '../context.ts';

export const toggle = (label: string): Param => ({ kind: 'flag', label, words: [] });
export const amount = (label: string, min: number, max: number): Param => ({ kind: 'number', label, min, max });
export const words = (label: string): Param => ({ kind: 'text', label, max: 500 });
export const logins = (label: string): Param => ({ kind: 'login', label });

export function oneOf(label: string, choices: Record<string, string>): Param {
  return { kind: 'choice', label, choices: Object.entries(choices).map(([value, label]) => ({ value, label })) };
}

/** A form over some of the stream's settings. A list is edited as one line. */
export function SettingsForm({
  params,
  label = 'Save',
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
