import type { VNode } from 'preact';
import { worstFirst } from '../../protocol/badges.ts';
import { Gauge } from '../../ui/bar.tsx';
import { type LiveCard, useCountdown } from '../../ui/countdown.ts';
import { countOf } from '../../ui/pips.tsx';
import { Portrait } from '../../ui/portrait.tsx';
import { classOf, State } from '../parts/character.tsx';
import { useCommands } from '../parts/commands/commands.ts';
import { Moves } from '../parts/commands/moves.tsx';
import { t } from '../parts/words.ts';
import { BadgeLine } from './badge-line.tsx';
import { CharacterMenu } from './character-menu.tsx';
import { useGm } from './context.ts';
import { Face } from './results.tsx';

function Row({ card, place }: { card: LiveCard; place: number }): VNode {
  const { moves, results } = useGm().view;
  const { open } = useCommands();
  const left = useCountdown(card);
  const { id, name, status, state, caption } = card;
  const meters = card.meters.filter(({ minor }) => !minor);
  const counters = card.meters.flatMap((one) => (one.minor ? { ...one, label: `${one.label} ${countOf(one)}` } : []));
  const alive = status !== 'dead';
  const badges = alive ? [...worstFirst(card.badges), ...counters] : [];
  const thrown = results.find(({ dice, undone }) => !undone && dice.some(({ who }) => who === name));
  return (
    <article class={`member ${classOf(card)}`} aria-label={name}>
      <button
        type="button"
        data-is={id}
        aria-haspopup="dialog"
        aria-keyshortcuts={place <= 10 ? String(place % 10) : undefined}
        onClick={() => open(name, <CharacterMenu id={id} />)}
      >
        <Portrait card={card} left={left} />
        <span>
          <span class="name">
            <bdi>{card.brief}</bdi>
            <span class="dice">
              {thrown?.dice
                .filter(({ who }) => who === name)
                .slice(0, 3)
                .map((die, i) => (
                  <Face key={i} die={die} />
                ))}
            </span>
            {status === 'active' && card.bar && <Gauge bar={card.bar} />}
            {alive &&
              meters.map(({ label, value, max, tone }) => (
                <small
                  key={label}
                  class={`tally ${tone}`}
                  role="img"
                  aria-label={`${label}: ${countOf({ value, max })}`}
                >
                  {label} <b>{value}</b>
                </small>
              ))}
          </span>
          <span class="standing">
            <State card={card} left={left} paused={false} />
            {alive && !state && !card.away && badges.length === 0 && (
              <span class="muted">{caption || t('gm.unhurt')}</span>
            )}
            {badges.length > 0 && <BadgeLine badges={badges} />}
          </span>
        </span>
      </button>
      <div class="quick">
        <Moves moves={moves.characters[id]?.filter(({ main }) => main) ?? []} about={name} />
      </div>
    </article>
  );
}

/** Rows of one height, in an order that play never changes. */
export function PartyRows(): VNode {
  const { cards } = useGm();
  return (
    <section class="members" aria-label={t('gm.theParty')} style={{ '--rows': cards.length }}>
      {cards.map((card, i) => (
        <Row key={card.id} card={card} place={i + 1} />
      ))}
    </section>
  );
}
