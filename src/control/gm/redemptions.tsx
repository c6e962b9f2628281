import type { VNode } from 'preact';
import { Glyph } from '../../ui/glyph.tsx';
import { Button } from '../parts/button.tsx';
import { useCommands } from '../parts/commands.ts';
import { useGm } from './context.ts';

/** What viewers have spent channel points on. */
export function Redemptions(): VNode {
  const { redemptions } = useGm().view.chat;
  const { ask, say, held } = useCommands();
  const decide = async (id: string, approve: boolean): Promise<void> => {
    const reply = await ask((api) =>
      api.redemptions[':redemption'].$post({ param: { redemption: encodeURIComponent(id) }, json: { approve } }),
    );
    // What it rolled comes back with the other results.
    if (!reply.ok || !approve) say(reply);
  };
  return (
    <>
      {redemptions.map(({ id, viewer, label }) => (
        <section key={id} class="panel prompt gold" aria-label={label}>
          <header>
            <Glyph icon="star" />
            <h2>{label}</h2>
          </header>
          <p>
            <bdi>{viewer}</bdi> spent channel points on it.
          </p>
          <div class="choices">
            <Button label="Approve" tone="gold" disabled={held} press={() => decide(id, true)} />
            <Button label="Decline and refund" press={() => decide(id, false)} />
          </div>
        </section>
      ))}
    </>
  );
}
