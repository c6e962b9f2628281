// Edits go into a draft, which is the preview. The table in play stays until the draft is saved.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Fault } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { useCommands } from '../../../parts/commands/commands.ts';
import { Field } from '../../../parts/forms/field.tsx';
import { useAsked } from '../../../parts/hooks/use-asked.ts';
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
    if (unread > 0)
      return refuse('Some cells could not be read. Open each marked row, and mend it or say that it is right.');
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
  const counts = [toMend > 0 && `${toMend} to mend`, marks.length > unread && `${marks.length - unread} to look over`];
  return (
    <div ref={top} class="stack" data-edited={!!edited || undefined}>
      {!edited && children}
      <Field param={words('Title')} value={draft.title} change={(title) => edit({ title: String(title) })} />
      <Field
        param={{ kind: 'dice', label: 'Dice' }}
        value={draft.dice}
        change={(dice) => edit({ dice: String(dice) })}
      />
      <Field
        param={toggle('It takes a modifier', 'So it may have rows beyond its dice')}
        value={draft.modifier}
        change={(on) => edit({ modifier: on ? true : undefined })}
      />
      <Field
        param={toggle('Add one for each injury carried')}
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
      <Button label="Add a row" press={addRow} />
      <div class="stack tight submit">
        <p class={overtaken ? 'caution fault' : 'muted'} role="status">
          {overtaken
            ? 'This table has been saved from another device since you opened it. Discard yours to see that one.'
            : [edited ? 'Not saved yet' : 'No changes', ...counts].filter(Boolean).join(' · ')}
        </p>
        <div class="buttons">
          <Button label="Discard" disabled={!edited && !overtaken} press={discard} />
          <Button
            label={overtaken ? 'Save mine over it' : 'Save the table'}
            tone="gold"
            disabled={!edited}
            press={save}
          />
        </div>
      </div>
    </div>
  );
}
