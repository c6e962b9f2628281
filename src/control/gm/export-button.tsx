import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { streamPath } from '../../ui/connection.ts';
import { Button } from '../parts/button.tsx';
import { useCommands } from '../parts/commands/commands.ts';
import { recall, streamId } from '../parts/commands/keys.ts';
import { download, IN_OBS, noDownloads } from '../parts/download.ts';
import { dateAndTime } from '../parts/history/times.ts';
import { t } from '../parts/words.ts';
import { useGm } from './context.ts';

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

export function ExportButton({ label }: { label: string }): VNode {
  const { say } = useCommands();
  const [share, setShare] = useState<number>();
  const save = async (): Promise<void> => {
    if (IN_OBS) return say(noDownloads());
    setShare(0);
    try {
      const { name, file } = await fetchExport(setShare);
      download(name, file);
      say({ ok: true, reply: t('gm.savedName', { name }) });
    } catch {
      say({ ok: false, reply: t('gm.exportDidNot') });
    }
    setShare(undefined);
  };
  return share === undefined ? (
    <Button label={label} tone="gold" press={save} />
  ) : (
    <progress aria-label={t('gm.exporting')} value={share} />
  );
}

export function LastBackup(): VNode {
  const { automatic, takenAt, failed } = useGm().view.backup;
  const how = automatic ? t('gm.perilSavesBackup') : t('gm.downloadBackupAfter');
  return (
    <p class={failed ? 'caution fault' : 'muted'}>
      {failed ? t('gm.latestBackupCould') : how}{' '}
      {takenAt === null ? t('gm.noneBeenTaken') : t('gm.lastTakenTakenat', { takenAt: dateAndTime(takenAt) })}
    </p>
  );
}
