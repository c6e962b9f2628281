import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { InjuryTable } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands.ts';
import { FilePicker } from '../../parts/file-picker.tsx';
import { useDraft } from '../../parts/use-draft.ts';

export interface Draft {
  table: InjuryTable;
  notes: string[];
  fault?: string | undefined;
}

export function TableReader({ preview }: { preview(draft: Draft): void }): VNode {
  const { ask } = useCommands();
  const { edits, edit, clear } = useDraft('pasted');
  const text = String(edits.text ?? '');
  const [fault, setFault] = useState<string>();
  const read = async (text: string): Promise<void> => {
    const reply = await ask((api) => api.table.read.$post({ json: { text } }));
    if (!('table' in reply) || !reply.table) return setFault(reply.reply);
    clear();
    preview({ table: reply.table, notes: reply.notes ?? [], fault: reply.reply });
  };
  const upload = (file: File): void => {
    // Unlike `file.text()`, this honours the BOM on the UTF-16 that Excel and Notepad can save.
    const reader = new FileReader();
    reader.onload = () => read(String(reader.result));
    reader.onerror = () => setFault(`${file.name} could not be opened.`);
    reader.readAsText(file);
  };
  return (
    <>
      <label class="stack tight">
        Paste cells from a spreadsheet, CSV, a Markdown table or a numbered list
        <textarea
          rows={7}
          data-edited={text !== '' || undefined}
          value={text}
          placeholder={'1-3  Broken arm: it cannot be used\n4-6  A scratch'}
          onInput={({ currentTarget }) => edit('text', currentTarget.value, true)}
        />
      </label>
      {fault && (
        <p class="caution fault" role="alert">
          {fault}
        </p>
      )}
      <div class="buttons">
        <FilePicker label="Choose a file" accept=".csv,.tsv,.txt,.md,text/*" picked={upload} />
        <Button label="Preview" tone="gold" press={() => read(text)} />
      </div>
    </>
  );
}
