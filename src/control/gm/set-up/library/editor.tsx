// Edits go into a draft, which is the preview. The table in play stays until the draft is saved.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Fault } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { useCommands } from '../../../parts/commands/commands.ts';
import { Field } from '../../../parts/forms/field.tsx';
import { useAsked } from '../../../parts/hooks/use-asked.ts';
import { t } from '../../../parts/words.ts';
import { useGm } from '../../context.ts';
import { toggle, words } from '../settings-form.tsx';
import { Columns } from './columns.tsx';
import { type Draft, dropDraft, keepDraft, type TypedRow, tableOf, useDrafts } from './drafts.ts';
import { EditedRow } from './row.tsx';

const TYPING_MS = 250;

/** The server's word on the draft, once typing has paused. */
function useFaults(draft: Draft): Fault[] {
  const { ask } = useCommands();
  const typed = JSON.stringify(tableOf(draft));
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const reply = useAsked(
    () => ask((api) => api.table.check.$post({ json: { table: JSON.parse(settled) } })),
    [settled],
  );
  return reply?.ok ? reply.faults : [];
}

/** `children` are what can be done with a table that has no edits. */
export function TableEditor({ opened, children }: { opened: Draft; children?: ComponentChildren }): VNode {
  const { ask, close, say, withdrawRefusal } = useCommands();
  const { tables } = useGm().view;
  const edited = useDrafts().find(({ key }) => key === opened.key);
  const draft = edited ?? opened;
  const { rows, over, key } = draft;
  const faults = useFaults(draft);
  const [openRow, setOpenRow] = useState<number>();
  const [saving, setSaving] = useState(false);
  const top = useRef<HTMLDivElement>(null);
  const edit = (changes: Partial<Draft>): void => {
    withdrawRefusal();
    keepDraft({ ...draft, ...changes });
  };
  const editRow = (at: number, row?: TypedRow): void => {
    edit({ rows: rows.flatMap((one, i) => (i === at ? (row ?? []) : one)) });
    if (!row) setOpenRow(undefined);
  };
  const addRow = (): void => {
    const from = String(Math.max(0, ...rows.map(({ to }) => Number(to) || 0)) + 1);
    edit({
      rows: [...rows, { from, to: from, name: '', effect: '', outcome: 'injury', rest: '', next: '', marks: [] }],
    });
    setOpenRow(rows.length);
  };

  const current = tables.find(({ id }) => id === over?.id);
  const overtaken = !saving && current && current.revision !== over?.revision;
  const marks = rows.flatMap(({ marks }) => marks);
  const unread = marks.filter(({ fault }) => fault).length;
  const refuse = (reply: string): void => {
    top.current?.querySelector('.fault')?.scrollIntoView({ block: 'center' });
    say({ ok: false, reply });
  };
  const save = async (): Promise<void> => {
    if (unread > 0) return refuse(t('library.someCellsCould'));
    const table = tableOf(draft);
    setSaving(true);
    const answer = await ask<{ reply: string }>((api) =>
      current
        ? api.tables[':table'].$put({ param: { table: current.id }, json: { table, revision: current.revision } })
        : api.tables.$post({ json: { table } }),
    );
    setSaving(false);
    if (!answer.ok) return refuse(answer.reply);
    dropDraft(key);
    close();
    say({ ok: true, reply: answer.reply });
  };
  const discard = (): void => {
    dropDraft(key);
    close();
  };
  const toMend = faults.length + unread;
  const counts = [
    toMend > 0 && t('library.tomendToMend', { toMend }),
    marks.length > unread && t('library.countLookOver', { count: marks.length - unread }),
  ];
  return (
    <div ref={top} class="stack" data-edited={!!edited || undefined}>
      {!edited && children}
      <Field param={words(t('library.title'))} value={draft.title} change={(title) => edit({ title: String(title) })} />
      <Field
        param={{ kind: 'dice', label: t('library.dice') }}
        value={draft.dice}
        change={(dice) => edit({ dice: String(dice) })}
      />
      <Field
        param={toggle(t('library.takesModifier'), t('library.soMayHave'))}
        value={draft.modifier}
        change={(on) => edit({ modifier: on ? true : undefined })}
      />
      <Field
        param={toggle(t('library.addOneEach'))}
        value={draft.perInjury}
        change={(on) => edit({ perInjury: on ? true : undefined })}
      />
      <Columns draft={draft} />
      {draft.notes.map((note) => (
        <p key={note} class="caution">
          {note}
        </p>
      ))}
      {faults
        .filter(({ row }) => row === null)
        .map(({ text }) => (
          <p key={text} class="caution fault">
            {text}
          </p>
        ))}
      <ol class="rows">
        {rows.map((row, i) => (
          <EditedRow
            key={i}
            row={row}
            faults={faults.flatMap(({ row, text }) => (row === i ? text : []))}
            open={openRow === i}
            setOpen={(open) => setOpenRow(open ? i : undefined)}
            change={(row) => editRow(i, row)}
          />
        ))}
      </ol>
      <Button label={t('library.addARow')} press={addRow} />
      <div class="stack tight submit">
        <p class={overtaken ? 'caution fault' : 'muted'} role="status">
          {overtaken
            ? t('library.tableBeenSaved')
            : [edited ? t('library.notSavedYet') : t('library.noChanges'), ...counts].filter(Boolean).join(' · ')}
        </p>
        <div class="buttons">
          <Button label={t('library.discard')} disabled={!edited && !overtaken} press={discard} />
          <Button
            label={overtaken ? t('library.saveMineOver') : t('library.saveTheTable')}
            tone="gold"
            disabled={!edited}
            press={save}
          />
        </div>
      </div>
    </div>
  );
}
