import type { VNode } from 'preact';
import type { Answer, Input, Tone } from '../../../protocol/wire.ts';
import { Button } from '../button.tsx';
import { useCommands } from '../commands/commands.ts';
import { refusalOf } from '../commands/refusals.ts';
import { useSubmit } from '../hooks/use-once.ts';
import { t } from '../words.ts';
import { Field, peopleIn } from './field.tsx';
import { NumberPad } from './number-pad.tsx';
import { Mistyped, readField } from './typed.ts';
import { useDraft, type Values } from './use-draft.ts';

export type { Values };

/** Small fields that share a heading. */
export interface Group {
  title: string;
  inputs: Input[];
}

interface Props {
  inputs: Input[];
  /** More fields, which turn on what has been typed. */
  groups?(typed: Values): Group[];
  label: string;
  /** What the submit button acts on, so that it ignores a tap for a moment when that changes. */
  subject?: string | undefined;
  among?: string[] | undefined;
  note?: string | undefined;
  tone?: Tone | undefined;
  disabled?: boolean | undefined;
  /** Send only what was edited, so that saving never puts back a value that has changed since. */
  changesOnly?: boolean;
  /** The form keeps its edits unless this says `ok`. */
  submit(values: Values): Promise<Pick<Answer, 'ok'> & Partial<Answer>>;
}

const TAPPED = ['flag', 'choice', 'character', 'characters', 'targets'];

export function Form({
  inputs,
  groups,
  label,
  subject,
  among,
  note,
  tone = 'gold',
  disabled,
  changesOnly,
  submit,
}: Props): VNode {
  const { party, say, withdrawRefusal } = useCommands();
  const { edits, restored, edit, clear } = useDraft(`${label} ${inputs[0]?.param.label}`);
  const [working, onSubmit] = useSubmit(() => off || send());
  const grouped = groups?.(edits) ?? [];
  const all = [...inputs, ...grouped.flatMap(({ inputs }) => inputs)];
  const typedIn = ({ key, value }: Input): unknown => (key in edits ? edits[key] : value);
  const sent = all.filter(({ key }) => !changesOnly || key in edits);
  const off = disabled || (changesOnly && sent.length === 0);
  const send = async (): Promise<void> => {
    try {
      const values = sent.map((input) => [input.key, readField(input.param, typedIn(input), peopleIn(party, among))]);
      const { reply, ...answer } = await submit(Object.fromEntries(values));
      if (answer.ok) clear(edits);
      else if (reply) say({ ok: false, reply: refusalOf({ ...answer, reply }, all) });
    } catch (error) {
      if (!(error instanceof Mistyped)) throw error;
      say({ ok: false, reply: error.message });
    }
  };
  const field = (input: Input, compact?: boolean): VNode => (
    <Field
      key={input.key}
      {...{ param: input.param, among, compact }}
      value={typedIn(input)}
      change={(value) => {
        withdrawRefusal();
        edit(input.key, value, !TAPPED.includes(input.param.kind));
      }}
    />
  );
  const padded = inputs.some(({ param }) => param.kind === 'totals');
  return (
    <form
      class={`stack${(inputs.length <= 3 || inputs[0]?.param.kind === 'points') && !padded ? ' brief' : ''}`}
      data-edited={Object.keys(edits).length > 0 || undefined}
      onSubmit={onSubmit}
    >
      {restored && (
        <p class="row caution">
          {t('forms.whatYouTyped')}
          <Button label={t('forms.clearIt')} press={() => clear()} />
        </p>
      )}
      {note && <p class="caution">{note}</p>}
      {inputs.map((input) => field(input))}
      {grouped.map(({ title, inputs }) => (
        <fieldset key={title} class="numbers">
          <legend>
            <bdi>{title}</bdi>
          </legend>
          {inputs.map((input) => field(input, true))}
        </fieldset>
      ))}
      <div class="stack submit">
        {padded && <NumberPad />}
        <Button label={label} subject={subject} tone={tone} disabled={off || working} />
      </div>
    </form>
  );
}
