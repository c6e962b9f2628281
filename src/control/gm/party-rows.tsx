import type { VNode } from 'preact';
import { Gauge } from '../../ui/bar.tsx';
import { type LiveCard, useCountdown } from '../../ui/countdown.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Pips } from '../../ui/pips.tsx';
import { Portrait } from '../../ui/portrait.tsx';
import { classOf, State } from '../parts/character.tsx';
import { useCommands } from '../parts/commands.ts';
import { Moves } from '../parts/moves.tsx';
import { CharacterMenu } from './character-menu.tsx';
import { useGm } from './context.ts';
import { Face } from './results.tsx';

function Row({ card, place }: { card: LiveCard; place: number }): VNode {
  const { moves, paused, results } = useGm().view;
  const { open } = useCommands();
  const left = useCountdown(card);
  const { id, name, status, state, caption, badges, meters } = card;
  const alive = status !== 'dead';
  const bar = status === 'active' && card.bar;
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
            {thrown?.dice
              .filter(({ who }) => who === name)
              .slice(0, 3)
              .map((die, i) => (
                <Face key={i} die={die} />
              ))}
          </span>
          <span class="standing">
            <State card={card} left={left} paused={paused} />
            {bar && <Gauge bar={bar} />}
            {alive &&
              badges.map(({ icon, tone, label, short = label }, i) => (
                <span key={i} class={`state ${tone}`}>
                  <Glyph icon={icon} />
                  {short}
                </span>
              ))}
            {alive && !state && !card.away && !bar && badges.length === 0 && (
              <span class="muted">{caption || 'Unhurt'}</span>
            )}
            {alive && meters.map((meter) => <Pips key={meter.label} meter={meter} />)}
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
  return (
    <section class="members" aria-label="The party">
      {useGm().cards.map((card, i) => (
        <Row key={card.id} card={card} place={i + 1} />
      ))}
    </section>
  );
}
