import type { VNode } from 'preact';
import { Button, Moves } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands.ts';
import { Secret } from '../../parts/share.tsx';
import { linkAway, useGm } from '../context.ts';
import { Reach } from './reach.tsx';

export function Players(): VNode {
  const { view } = useGm();
  const { call } = useCommands();
  return (
    <>
      <p class="muted">A player rolls, rerolls and chooses from a page of their own, from chat, or both.</p>
      <Reach who="Players’ phones" />
      {view.party.length === 0 && <p>Add the party first, under Play.</p>}
      {view.party.map(({ id, name }) => {
        const page = view.keys.find(({ character }) => character === id);
        return (
          <section key={id} class="stack item" aria-label={`${name}’s player`}>
            <h3>
              <bdi>{name}</bdi> {!!page?.connected && <small class="healthy">Page open</small>}
            </h3>
            {page?.key && <Secret label="Copy their link" text={linkAway(view, 'player', page.key)} qr />}
            <div class="buttons">
              {!page && (
                <Button
                  label="Make their page"
                  tone="gold"
                  press={() => call((api) => api.keys.$post({ json: { role: 'player', name, character: id } }))}
                />
              )}
              <Moves
                moves={view.moves.characters[id]?.filter(({ verb }) => verb === 'link' || verb === 'unlink') ?? []}
              />
            </div>
          </section>
        );
      })}
    </>
  );
}
