// What chat has put in front of the GM.
import type { VNode } from 'preact';
import { Glyph } from '../../ui/glyph.tsx';
import { Button } from '../parts/button.tsx';
import { Badges } from '../parts/character.tsx';
import { useCommands } from '../parts/commands.ts';
import { useGm } from './context.ts';
import { Sources } from './set-up/sources.tsx';
import { ConnectButton } from './set-up/twitch.tsx';

export function FromChat(): VNode {
  const { chat, polls } = useGm().view;
  const { call } = useCommands();
  const decide = (id: string, approve: boolean): Promise<unknown> =>
    call((api) =>
      api.redemptions[':redemption'].$post({ param: { redemption: encodeURIComponent(id) }, json: { approve } }),
    );
  const tallies = polls
    .filter(({ votes }) => votes.some(Boolean))
    .map(
      ({ name, choices, votes }) =>
        ({
          icon: 'chat',
          tone: 'gold',
          label: `Chat, on ${name}:`,
          detail: choices.map(({ word }, i) => `${votes[i]} ${word}`).join(', '),
        }) as const,
    );
  return (
    <>
      <Badges badges={tallies} />
      {chat.redemptions.map(({ id, viewer, label }) => (
        <section key={id} class="panel prompt gold" aria-label={label}>
          <header>
            <Glyph icon="star" />
            <h2>{label}</h2>
          </header>
          <p>
            <bdi>{viewer}</bdi> spent channel points on it.
          </p>
          <div class="buttons">
            <Button label="Approve" tone="gold" press={() => decide(id, true)} />
            <Button label="Decline and refund" press={() => decide(id, false)} />
          </div>
        </section>
      ))}
      <Sources only="failed" />
      {chat.twitch?.login && !chat.twitch.signedIn && <ConnectButton />}
    </>
  );
}
