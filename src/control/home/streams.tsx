import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { askServer, askStream } from '../parts/commands/api.ts';
import { enter, recall } from '../parts/commands/keys.ts';
import { dateAndTime } from '../parts/history/times.ts';
import { t } from '../parts/words.ts';

export interface Listed {
  id: string;
  name: string;
}

export function Streams({
  setupKey,
  streams,
}: {
  setupKey: string;
  streams: (Listed & { createdAt: number })[];
}): VNode | null {
  const [fault, setFault] = useState('');
  /** Uses this device's GM key if it still works, and otherwise has the setup key make a new one. */
  const open = async (id: string): Promise<void> => {
    const held = recall(`gm ${id}`);
    if (held && (await askStream(held, (api) => api.state.$get(), `/api/streams/${id}`)).ok) return enter(id, held);
    const reply = await askServer(setupKey, (api) => api.streams[':id'].recover.$post({ param: { id } }));
    if (reply.ok) enter(id, reply.key);
    else setFault(reply.reply);
  };
  if (streams.length === 0) return null;
  return (
    <section class="panel">
      <h2>{t('home.yourCampaigns')}</h2>
      {streams.map(({ id, name, createdAt }, i) => (
        <div key={id} class="row item">
          <span>
            <bdi>{name}</bdi>
            <small class="muted block">
              {t('home.copyLaterMade', {
                copy: streams.slice(i + 1).some((other) => other.name === name),
                date: dateAndTime(createdAt),
              })}
            </small>
          </span>
          <Button label={t('home.open')} about={name} tone="gold" press={() => open(id)} />
        </div>
      ))}
      {fault && <p role="alert">{fault}</p>}
    </section>
  );
}
