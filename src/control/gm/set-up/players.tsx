import type { VNode } from 'preact';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Moves } from '../../parts/commands/moves.tsx';
import { copyText, Secret } from '../../parts/share.tsx';
import { t } from '../../parts/words.ts';
import { linkAway, useGm } from '../context.ts';
import { Reach } from './reach.tsx';

export function Players(): VNode {
  const { view } = useGm();
  const { call, say } = useCommands();
  const inviteAll = async (): Promise<void> => {
    const made = view.party.map(({ id, name }) => ({
      name,
      key: view.keys.find(({ character }) => character === id)?.key,
    }));
    // Safari copies only in the same instant as the tap, so with every link made the server is not asked.
    const reply = made.every(({ key }) => key)
      ? { ok: true, keys: made }
      : await call((api) => api.keys.set.$post({ json: { role: 'player' } }));
    if (!reply.ok) return;
    const lines = reply.keys.map(({ name, key }) => `${name}: ${linkAway(view, 'player', key ?? '')}`);
    const ok = await copyText(lines.join('\n'));
    say({
      ok,
      reply: ok ? t('setUp.copiedLineEach') : t('setUp.linksMadePress'),
    });
  };
  return (
    <>
      <p class="muted">{t('setUp.playerRollsRerolls')}</p>
      <Reach who={t('setUp.playersPhones')} />
      {view.party.length === 0 && <p>{t('setUp.addPartyFirst')}</p>}
      {view.party.length > 0 && <Button label={t('setUp.copyEveryPlayer')} tone="gold" press={inviteAll} />}
      {view.party.map(({ id, name }) => {
        const page = view.keys.find(({ character }) => character === id);
        return (
          <section key={id} class="stack item" aria-label={t('setUp.namePlayer', { name })}>
            <h3>
              <bdi>{name}</bdi> {!!page?.connected && <small class="healthy">{t('setUp.pageOpen')}</small>}
            </h3>
            {page?.key && <Secret label={t('setUp.copyTheirLink')} text={linkAway(view, 'player', page.key)} qr />}
            <div class="buttons">
              {!page && (
                <Button
                  label={t('setUp.makeTheirLink')}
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
