// C5: the campaign's library of tables.
import type { VNode } from 'preact';
import type { TableView } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { type Commands, useCommands } from '../../../parts/commands/commands.ts';
import { download, IN_OBS, NO_DOWNLOADS } from '../../../parts/download.ts';
import { useGm } from '../../context.ts';
import { type Draft, draftOf, type Saved, useDrafts } from './drafts.ts';
import { TableEditor } from './editor.tsx';
import { TableReader } from './reader.tsx';

const BLANK = { title: '', dice: 'd6', rows: [] };

function edit({ open }: Commands, draft: Draft, more?: VNode): void {
  open(draft.title || 'A new table', <TableEditor opened={draft}>{more}</TableEditor>);
}

function bring(commands: Commands, over?: Saved): void {
  const preview = ([first, ...others]: Draft[]): void => {
    if (first) edit(commands, first);
    if (others.length > 0)
      commands.say({ ok: true, reply: `That holds ${others.length + 1} tables. The others wait under Tables.` });
  };
  commands.open('Bring your tables', <TableReader over={over} preview={preview} />);
}

/** The table that the rules in play roll on, if they have one of their own. */
function useOwnTable(): TableView | undefined {
  const { tables, options } = useGm().view;
  return options.some(({ param }) => param.kind === 'rows') ? tables[0] : undefined;
}

function Removal({ id }: { id: string }): VNode {
  const { call, close } = useCommands();
  const remove = async (): Promise<void> => {
    if ((await call((api) => api.tables[':table'].$delete({ param: { table: id } }))).ok) close();
  };
  return (
    <>
      <p class="caution">
        Undo cannot bring it back, so download it first if you may want it. Injuries already taken stay.
      </p>
      <Button label="Remove the table" tone="deadly" press={remove} />
    </>
  );
}

function SavedActions({ saved, title, csv }: { saved: Saved; title: string; csv: string }): VNode {
  const commands = useCommands();
  const own = useOwnTable();
  const save = (): void =>
    IN_OBS ? commands.say(NO_DOWNLOADS) : download(`${title}.csv`, new Blob([csv], { type: 'text/csv' }));
  return (
    <div class="buttons">
      <Button label="Download" press={save} />
      <Button label="Paste over it" press={() => bring(commands, saved)} />
      {own?.id !== saved.id && (
        <Button label="Remove…" press={() => commands.open(`Remove ${title}?`, <Removal id={saved.id} />)} />
      )}
    </div>
  );
}

export function Tables(): VNode {
  const commands = useCommands();
  const { tables, starterTable } = useGm().view;
  const drafts = useDrafts();
  const own = useOwnTable();
  const openSaved = async ({ id, title }: TableView): Promise<void> => {
    const reply = await commands.call((api) => api.tables[':table'].$get({ param: { table: id } }));
    if (!reply.ok) return;
    const saved = { id, title, revision: reply.revision ?? '' };
    edit(commands, draftOf(reply, saved), <SavedActions saved={saved} title={title} csv={reply.csv} />);
  };
  const noteOn = ({ id, dice }: TableView): string =>
    [dice, own?.id === id && 'Roll uses this one', drafts.some(({ key }) => key === id) && 'Edits not saved']
      .filter(Boolean)
      .join(' · ');
  return (
    <>
      <p class="muted">Anyone can be sent to any of these, whatever the rules: tap them, then “Roll on a table”.</p>
      <div class="buttons">
        {tables.map((table) => (
          <Button key={table.id} label={table.title} hint={noteOn(table)} icon="book" press={() => openSaved(table)} />
        ))}
        {drafts
          .filter(({ key }) => !tables.some(({ id }) => id === key))
          .map((draft) => (
            <Button
              key={draft.key}
              label={draft.title || 'A new table'}
              hint="Not saved yet"
              tone="hurt"
              press={() => edit(commands, draft)}
            />
          ))}
      </div>
      <div class="buttons">
        <Button label="Paste or upload" tone="gold" press={() => bring(commands)} />
        <Button label="Write one" press={() => edit(commands, draftOf({ table: BLANK }))} />
        {starterTable && !tables.some(({ title }) => [starterTable, `${starterTable} (Peril’s)`].includes(title)) && (
          <Button
            label="Add Peril’s own"
            hint={starterTable}
            press={() => commands.call((api) => api.tables.starter.$post())}
          />
        )}
      </div>
    </>
  );
}

/** For the Rules section, where a group first looks for it. */
export function OwnTable(): VNode | null {
  const commands = useCommands();
  const own = useOwnTable();
  if (!own) return null;
  return (
    <>
      <p>
        Roll uses <bdi>{own.title}</bdi>. Edit it under Tables, or put yours in its place.
      </p>
      <Button label="Paste or upload yours" tone="gold" press={() => bring(commands, own)} />
    </>
  );
}
