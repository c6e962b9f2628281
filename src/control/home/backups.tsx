import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Backup, MOST_BACKUPS } from '../../protocol/host.ts';
import { askServer } from '../parts/commands/api.ts';
import { enter } from '../parts/commands/keys.ts';
import { Fold } from '../parts/fold.tsx';
import { dateAndTime } from '../parts/history/times.ts';
import { t } from '../parts/words.ts';

/** A long history takes a while to import. */
const RESTORE_MS = 10 * 60_000;

export function Backups({ setupKey }: { setupKey: string }): VNode | null {
  const [backups, setBackups] = useState<Backup[]>([]);
  const [restoring, setRestoring] = useState<string>();
  const [fault, setFault] = useState('');
  useEffect(() => {
    void askServer(setupKey, (api) => api.backups.$get()).then((reply) => reply.ok && setBackups(reply.backups));
  }, [setupKey]);
  const restore = async ({ stream, file }: Backup): Promise<void> => {
    setRestoring(stream + file);
    const reply = await askServer(
      setupKey,
      (api) => api.backups[':stream'][':file'].restore.$post({ param: { stream, file } }),
      RESTORE_MS,
    );
    if (reply.ok) return enter(reply.id, reply.keys.gm);
    setFault(reply.reply);
    setRestoring(undefined);
  };
  const newest = backups.filter(({ stream }, i) => backups.findIndex((one) => one.stream === stream) === i);
  if (newest.length === 0) return null;
  return (
    <section class="panel">
      <h2>{t('home.backups')}</h2>
      <p class="muted">{t('home.perilSavesOne', { most: MOST_BACKUPS })}</p>
      {newest.map(({ stream, name }) => (
        <Fold key={stream} title={name}>
          {backups
            .filter((backup) => backup.stream === stream)
            .map((backup) => (
              <div key={backup.file} class="row item">
                <span>
                  <bdi>{backup.episode}</bdi>
                  <time class="muted block">{dateAndTime(backup.at)}</time>
                </span>
                <button type="button" disabled={restoring !== undefined} onClick={() => restore(backup)}>
                  {restoring === stream + backup.file ? t('home.restoring') : t('home.restore')}
                </button>
              </div>
            ))}
        </Fold>
      ))}
      {fault && <p role="alert">{fault}</p>}
    </section>
  );
}
