import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { streamPath } from '../../../ui/connection.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands.ts';
import { download } from '../../parts/download.ts';
import { Form, type Values } from '../../parts/form.tsx';
import { Importer } from '../../parts/importer.tsx';
import { recall, streamId } from '../../parts/keys.ts';
import { useGm } from '../context.ts';
import { words } from './settings-form.tsx';

const NEWLINE = 10;

async function fetchExport(progress: (share: number) => void): Promise<{ name: string; file: Blob }> {
  const response = await fetch(`${streamPath()}/export`, {
    headers: { Authorization: `Bearer ${recall(`gm ${streamId()}`)}` },
  });
  if (!response.ok || !response.body) throw new Error('No export');
  const reader = response.body.getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let lines = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    parts.push(read.value);
    lines += read.value.filter((byte) => byte === NEWLINE).length;
    progress(lines / Number(response.headers.get('Peril-Lines')));
  }
  const file = new Blob(parts, { type: 'application/json' });
  // A stream that is cut off can end as though it were whole.
  if (!(await file.slice(-100).text()).includes('"checksum"')) throw new Error('Cut short');
  return { name: /"(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? 'peril.json', file };
}

export function Backup(): VNode {
  const { name } = useGm().view;
  const { call, open, say } = useCommands();
  const [share, setShare] = useState<number>();
  const save = async (): Promise<void> => {
    setShare(0);
    try {
      const { name, file } = await fetchExport(setShare);
      download(name, file);
      say({ ok: true, reply: `Saved ${name}.` });
    } catch {
      say({ ok: false, reply: 'The export did not finish, so no file was saved. Try again.' });
    }
    setShare(undefined);
  };
  const remove = async ({ typed = '' }: Values): Promise<void> => {
    if (String(typed).trim().toLowerCase() !== 'delete') say({ ok: false, reply: 'Type the word delete to go ahead.' });
    else if ((await call((api) => api.index.$delete())).ok) location.assign('/');
  };
  const note = `${name} goes for good, with its party, log and keys. Export it first if you may want it again.`;
  return (
    <>
      <p class="muted">
        An export holds the party, the whole log and the settings, but no keys. Importing one makes a new stream.
      </p>
      {share === undefined ? (
        <Button label="Export this stream" tone="gold" press={save} />
      ) : (
        <progress aria-label="Exporting" value={share} />
      )}
      <Importer />
      <Button
        label="Delete this stream"
        press={() =>
          open(
            'Delete this stream',
            <Form
              inputs={[{ key: 'typed', param: words('Type the word delete') }]}
              note={note}
              label="Delete for good"
              tone="deadly"
              submit={remove}
            />,
          )
        }
      />
    </>
  );
}
