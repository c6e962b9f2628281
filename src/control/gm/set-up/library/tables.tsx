// C5: the campaign's library of tables.
import type { VNode } from 'preact';
import type { TableView } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { type Commands, useCommands } from '../../../parts/commands/commands.ts';
import { download, IN_OBS, noDownloads } from '../../../parts/download.ts';
import { rich, t } from '../../../parts/words.ts';
import { useGm } from '../../context.ts';
import { type Draft, draftOf, type Saved, useDrafts } from './drafts.ts';
import { TableEditor } from './editor.tsx';
import { TableReader } from './reader.tsx';

const BLANK = { title: '', dice: 'd6', rows: [] };

function edit({ open }: Commands, draft: Draft, more?: VNode): void {
  open(draft.title || t('library.aNewTable'), <TableEditor opened={draft}>{more}</TableEditor>);
}

function bring(commands: Commands, over?: Saved): void {
  const preview = ([first, ...others]: Draft[]): void => {
    if (first) edit(commands, first);
    if (others.length > 0)
      commands.say({
        ok: true,
        reply: t('library.holdsCountTables', { count: others.length + 1 }),
      });
  };
  commands.open(t('library.bringYourTables'), <TableReader over={over} preview={preview} />);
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
      <p class="caution">{t('library.undoCannotBring')}</p>
      <Button label={t('library.removeTheTable')} tone="deadly" press={remove} />
    </>
  );
}

function SavedActions({ saved, title, csv }: { saved: Saved; title: string; csv: string }): VNode {
  const commands = useCommands();
  const own = useOwnTable();
  const save = (): void =>
    IN_OBS ? commands.say(noDownloads()) : download(`${title}.csv`, new Blob([csv], { type: 'text/csv' }));
  return (
    <div class="buttons">
      <Button label={t('library.download')} press={save} />
      <Button label={t('library.pasteOverIt')} press={() => bring(commands, saved)} />
      {own?.id !== saved.id && (
        <Button
          label={t('library.remove')}
          press={() => commands.open(t('library.removeTitle', { title }), <Removal id={saved.id} />)}
        />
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
    [
      dice,
      own?.id === id && t('library.rollUsesOne'),
      drafts.some(({ key }) => key === id) && t('library.editsNotSaved'),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <>
      <p class="muted">{t('library.anyoneCanSent')}</p>
      <div class="buttons">
        {tables.map((table) => (
          <Button key={table.id} label={table.title} hint={noteOn(table)} icon="book" press={() => openSaved(table)} />
        ))}
        {drafts
          .filter(({ key }) => !tables.some(({ id }) => id === key))
          .map((draft) => (
            <Button
              key={draft.key}
              label={draft.title || t('library.aNewTable')}
              hint={t('library.notSavedYet')}
              tone="hurt"
              press={() => edit(commands, draft)}
            />
          ))}
      </div>
      <div class="buttons">
        <Button label={t('library.pasteOrUpload')} tone="gold" press={() => bring(commands)} />
        <Button label={t('library.writeOne')} press={() => edit(commands, draftOf({ table: BLANK }))} />
        {starterTable &&
          !tables.some(({ title }) => title === starterTable || title.startsWith(`${starterTable} (`)) && (
            <Button
              label={t('library.addPerilOwn')}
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
      <p>{rich('library.rollUsesTitle', { title: <bdi>{own.title}</bdi> })}</p>
      <Button label={t('library.pasteUploadYours')} tone="gold" press={() => bring(commands, own)} />
    </>
  );
}
