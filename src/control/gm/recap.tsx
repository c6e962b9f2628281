import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Recap } from '../../protocol/wire.ts';
import { Button } from '../parts/button.tsx';
import { useCommands } from '../parts/commands.ts';
import { CopyButton } from '../parts/share.tsx';
import { useGm } from './context.ts';
import { ExportButton, LastBackup } from './export-button.tsx';

function RecapSheet({ recap: { summary, moments, party, markdown, chapters } }: { recap: Recap }): VNode {
  const { call } = useCommands();
  const { automatic, failed } = useGm().view.backup;
  return (
    <>
      <p>{summary}</p>
      <ol class="log">
        {moments.map(({ time, text }, i) => (
          <li key={i}>
            <time class="muted">{time}</time> {text}
          </li>
        ))}
      </ol>
      <ul class="muted">
        {party.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <div class="buttons">
        <CopyButton label="Copy as Markdown" text={markdown} />
        <CopyButton label="Copy as chapters" text={chapters} />
        {moments.length > 0 && (
          <Button
            label="Show the “last time” card"
            press={() => call((api) => api.overlay.$post({ json: { cue: 'last-time' } }))}
          />
        )}
      </div>
      <LastBackup />
      {(!automatic || failed) && <ExportButton label="Download a backup" />}
    </>
  );
}

export function useRecap(): () => Promise<void> {
  const { call, open } = useCommands();
  return async () => {
    const reply = await call((api) => api.recap.$get());
    if (reply.ok) open('The last episode', <RecapSheet recap={reply} />);
  };
}

/** Opens the recap when an episode ends, as soon as no other sheet is in use. */
export function useRecapAtEnd(): void {
  const { lastShow } = useGm().view;
  const { sheetOpen } = useCommands();
  const openRecap = useRecap();
  const seen = useRef(lastShow);
  useEffect(() => {
    if (sheetOpen || seen.current === lastShow) return;
    seen.current = lastShow;
    void openRecap();
  }, [lastShow, sheetOpen]);
}
