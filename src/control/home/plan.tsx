import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askServer } from '../parts/commands/api.ts';
import { t } from '../parts/words.ts';

export function Plan({ setupKey, paid: first }: { setupKey: string; paid: boolean }): VNode {
  const [paid, setPaid] = useState(first);
  const [fault, setFault] = useState('');
  const choose = async (wanted: boolean): Promise<void> => {
    setPaid(wanted);
    const reply = await askServer(setupKey, (api) => api.plan.$put({ json: { paid: wanted } }));
    if (!reply.ok) setPaid(!wanted);
    setFault(reply.ok ? '' : reply.reply);
  };
  return (
    <section class="panel">
      <h2>Cloudflare</h2>
      <label class="row">
        {t('home.iPayWorkers')}
        <input
          type="checkbox"
          class="switch"
          checked={paid}
          onChange={({ currentTarget }) => choose(currentTarget.checked)}
        />
      </label>
      <p class="muted">{t('home.freePlanAllows')}</p>
      {fault && <p role="alert">{fault}</p>}
    </section>
  );
}
