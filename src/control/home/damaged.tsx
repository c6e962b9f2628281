import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { askServer } from '../parts/commands/api.ts';
import { t } from '../parts/words.ts';
import type { Listed } from './streams.tsx';

export function Damaged({ setupKey, streams }: { setupKey: string; streams: Listed[] }): VNode | null {
  const [removed, setRemoved] = useState<string[]>([]);
  const [fault, setFault] = useState('');
  const left = streams.filter(({ id }) => !removed.includes(id));
  const remove = async (id: string): Promise<void> => {
    const reply = await askServer(setupKey, (api) => api.damaged[':id'].$delete({ param: { id } }));
    if (reply.ok || reply.code === 'unknown_stream') setRemoved((ids) => [...ids, id]);
    else setFault(reply.reply);
  };
  if (left.length === 0) return null;
  return (
    <section class="panel">
      <h2>{t('home.campaignsCannotOpened')}</h2>
      <p class="caution fault">{t('home.whatSavedThese')}</p>
      {left.map(({ id, name }) => (
        <div key={id} class="row item">
          <bdi>{name}</bdi>
          <Button label={t('home.remove')} about={name} press={() => remove(id)} />
        </div>
      ))}
      {fault && <p role="alert">{fault}</p>}
    </section>
  );
}
