import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { InjuryTable, Row } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands.ts';
import { download, IN_OBS, NO_DOWNLOADS } from '../../parts/download.ts';
import { Field } from '../../parts/field.tsx';
import { Form, type Values } from '../../parts/form.tsx';
import { amount, oneOf, words } from './settings-form.tsx';
import { type Draft, TableReader } from './table-reader.tsx';

const OUTCOMES = { injury: 'Injury', nothing: 'Nothing', dying: 'Dying', dead: 'Dead' };
const FURTHEST = 2_000_000;

/** A draft outlasts a visit to another tab, which the game may call for at any time. */
let unsaved: Draft | undefined;

function RowEditor({ row, keep }: { row: Row; keep(row: Row | undefined): void }): VNode {
  const params = {
    from: amount('From', -FURTHEST, FURTHEST),
    to: amount('To', -FURTHEST, FURTHEST),
    name: words('Name'),
    effect: words('Effect'),
    outcome: oneOf('Outcome', OUTCOMES),
    restDays: { ...amount('Days of rest to heal', 1, 3650), optional: true as const },
  };
  const inputs = Object.entries(params).map(([key, param]) => ({
    key,
    param,
    value: row[key as keyof Row] ?? undefined,
  }));
  return (
    <>
      <Form
        inputs={inputs}
        label="Done"
        submit={async (values: Values) => {
          keep({ ...row, ...values, restDays: (values.restDays as number | undefined) ?? null });
          return { ok: true };
        }}
      />
      <Button label="Remove this row" press={() => keep(undefined)} />
    </>
  );
}

/** Edits go into a draft, which is the preview. The table in play stays until the draft is saved. */
export function TableEditor({ saved }: { saved: InjuryTable }): VNode {
  const { ask, call, open, close, say } = useCommands();
  const [draft, showDraft] = useState(unsaved);
  const setDraft = (draft: Draft | undefined): void => {
    unsaved = draft;
    showDraft(draft);
  };
  const table = draft?.table ?? saved;
  const edit = (changes: Partial<InjuryTable>): void =>
    setDraft({ notes: [], ...draft, table: { ...table, ...changes } });
  const editRow = (row: Row, at: number): void => {
    const keep = (kept: Row | undefined): void => {
      edit({
        rows: [...table.rows.slice(0, at), ...(kept ? [kept] : []), ...table.rows.slice(at + 1)].sort(
          (a, b) => a.from - b.from,
        ),
      });
      close();
    };
    open(`Row ${at + 1}`, <RowEditor row={row} keep={keep} />);
  };
  const next = (table.rows.at(-1)?.to ?? 0) + 1;
  const save = async (): Promise<void> => {
    const answer = await ask((api) => api.table.$put({ json: table }));
    setDraft(answer.ok ? undefined : { table, notes: [], fault: answer.reply });
    if (answer.ok) say({ ok: true, reply: 'The table is saved, and in play.' });
  };
  const fetchCsv = async (): Promise<void> => {
    if (IN_OBS) return say(NO_DOWNLOADS);
    const reply = await call((api) => api.table.$get());
    if (reply.ok) download('injury-table.csv', new Blob([reply.csv], { type: 'text/csv' }));
  };
  const preview = (read: Draft): void => {
    setDraft(read);
    close();
  };
  return (
    <section class="stack" aria-label="The injury table">
      <div class="buttons">
        <Button
          label="Paste or upload"
          tone={draft ? undefined : 'gold'}
          press={() => open('Bring your table', <TableReader preview={preview} />)}
        />
        {!draft && <Button label="Download" press={fetchCsv} />}
      </div>
      {draft && <p class="caution">{['A preview: not saved yet.', ...draft.notes].join(' ')}</p>}
      {draft?.fault && (
        <p class="caution fault" role="alert">
          {draft.fault}
        </p>
      )}
      <div class="buttons">
        {draft && <Button label="Discard" press={() => setDraft(undefined)} />}
        {draft && <Button label="Save the table" tone="gold" press={save} />}
      </div>
      <Field param={words('Title')} value={table.title} change={(title) => edit({ title: String(title) })} />
      <Field
        param={{ kind: 'dice', label: 'Dice' }}
        value={table.dice}
        change={(dice) => edit({ dice: String(dice) })}
      />
      <ol class="rows">
        {table.rows.map((row, i) => (
          <li key={i}>
            <button type="button" onClick={() => editRow(row, i)}>
              <b>{row.from === row.to ? row.from : `${row.from}–${row.to}`}</b>
              <span>
                {row.name}
                <small class="muted">
                  {[OUTCOMES[row.outcome], row.restDays && `${row.restDays} d`, row.effect].filter(Boolean).join(' · ')}
                </small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div class="buttons">
        <Button
          label="Add a row"
          press={() =>
            editRow(
              { from: next, to: next, name: '', effect: '', outcome: 'injury', restDays: null },
              table.rows.length,
            )
          }
        />
      </div>
    </section>
  );
}
