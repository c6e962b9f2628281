import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Param } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { Field } from '../../../parts/forms/field.tsx';
import { oneOf, words } from '../settings-form.tsx';
import type { TypedRow } from './drafts.ts';

const OUTCOMES = { injury: 'Injury', nothing: 'Nothing', dying: 'Dying', dead: 'Dead' };

const PARAMS: Record<string, Param> = {
  name: words('Name'),
  effect: words('Effect'),
  outcome: oneOf('Outcome', OUTCOMES),
  rest: { ...words('Rest that heals it'), about: 'Such as 10 days or 1d4 weeks. Leave it empty if none does' },
  next: { ...words('Then roll on'), about: 'Another table’s title, if this row leads to one' },
};

interface Props {
  row: TypedRow;
  faults: string[];
  open: boolean;
  setOpen(open: boolean): void;
  /** With none, the row is removed. */
  change(row?: TypedRow): void;
}

export function EditedRow({ row, faults, open, setOpen, change }: Props): VNode {
  const { from, to, name, effect, outcome, rest, next } = row;
  const marks = [...faults.map((text) => ({ text, fault: true })), ...row.marks];
  const field = (key: string, param: Param): VNode => (
    <Field
      key={key}
      param={param}
      value={row[key as keyof TypedRow]}
      change={(value) => change({ ...row, [key]: value })}
    />
  );
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (open) item.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  const done = (): void => {
    if (row.marks.length > 0) change({ ...row, marks: [] });
    setOpen(false);
  };
  return (
    <li ref={item}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <b>{from === to || !to ? from : `${from}–${to}`}</b>
        <span>
          <bdi>{name}</bdi>
          {outcome !== 'injury' && <strong class={`outcome ${outcome}`}>{OUTCOMES[outcome]}</strong>}
          <small class="muted">
            {[effect, rest && `Heals in ${rest}`, next && `Then ${next}`].filter(Boolean).join(' · ')}
          </small>
        </span>
      </button>
      {open && (
        <div class="stack">
          <div class="pair">{[field('from', words('From')), field('to', words('To'))]}</div>
          {Object.entries(PARAMS).map(([key, param]) => field(key, param))}
          <div class="buttons">
            <Button label="Remove this row" press={() => change()} />
            <Button label={row.marks.length > 0 ? 'It is right now' : 'Done'} press={done} />
          </div>
        </div>
      )}
      {marks.map(({ text, fault }) => (
        <p key={text} class={`caution${fault ? ' fault' : ''}`}>
          {text}
        </p>
      ))}
    </li>
  );
}
