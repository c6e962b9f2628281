// Gifts that wait for the GM. However many there are, they are one decision.
import type { VNode } from 'preact';
import type { Gap, GiftView } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Button } from '../parts/button.tsx';
import { useCommands, useWhile } from '../parts/commands/commands.ts';
import { dateLocale, rich, t } from '../parts/words.ts';
import { useGm } from './context.ts';

export function gapText({ from, to }: Gap): string {
  const [since = '', until = ''] = [from, to ?? 0].map((at) =>
    new Date(at).toLocaleTimeString(dateLocale(), { timeStyle: 'short' }),
  );
  return to === null ? t('gm.perilNotBeen', { since }) : t('gm.perilDidNot', { since, until });
}

function useAnswer({ id }: GiftView): (approve: boolean, character?: string) => Promise<void> {
  const { ask, say } = useCommands();
  return async (approve, character) => {
    const param = { gift: encodeURIComponent(id) };
    const reply = await ask((api) => api.gifts[':gift'].$post({ param, json: { approve, character } }));
    // What it did comes back with the other results.
    if (!reply.ok || !approve) say(reply);
  };
}

export function GiftLine({ gift: { from, paid, boon } }: { gift: GiftView }): VNode {
  return <p>{rich('gm.boonFromPaid', { boon: <b>{boon ?? t('gm.nothing')}</b>, from: <bdi>{from}</bdi>, paid })}</p>;
}

function Waiting({ gift }: { gift: GiftView }): VNode {
  const { party, held } = useCommands();
  const answer = useAnswer(gift);
  const { id, character, needsCharacter, reason } = gift;
  const takers = party.filter((one) => one.status !== 'dead' || one.id === character);
  return (
    <section class="stack tight item">
      <GiftLine gift={gift} />
      <p class="muted">{reason}</p>
      <div class="choices thirds">
        {!needsCharacter && (
          <Button label={t('gm.giveIt')} tone="gold" subject={id} disabled={held} press={() => answer(true)} />
        )}
        {needsCharacter &&
          takers.map((one) => (
            <Button
              key={one.id}
              label={t('gm.toBrief', { brief: one.brief })}
              tone={one.id === character ? 'gold' : undefined}
              subject={id}
              disabled={held}
              press={() => answer(true, one.id)}
            />
          ))}
        <Button label={t('gm.declineGift')} tone="quiet" subject={id} press={() => answer(false)} />
      </div>
    </section>
  );
}

function AllWaiting(): VNode {
  const { waiting, count } = useGm().view.gifts;
  const { call, held } = useCommands();
  useWhile(count > 0, '');
  return (
    <>
      {count > 1 && waiting.some(({ character, needsCharacter }) => character || !needsCharacter) && (
        <Button label={t('gm.giveAllName')} disabled={held} press={() => call((api) => api.gifts.approval.$put())} />
      )}
      {waiting.map((gift) => (
        <Waiting key={gift.id} gift={gift} />
      ))}
      {count > waiting.length && <p class="muted">{t('gm.countMoreWait', { count: count - waiting.length })}</p>}
    </>
  );
}

/** The oldest, and a way to the rest. */
export function WaitingGifts({ first, count, gone }: { first: GiftView; count: number; gone: boolean }): VNode {
  const { open, party, held } = useCommands();
  const answer = useAnswer(first);
  const { id, boon, from, reason, character, needsCharacter } = first;
  const name = party.find((one) => one.id === character)?.brief;
  const openAll = (): void => open(t('gm.gifts'), <AllWaiting />);
  return (
    <section
      class={`panel prompt gold${gone ? ' gone' : ''}`}
      aria-label={t('gm.gifts')}
      aria-hidden={gone || undefined}
    >
      <header>
        <Glyph icon="heart" />
        <h2>{boon}</h2>
      </header>
      <div class="about">
        <p>{rich('gm.fromReason', { from: <bdi>{from}</bdi>, reason })}</p>
      </div>
      <div class="choices">
        <Button
          label={name ? t('gm.giveToName', { name }) : needsCharacter ? t('gm.chooseWho') : t('gm.giveIt')}
          tone="gold"
          subject={id}
          disabled={held || gone}
          press={name || !needsCharacter ? () => answer(true) : openAll}
        />
        <Button label={t('gm.declineGift')} subject={id} disabled={gone} press={() => answer(false)} />
        <Button
          label={count > 1 ? t('gm.countMore', { count: count - 1 }) : t('gm.more')}
          tone="quiet"
          disabled={gone}
          press={openAll}
        />
      </div>
    </section>
  );
}
