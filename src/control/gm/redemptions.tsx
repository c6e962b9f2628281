import type { VNode } from 'preact';
import type { ChatView } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { withBriefNames } from '../parts/brief-text.ts';
import { Button } from '../parts/button.tsx';
import { useCommands } from '../parts/commands/commands.ts';

/** What a viewer has spent channel points on. */
export function Redemption({ id, viewer, label, gone }: ChatView['redemptions'][number] & { gone: boolean }): VNode {
  const { ask, say, held, party } = useCommands();
  const decide = async (approve: boolean): Promise<void> => {
    const reply = await ask((api) =>
      api.redemptions[':redemption'].$post({ param: { redemption: encodeURIComponent(id) }, json: { approve } }),
    );
    // What it rolled comes back with the other results.
    if (!reply.ok || !approve) say(reply);
  };
  return (
    <section class={`panel prompt gold${gone ? ' gone' : ''}`} aria-label={label} aria-hidden={gone || undefined}>
      <header>
        <Glyph icon="star" />
        <h2>{withBriefNames(label, party)}</h2>
      </header>
      <p class="about">
        <bdi>{viewer}</bdi> spent channel points on it.
      </p>
      <div class="choices">
        <Button label="Approve" tone="gold" disabled={held || gone} press={() => decide(true)} />
        <Button label="Decline and refund" disabled={gone} press={() => decide(false)} />
      </div>
    </section>
  );
}
