import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LogLine, LogPage } from '../../protocol/wire.ts';
import type { Reply } from './api.ts';
import { dateAndTime } from './times.ts';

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
            <p>{line.undone ? <s>{line.text}</s> : line.text}</p>
          </li>
        ))}
      </ol>
    </>
  );
}

/** The log, a page at a time. `version` changes whenever it may have grown. */
export function Log({
  version,
  load,
}: {
  version: unknown;
  load(query: { limit: number; before: number | undefined }): Promise<Reply<LogPage>>;
}): VNode {
  const [trail, setTrail] = useState<number[]>([]);
  const [page, setPage] = useState<Reply<LogPage>>();
  const before = trail.at(-1);
  // `load` is new on each render, and `version` stands for it.
  useEffect(() => {
    let wanted = true;
    void load({ limit: 30, before }).then((reply) => wanted && setPage(reply));
    return () => {
      wanted = false;
    };
  }, [version, before]);
  if (!page?.ok) return <p class="muted">{page?.reply ?? 'Loading…'}</p>;
  const { lines, older } = page;
  return (
    <>
      <LogLines lines={lines} />
      <div class="buttons">
        {before && (
          <button type="button" onClick={() => setTrail(trail.slice(0, -1))}>
            Newer
          </button>
        )}
        {older && (
          <button type="button" onClick={() => setTrail([...trail, older])}>
            Older
          </button>
        )}
      </div>
    </>
  );
}
