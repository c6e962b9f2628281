// Whatever happens reaches the GM here, whoever or whatever caused it.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Card, Die, Result } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { withBriefNames } from '../parts/brief-text.ts';
import { useCommands } from '../parts/commands/commands.ts';
import { readingMs } from '../parts/commands/said.tsx';
import { t } from '../parts/words.ts';
import { useGm } from './context.ts';
import { gapText } from './gifts.tsx';

export function Face({ die: { sides, face: drawn, coin, fate } }: { die: Die }): VNode {
  const face = fate ? drawn - 2 : drawn;
  const [heads, tails] = [t('gm.heads'), t('gm.tails')];
  const side = face === 1 ? heads : tails;
  return (
    <b
      class={coin ? 'face coin' : 'face'}
      role="img"
      aria-label={coin ? t('gm.coinSide', { side }) : `d${sides}: ${face}`}
    >
      {coin ? side.slice(0, heads[0] === tails[0] ? 2 : 1) : face}
    </b>
  );
}

/** The rest of a long result is a tap away, and in the log. */
const LONGEST_SHOWN_MS = 12_000;
const MOST_FACES = 3;

/** Nobody was watching for the clock's coin, so it stays until it is opened. */
function stays({ cause, dice }: Result): boolean {
  return cause === 'clock' && dice.length > 0;
}

/** The newest first, and a way to put them all away. Most go by themselves. */
function useUnread(): [Result[], () => void] {
  const { results, entries } = useGm().view;
  const { sheetOpen } = useCommands();
  const [readUpTo, setReadUpTo] = useState({ all: entries, passing: entries });
  const known = useRef<Result[]>([]);
  // The view holds only the last few.
  const older = known.current.filter(({ n }) => n < (results.at(-1)?.n ?? 0));
  known.current = [...results, ...older].filter(
    (one, i) => !one.undone && one.n > readUpTo[stays(one) ? 'all' : 'passing'] && (i === 0 || one.dice.length > 0),
  );
  useEffect(() => {
    if (sheetOpen) return;
    const ms = Math.min(LONGEST_SHOWN_MS, readingMs(results[0]?.text ?? ''));
    const timer = setTimeout(() => setReadUpTo(({ all }) => ({ all, passing: entries })), ms);
    return () => clearTimeout(timer);
  }, [entries, sheetOpen]);
  return [known.current, () => setReadUpTo({ all: entries, passing: entries })];
}

/** What is wrong with the server or with chat. Each stays until it is opened, or put right. */
function useWarnings(): [string[], () => void] {
  const { warnings, chat, gifts } = useGm().view;
  const [read, setRead] = useState<string[]>([]);
  const failed = chat.sources
    .filter(({ state }) => state === 'failed')
    .map(({ label, detail }) => `${label}: ${detail}`);
  const all = [...warnings, ...gifts.gaps.map(gapText), ...failed];
  return [all.filter((warning) => !read.includes(warning)), () => setRead(all)];
}

/** Given the `party`, it is for the one line. */
function Told({ result: { text, plain = text, dice, by, own }, party }: { result: Result; party?: Card[] }): VNode {
  const faces = party && dice.length > MOST_FACES ? [] : dice;
  return (
    <>
      <span class="thrown">
        {faces.length > 0 ? (
          faces.map((die, i) => <Face key={i} die={die} />)
        ) : (
          <Glyph icon={dice.length > 0 ? 'die' : 'chat'} />
        )}
      </span>
      <span class="told">
        {withBriefNames(plain, party ?? [])}
        {!own && <bdi class="muted"> · {by}</bdi>}
      </span>
    </>
  );
}

function Whole({ result }: { result: Result }): VNode {
  const undone = useGm().view.results.some(({ n, undone }) => undone && n === result.n);
  return (
    <p class="stack tight item">
      {undone && <b class="caution">{t('gm.undone')}</b>}
      <Told result={result} />
    </p>
  );
}

/** One short line for the newest, which opens all that is unread. */
export function Results(): VNode {
  const { open, party } = useCommands();
  const [results, readResults] = useUnread();
  const [warnings, readWarnings] = useWarnings();
  const [newest] = results;
  const more = results.length + warnings.length - 1;
  const show = (): void => {
    open(
      t('gm.whatHasHappened'),
      <>
        {warnings.map((warning) => (
          <p key={warning} class="caution fault">
            {warning}
          </p>
        ))}
        {results.map((result) => (
          <Whole key={result.n} result={result} />
        ))}
      </>,
    );
    readResults();
    readWarnings();
  };
  return (
    <div class="results" role="status">
      {more >= 0 && (
        <button
          type="button"
          class={`message${newest ? ' result' : ''}${warnings.length > 0 ? ' refused' : ''}`}
          aria-haspopup="dialog"
          onClick={show}
        >
          {warnings.length > 0 && <Glyph icon="cross" />}
          {newest ? <Told result={newest} party={party} /> : <span class="told">{warnings[0]}</span>}
          {more > 0 && <small>{t('gm.moreLabel', { more })}</small>}
        </button>
      )}
    </div>
  );
}
