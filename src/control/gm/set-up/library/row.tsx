import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Param } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { Field } from '../../../parts/forms/field.tsx';
import { t } from '../../../parts/words.ts';
import { oneOf, words } from '../settings-form.tsx';
import type { TypedRow } from './drafts.ts';

const outcomeLabels = () => ({
  injury: t('library.injury'),
  nothing: t('library.nothing'),
  dying: t('library.dying'),
  dead: t('library.dead'),
});

const rowParams = (): Record<string, Param> => ({
  name: words(t('library.name')),
  effect: words(t('library.effect')),
  outcome: oneOf(t('library.outcome'), outcomeLabels()),
  rest: { ...words(t('library.restHeals')), about: t('library.suchDaysD4') },
  next: { ...words(t('library.thenRollOn')), about: t('library.anotherTableTitle') },
});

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
          {outcome !== 'injury' && <strong class={`outcome ${outcome}`}>{outcomeLabels()[outcome]}</strong>}
          <small class="muted">
            {[effect, rest && t('library.healsInRest', { rest }), next && t('library.thenNext', { next })]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </span>
      </button>
      {open && (
        <div class="stack">
          <div class="pair">{[field('from', words(t('library.from'))), field('to', words(t('library.to')))]}</div>
          {Object.entries(rowParams()).map(([key, param]) => field(key, param))}
          <div class="buttons">
            <Button label={t('library.removeThisRow')} press={() => change()} />
            <Button label={row.marks.length > 0 ? t('library.rightNow') : t('library.done')} press={done} />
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
