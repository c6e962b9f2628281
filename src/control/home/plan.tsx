import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askServer } from '../parts/commands/api.ts';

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
        I pay for the Workers plan
        <input
          type="checkbox"
          class="switch"
          checked={paid}
          onChange={({ currentTarget }) => choose(currentTarget.checked)}
        />
      </label>
      <p class="muted">
        The free plan allows only so much each day. On it, Peril closes the watch page and then stops reading chat
        before the table can run out.
      </p>
      {fault && <p role="alert">{fault}</p>}
    </section>
  );
}
