import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Input, Tone } from '../../protocol/wire.ts';
import { Button } from './button.tsx';
import { Field } from './field.tsx';

export type Values = Record<string, unknown>;

interface Props {
  inputs: Input[];
  label: string;
  among?: string[] | undefined;
  note?: string | undefined;
  tone?: Tone | undefined;
  /** Send only what was edited, so that saving never puts back a value that has changed since. */
  changesOnly?: boolean;
  submit(values: Values): Promise<unknown>;
}

export function Form({ inputs, label, among, note, tone = 'gold', changesOnly, submit }: Props): VNode {
  const [edits, setEdits] = useState<Values>({});
  const values: Values = { ...Object.fromEntries(inputs.map(({ key, value }) => [key, value])), ...edits };
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const answer = await submit(changesOnly ? edits : values);
    if ((answer as { ok?: boolean } | undefined)?.ok) setEdits({});
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      {note && <p class="caution">{note}</p>}
      {inputs.map(({ key, param }) => (
        <Field
          key={key}
          param={param}
          among={among}
          value={values[key]}
          change={(value) => setEdits((edits) => ({ ...edits, [key]: value }))}
        />
      ))}
      <Button label={label} tone={tone} disabled={changesOnly && Object.keys(edits).length === 0} />
    </form>
  );
}
