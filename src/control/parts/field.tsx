// One control for each kind of argument that the rules can ask for.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Param, Total } from '../../protocol/wire.ts';
import { useCommands } from './commands.ts';

interface Props<T = unknown> {
  param: Param;
  value: T;
  among?: string[] | undefined;
  change(value: unknown): void;
}

const UNITS: [string, number][] = [
  ['hours', 3_600_000],
  ['minutes', 60_000],
  ['seconds', 1000],
];

interface NumberProps {
  label: string;
  value: number | undefined;
  min: number;
  max: number;
  required?: boolean;
  change(value: number | undefined): void;
}

/** An iPhone's number pad has no minus sign, so there are buttons too. */
function NumberRow({ label, value, min, max, required, change }: NumberProps): VNode {
  const id = useId();
  const step = (by: number): VNode => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={by < 0 ? 'Less' : 'More'}
      onClick={() => change(Math.min(max, Math.max(min, (value ?? 0) + by)))}
    >
      {by < 0 ? '−' : '+'}
    </button>
  );
  return (
    <div class="row">
      <label for={id}>{label}</label>
      <div class="stepper">
        {step(-1)}
        <input
          id={id}
          type="number"
          inputMode="numeric"
          {...{ min, max, required }}
          value={value}
          onInput={({ currentTarget: { value } }) => change(value === '' ? undefined : Number(value))}
        />
        {step(1)}
      </div>
    </div>
  );
}

function Duration({ param, value, change }: Props<number | undefined>): VNode {
  const [unit, setUnit] = useState(
    () => UNITS.find(([, ms]) => value && value % ms === 0)?.[1] ?? (value ? 1000 : 60_000),
  );
  const count = value === undefined ? undefined : Number((value / unit).toFixed(unit === 1000 ? 0 : 4));
  const id = useId();
  return (
    <div class="row">
      <label for={id}>{param.label}</label>
      <div class="stepper">
        <input
          id={id}
          type="number"
          inputMode="decimal"
          step="any"
          min="0"
          required
          value={count}
          onInput={({ currentTarget: { value } }) => change(value === '' ? undefined : Number(value) * unit)}
        />
        <select
          aria-label="Unit"
          value={unit}
          onChange={({ currentTarget: { value } }) => {
            setUnit(Number(value));
            if (count !== undefined) change(count * Number(value));
          }}
        >
          {UNITS.map(([name, ms]) => (
            <option key={name} value={ms}>
              {name}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

function Chips({ param, choices, value, change }: Props & { choices: { value: string; label: string }[] }): VNode {
  const name = useId();
  const many = param.kind === 'characters';
  const chosen: unknown[] = [value ?? []].flat();
  const offered = param.optional && !many ? [{ value: undefined, label: param.blank ?? 'Any' }, ...choices] : choices;
  return (
    <fieldset class="chips">
      <legend>{param.label}</legend>
      {offered.map((choice) => {
        const on = many ? chosen.includes(choice.value) : value === choice.value;
        const toggled = choices
          .map(({ value }) => value)
          .filter((one) => (one === choice.value ? !on : chosen.includes(one)));
        return (
          <label key={choice.value}>
            <input
              {...(many ? { type: 'checkbox' } : { type: 'radio', required: true })}
              name={name}
              checked={on}
              onChange={() => change(many ? toggled : choice.value)}
            />
            <span>{choice.label}</span>
          </label>
        );
      })}
    </fieldset>
  );
}

export function Field(props: Props): VNode | null {
  const { param, value, among, change } = props;
  const { label, optional } = param;
  const people = useCommands()
    .party.filter(({ id, status }) => (among ? among.includes(id) : status !== 'dead'))
    .map(({ id, name }) => ({ value: id, label: name }));
  switch (param.kind) {
    case 'character':
    case 'characters':
      return <Chips {...props} choices={people} />;
    case 'choice':
      return <Chips {...props} choices={param.choices} />;
    case 'totals': {
      const totals = (value ?? []) as Total[];
      const totalOf = (who: string): number | undefined => totals.find((entry) => entry.who === who)?.total;
      const enter = (who: string, total: number | undefined): void => {
        const entered = people
          .map(({ value }) => ({ who: value, total: value === who ? total : totalOf(value) }))
          .filter(({ total }) => total !== undefined);
        change(entered.length > 0 ? entered : undefined);
      };
      return (
        <fieldset class="stack">
          <legend>{label}. Leave out anyone who took no part.</legend>
          {people.map(({ value: who, label }) => (
            <NumberRow
              key={who}
              label={label}
              min={-999}
              max={999}
              value={totalOf(who)}
              change={(total) => enter(who, total)}
            />
          ))}
        </fieldset>
      );
    }
    case 'flag':
      return (
        <label class="row">
          {label}
          <input
            type="checkbox"
            class="switch"
            checked={!!value}
            onChange={({ currentTarget }) => change(currentTarget.checked)}
          />
        </label>
      );
    case 'number':
    case 'days': {
      const range = param.kind === 'number' ? { min: param.min, max: param.max } : { min: 1, max: 3650 };
      return (
        <NumberRow
          label={optional ? `${label} (optional)` : label}
          {...range}
          required={!optional}
          value={value as number | undefined}
          change={change}
        />
      );
    }
    case 'duration':
      return <Duration {...props} value={value as number | undefined} />;
    case 'changes':
    case 'rows':
      return null;
    default:
      return (
        <label class="stack tight">
          {optional ? `${label} (optional)` : label}
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            autocapitalize={param.kind === 'login' || param.kind === 'dice' ? 'none' : undefined}
            placeholder={param.kind === 'dice' ? '2d6+3' : undefined}
            value={String(value ?? '')}
            onInput={({ currentTarget: { value } }) => change(optional && value === '' ? undefined : value)}
          />
        </label>
      );
  }
}
