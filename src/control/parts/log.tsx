import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LogLine, LogPage } from '../../protocol/wire.ts';
import type { Reply } from './api.ts';
import { Button } from './button.tsx';
import { plainResult } from './plain-words.ts';
import { dateAndTime } from './times.ts';
import { useAsked } from './use-asked.ts';

const A_PAGE = 30;

function tagsOf({ undone, cause, tableDice }: LogLine): string[] {
  return [undone && 'Undone', cause === 'correction' && 'Correction', tableDice && 'Table dice'].filter(
    (tag) => tag !== false,
  );
}

export function LogLines({ lines }: { lines: LogLine[] }): VNode {
  return (
    <>
      {lines.length === 0 && <p class="muted">Nothing has happened yet.</p>}
      <ol class="log">
        {lines.map((line) => (
          <li key={line.n}>
            <small class="muted">
              {dateAndTime(line.at)} · <bdi>{line.by}</bdi>
              {line.roll !== null && ` · Roll ${line.roll}`}
              {tagsOf(line).map((tag) => (
                <b key={tag}>{tag}</b>
              ))}
            </small>
            <p>{line.undone ? <s>{plainResult(line.text)}</s> : plainResult(line.text)}</p>
          </li>
        ))}
      </ol>
    </>
  );
}

/** The log, newest first. Older pages are added below, so the reader keeps their place. `upTo` is its last entry. */
export function Log({
  upTo,
  load,
}: {
  upTo: number;
  load(query: { limit: number; before: number }): Promise<Reply<LogPage>>;
}): VNode {
  const [older, setOlder] = useState<LogLine[]>([]);
  const [fault, setFault] = useState('');
  const page = useAsked(() => load({ limit: A_PAGE, before: upTo + 1 }), [upTo]);
  if (!page?.ok) return <p class="muted">{page?.reply ?? 'Loading…'}</p>;
  const reached = page.lines.at(-1)?.n ?? 1;
  const below = older.filter(({ n }) => n < reached);
  // If more than a page has happened since, what was read before no longer joins on.
  const lines = below[0]?.n === reached - 1 ? [...page.lines, ...below] : page.lines;
  const before = lines.at(-1)?.n ?? 1;
  const more = async (): Promise<void> => {
    const reply = await load({ limit: A_PAGE, before });
    if (reply.ok) setOlder([...lines, ...reply.lines]);
    setFault(reply.ok ? '' : reply.reply);
  };
  return (
    <>
      <LogLines lines={lines} />
      {fault && <p role="alert">{fault}</p>}
      {before > 1 && <Button label="Older" press={more} />}
    </>
  );
}
