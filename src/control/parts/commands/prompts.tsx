import type { VNode } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import type { LegalPrompt, StateView } from '../../../protocol/wire.ts';
import { clockText, type LiveCard, useCountdown } from '../../../ui/countdown.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { withBriefNames } from '../brief-text.ts';
import { Button } from '../button.tsx';
import { useSlots } from '../hooks/use-slots.ts';
import type { Live } from '../hooks/use-stream.ts';
import { t } from '../words.ts';
import { MoveButton } from './moves.tsx';
import { keyOf } from './offers.ts';

/** A decision that has gone holds its place this long, for the thumb that was already on its way. */
export const LINGER_MS = 1500;
const MOST_COMPACT = 3;

function TimeLeft({ card }: { card: LiveCard }): VNode | null {
  const left = useCountdown(card);
  return left === null ? null : <time>{clockText(left)}</time>;
}

/** W3: how long a choice has waited. */
function Waited({ ms, live: { view, sentAt } }: { ms: number; live: Live<StateView> }): VNode {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <small class="muted">
      {t('parts.waitingMs', { ms: clockText(ms + (view.paused ? 0 : performance.now() - sentAt)) })}
    </small>
  );
}

export function InTheAir(): VNode {
  return (
    <p class="latest rolling">
      <Glyph icon="die" />
      {t('parts.diceAir')}
    </p>
  );
}

interface Props {
  prompt: LegalPrompt;
  live: Live<StateView>;
  gone: boolean;
  /** Opens it whole. With this it is compact: one line, and its first buttons. */
  more?: (() => void) | undefined;
}

/** Its buttons keep their places for as long as it stands. One that no longer applies is dimmed. */
export function Prompt({ prompt, live, gone, more }: Props): VNode {
  const { icon, tone, label, detail, lines = [], moves, character, waitedMs } = prompt;
  const card = live.cards.find(({ id }) => id === character);
  const [narrow] = useState(
    moves.length % 3 !== 1 && moves.length > 2 && moves.every(({ hint = '' }) => hint.length < 24),
  );
  const shown = more ? moves.slice(0, MOST_COMPACT) : moves;
  const slots = useSlots(shown, keyOf, more && LINGER_MS);
  const worded = (text: string): string => (more ? withBriefNames(text, live.cards) : text);
  return (
    <section class={`panel prompt ${tone}${gone ? ' gone' : ''}`} aria-label={label} aria-hidden={gone || undefined}>
      <header>
        <Glyph icon={icon} />
        <h2>{worded(label)}</h2>
        {waitedMs === undefined ? card && <TimeLeft card={card} /> : <Waited ms={waitedMs} live={live} />}
      </header>
      <div class="about">
        {detail && <p>{worded(detail)}</p>}
        {lines.map((line) => (
          <p key={line} class="muted">
            {worded(line)}
          </p>
        ))}
      </div>
      <div class={narrow ? 'choices thirds' : 'choices'}>
        {slots.map(({ key, item, goneAt }) => (
          <MoveButton key={key} move={item} compact={!!more} disabled={gone || goneAt !== undefined} />
        ))}
        {more && (
          <Button
            label={
              moves.length > shown.length
                ? t('parts.countMore', { count: moves.length - shown.length })
                : t('parts.more')
            }
            tone="quiet"
            disabled={gone}
            press={more}
          />
        )}
      </div>
    </section>
  );
}

/** What waits for a decision, in the order that it arose. */
export function Prompts({ prompts, live }: { prompts: LegalPrompt[]; live: Live<StateView> }): VNode {
  return (
    <>
      {useSlots(prompts, ({ label }) => label, LINGER_MS).map(({ key, item, goneAt }) => (
        <Prompt key={key} prompt={item} live={live} gone={goneAt !== undefined} />
      ))}
    </>
  );
}
