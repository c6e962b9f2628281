// One control for each kind of argument that the rules can ask for. Its value is what was typed: typed.ts reads it.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Card, Param } from '../../../protocol/wire.ts';
import { Caption } from '../caption.tsx';
import { useCommands } from '../commands/commands.ts';
import { t } from '../words.ts';
import { PointsField, TargetsField } from './damage-fields.tsx';
import { DurationField, NumberField } from './number-fields.tsx';
import { type Person, rangeOf, TOTALS } from './typed.ts';

interface Props {
  param: Param;
  value: unknown;
  among?: string[] | undefined;
  compact?: boolean | undefined;
  change(value: unknown): void;
}

interface Chip {
  key: string;
  label: string;
  on: boolean;
  choose(): void;
}

/** More would push the form's button off a phone. */
const MOST_CHIPS = 12;

export function peopleIn(party: Card[], among: string[] | undefined): Card[] {
  return party.filter(({ id, status }) => (among ? among.includes(id) : status !== 'dead'));
}

function Chips({ param, chips }: { param: Param; chips: Chip[] }): VNode {
  const name = useId();
  return (
    <fieldset class="chips">
      <legend>
        {param.label}
        {param.about && <small class="muted">{param.about}</small>}
      </legend>
      {chips.map(({ key, label, on, choose }) => (
        <label key={key}>
          <input
            {...(param.kind === 'characters' ? { type: 'checkbox' } : { type: 'radio' })}
            name={name}
            checked={on}
            onChange={choose}
          />
          <span>{label}</span>
        </label>
      ))}
    </fieldset>
  );
}

function List({ label, chips }: { label: string; chips: Chip[] }): VNode {
  const id = useId();
  return (
    <div class="stack tight">
      <Caption for={id} label={label} />
      <select
        id={id}
        value={chips.find(({ on }) => on)?.key ?? 'none'}
        onChange={({ currentTarget }) => chips[currentTarget.selectedIndex]?.choose()}
      >
        {chips.map(({ key, label }) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

function oneOf({ param, value, change }: Props, choices: { value: string; label: string }[]): Chip[] {
  const offered = param.optional ? [{ value: undefined, label: param.blank ?? t('forms.any') }, ...choices] : choices;
  return offered.map(({ value: own, label }) => ({
    key: own ?? '',
    label,
    on: value === own,
    choose: () => change(own),
  }));
}

/** With Everyone chosen, a tap on a name chooses that name: it does not leave them out. */
function someOf({ value, change }: Props, people: Person[]): Chip[] {
  const named = [value ?? []].flat();
  const everyone = value === 'all' || people.every(({ id }) => named.includes(id));
  const chosen = everyone ? [] : named;
  return [
    { key: 'all', label: t('forms.everyone'), on: everyone, choose: () => change(everyone ? [] : 'all') },
    ...people.map(({ id, name }) => ({
      key: id,
      label: name,
      on: chosen.includes(id),
      choose: () => change(chosen.includes(id) ? chosen.filter((one) => one !== id) : [...chosen, id]),
    })),
  ];
}

function Totals({ param, value, change, people }: Props & { people: Card[] }): VNode {
  const totals = (value ?? {}) as Record<string, string>;
  return (
    <fieldset class="numbers">
      <legend>{t('forms.labelLeaveOut', { label: param.label })}</legend>
      {people.map(({ id, brief }) => (
        <NumberField
          key={id}
          label={brief}
          {...TOTALS}
          compact
          value={totals[id]}
          change={(text) => change({ ...totals, [id]: text })}
        />
      ))}
    </fieldset>
  );
}

export function Field(props: Props): VNode | null {
  const { param, value, among, compact, change } = props;
  const { optional, about } = param;
  const label = optional ? t('forms.labelOptional', { label: param.label }) : param.label;
  const people = peopleIn(useCommands().party, among);
  const id = useId();
  switch (param.kind) {
    case 'character':
      return (
        <Chips
          param={param}
          chips={oneOf(
            props,
            people.map(({ id, name }) => ({ value: id, label: name })),
          )}
        />
      );
    case 'characters':
      return <Chips param={param} chips={someOf(props, people)} />;
    case 'choice': {
      const chips = oneOf(props, param.choices);
      return param.choices.length > MOST_CHIPS ? (
        <List label={label} chips={chips} />
      ) : (
        <Chips param={param} chips={chips} />
      );
    }
    case 'totals':
      return <Totals {...props} people={people} />;
    case 'flag':
      return (
        <label class="row">
          <span>
            {param.label}
            {about && <small class="muted block">{about}</small>}
          </span>
          <input
            type="checkbox"
            class="switch"
            checked={!!value}
            onChange={({ currentTarget }) => change(currentTarget.checked)}
          />
        </label>
      );
    case 'number':
    case 'days':
    case 'rounds': {
      const { min, max } = rangeOf(param);
      return <NumberField {...{ label, about, min, max, value, compact, change }} />;
    }
    case 'duration':
      return <DurationField {...{ label, about, value, change }} />;
    case 'points':
      return <PointsField {...{ label, value, change }} />;
    case 'targets':
      return <TargetsField label={param.label} {...{ value, change }} />;
    case 'thrown':
    case 'changes':
    case 'rows':
      return null;
    default:
      return (
        <div class="stack tight">
          <Caption for={id} label={label} about={about} />
          <input
            id={id}
            type="text"
            dir="auto"
            autocomplete="off"
            autocapitalize={['login', 'dice', 'bonus'].includes(param.kind) ? 'none' : undefined}
            placeholder={param.kind === 'dice' ? '2d6+3' : undefined}
            value={String(value ?? '')}
            onInput={({ currentTarget: { value } }) => change(optional && value === '' ? undefined : value)}
            onPaste={param.kind === 'names' ? pasteAsList : undefined}
          />
          {param.kind === 'text' && param.offers && (
            <Chips
              param={{ ...param, label: t('forms.orPickOne') }}
              chips={param.offers.map((label) => ({
                key: label,
                label,
                on: value === label,
                choose: () => change(label),
              }))}
            />
          )}
        </div>
      );
  }
}

/** A one-line field would run a column of names together. */
function pasteAsList(event: ClipboardEvent): void {
  const field = event.currentTarget as HTMLInputElement;
  const names = (event.clipboardData?.getData('text/plain') ?? '').trim().split(/\s*[\n\t]\s*/);
  event.preventDefault();
  field.setRangeText(names.join(', '), field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
  field.dispatchEvent(new Event('input', { bubbles: true }));
}
