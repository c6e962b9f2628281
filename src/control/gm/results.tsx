// Whatever happens reaches the GM here, whoever or whatever caused it.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Die, Result } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { useCommands } from '../parts/commands.ts';
import { plainResult } from '../parts/plain-words.ts';
import { readingMs } from '../parts/said.tsx';
import { useGm } from './context.ts';

export function Face({ die: { sides, face: drawn, coin, fate } }: { die: Die }): VNode {
  const face = fate ? drawn - 2 : drawn;
  const side = face === 1 ? 'Heads' : 'Tails';
  return (
    <b class={coin ? 'face coin' : 'face'} role="img" aria-label={coin ? `Coin: ${side}` : `d${sides}: ${face}`}>
      {coin ? side[0] : face}
    </b>
  );
}

/** Nobody was watching for the clock's coin, so it stays until it is tapped. */
function stays({ cause, dice }: Result): boolean {
  return cause === 'clock' && dice.length > 0;
}

function Line({ result, newest, read }: { result: Result; newest: boolean; read(): void }): VNode {
  const { sheetOpen } = useCommands();
  const { text, dice, by } = result;
  useEffect(() => {
    if (sheetOpen || stays(result)) return;
    const timer = setTimeout(read, readingMs(text) / (newest ? 1 : 4));
    return () => clearTimeout(timer);
  }, [newest, sheetOpen]);
  return (
    <button type="button" class={`message result${dice.length > 2 ? ' many' : ''}`} onClick={read}>
      <span class="thrown">
        {dice.length > 0 ? dice.map((die, i) => <Face key={i} die={die} />) : <Glyph icon="chat" />}
      </span>
      <span>
        {plainResult(text)}
        {by !== 'The GM' && <bdi class="muted"> · {by}</bdi>}
      </span>
    </button>
  );
}

export function Results(): VNode {
  const { results, entries } = useGm().view;
  const [opening] = useState(entries);
  const [read, setRead] = useState<number[]>([]);
  const unread = results.filter(
    ({ n, undone, dice }, i) => n > opening && !read.includes(n) && !undone && (i === 0 || dice.length > 0),
  );
  return (
    <div class="results" role="status">
      {unread.map((result) => (
        <Line
          key={result.n}
          result={result}
          newest={result.n === entries}
          read={() => setRead((read) => [result.n, ...read.slice(0, 20)])}
        />
      ))}
    </div>
  );
}
