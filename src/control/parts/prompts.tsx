import type { VNode } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import type { LegalPrompt, StateView } from '../../protocol/wire.ts';
import { clockText, type LiveCard, useCountdown } from '../../ui/countdown.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Moves } from './button.tsx';
import type { Live } from './use-stream.ts';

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
  return <small class="muted">waiting {clockText(ms + (view.paused ? 0 : performance.now() - sentAt))}</small>;
}

/** What waits for a decision. */
export function Prompts({
  prompts,
  live,
  disabled,
}: {
  prompts: LegalPrompt[];
  live: Live<StateView>;
  disabled?: boolean;
}): VNode {
  return (
    <>
      {prompts.map(({ icon, tone, label, detail, lines, moves, character, waitedMs }) => {
        const card = live.cards.find(({ id }) => id === character);
        return (
          <section key={label} class={`panel prompt ${tone}`} aria-label={label}>
            <header>
              <Glyph icon={icon} />
              <h2>{label}</h2>
              {waitedMs === undefined ? card && <TimeLeft card={card} /> : <Waited ms={waitedMs} live={live} />}
            </header>
            {detail && <p>{detail}</p>}
            {!!lines?.length && (
              <ul class="muted">
                {lines.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            )}
            <div class="buttons">
              <Moves moves={moves} disabled={disabled} />
            </div>
          </section>
        );
      })}
    </>
  );
}
