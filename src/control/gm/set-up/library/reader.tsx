import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../parts/button.tsx';
import { useCommands } from '../../../parts/commands/commands.ts';
import { FilePicker } from '../../../parts/forms/file-picker.tsx';
import { useDraft } from '../../../parts/forms/use-draft.ts';
import { t } from '../../../parts/words.ts';
import { type Draft, draftOf, keepPaste, type Saved } from './drafts.ts';
import { textOfPage } from './pasted-page.ts';

const MOST_BYTES = 1024 * 1024;
const tooLong = (): string => t('library.limitMbPasted');

/** The first table that is read goes `over` a saved one, if that is given. */
export function TableReader({ over, preview }: { over?: Saved; preview(drafts: Draft[]): void }): VNode {
  const { ask } = useCommands();
  const { edits, edit, clear } = useDraft('pasted');
  const text = String(edits.text ?? '');
  const [fault, setFault] = useState<string>();
  const read = async (text: string): Promise<void> => {
    if (new Blob([text]).size > MOST_BYTES) return setFault(tooLong());
    const reply = await ask((api) => api.table.read.$post({ json: { text } }));
    if (!('drafts' in reply) || !reply.drafts) return setFault(reply.reply);
    const drafts = reply.drafts.map((read, pasted) => ({ ...draftOf(read, pasted === 0 ? over : undefined), pasted }));
    clear();
    keepPaste(text, drafts);
    preview(drafts);
  };
  const upload = (file: File): void => {
    // UTF-16 takes twice the room.
    if (file.size > 2 * MOST_BYTES) return void setFault(tooLong());
    // Unlike `file.text()`, this honours the BOM on the UTF-16 that Excel and Notepad can save.
    const reader = new FileReader();
    reader.onload = () =>
      read((/\.html?$/i.test(file.name) && textOfPage(String(reader.result))) || String(reader.result));
    reader.onerror = () => setFault(t('library.nameCouldNot', { name: file.name }));
    reader.readAsText(file);
  };
  const paste = (event: ClipboardEvent): void => {
    const lines = textOfPage(event.clipboardData?.getData('text/html') ?? '');
    if (!lines) return;
    const box = event.currentTarget as HTMLTextAreaElement;
    event.preventDefault();
    box.setRangeText(`${lines}\n`, box.selectionStart, box.selectionEnd, 'end');
    edit('text', box.value, true);
  };
  return (
    <>
      <label class="stack tight">
        {t('library.pasteFromWeb')}
        <textarea
          rows={7}
          data-edited={text !== '' || undefined}
          value={text}
          placeholder={t('library.brokenArmCannot')}
          onInput={({ currentTarget }) => edit('text', currentTarget.value, true)}
          onPaste={paste}
        />
      </label>
      {fault && (
        <p class="caution fault" role="alert">
          {fault}
        </p>
      )}
      <div class="buttons">
        <FilePicker
          label={t('library.chooseAFile')}
          accept=".csv,.tsv,.txt,.md,.json,.html,.htm,text/*"
          picked={upload}
        />
        <Button label={t('library.preview')} tone="gold" press={() => read(text)} />
      </div>
    </>
  );
}
