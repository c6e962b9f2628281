import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer, EpisodeView, Recap, StoryLine } from '../../protocol/wire.ts';
import { Button } from '../parts/button.tsx';
import type { StreamCall } from '../parts/commands/api.ts';
import { useCommands } from '../parts/commands/commands.ts';
import { download, IN_OBS, NO_DOWNLOADS } from '../parts/download.ts';
import { Fold } from '../parts/fold.tsx';
import { Form, type Values } from '../parts/forms/form.tsx';
import { Leaders } from '../parts/history/leaders.tsx';
import { saveEpisodeCard } from '../parts/history/posters.ts';
import { nameOfEpisode } from '../parts/history/times.ts';
import { useAsked } from '../parts/hooks/use-asked.ts';
import { CopyButton } from '../parts/share.tsx';
import { useGm } from './context.ts';
import { ExportButton, LastBackup } from './export-button.tsx';
import { words } from './set-up/settings-form.tsx';

const CARD_LINES = [0, 1, 2, 3];
const LEAST_CHAPTERS = 3;

function Timed({ title, lines }: { title: string; lines: StoryLine[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ol class="log">
        {lines.map(({ time, text }, i) => (
          <li key={i}>
            <time class="muted">{time}</time> {text}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Edits({ recap: { number, title, lastTime }, saved }: { recap: Recap; saved(): void }): VNode {
  const { call } = useCommands();
  const save = async (json: { title?: string; lastTime?: string[] | null }): Promise<Answer> => {
    const reply = await call((api) => api.episodes[':number'].$patch({ param: { number: String(number) }, json }));
    saved();
    return reply;
  };
  const saveCard = (lines: Values): Promise<Answer> =>
    save({ lastTime: CARD_LINES.map((i) => String(lines[i] ?? '').trim()).filter(Boolean) });
  return (
    <>
      <Fold title="Its title" note={title}>
        <Form
          inputs={[{ key: 'title', param: words(`A title for episode ${number}`), value: title }]}
          label="Save the title"
          changesOnly
          submit={({ title }) => save({ title: String(title).trim() })}
        />
      </Fold>
      <Fold title="Its “last time” card">
        <p class="muted">It opens the next episode.</p>
        <Form
          inputs={CARD_LINES.map((i) => ({ key: String(i), param: words(`Line ${i + 1}`), value: lastTime[i] ?? '' }))}
          label={`Save episode ${number}’s card`}
          submit={saveCard}
        />
        <div class="buttons">
          <Button label="Back to Peril’s own lines" press={() => save({ lastTime: null })} />
          <Button
            label="Show the “last time” card"
            press={() => call((api) => api.overlay.$post({ json: { cue: 'last-time' } }))}
          />
        </div>
      </Fold>
    </>
  );
}

/** G14: for an episode that should not have been one. */
function Mistake({ number }: { number: number }): VNode | null {
  const { episode } = useGm().view;
  const { call, open, close } = useCommands();
  if (episode?.number !== number || (number === 1 && episode.endedAt === null)) return null;
  const param = { number: String(number) };
  const offer = (label: string, note: string, route: StreamCall<Answer>): VNode => {
    const submit = async (): Promise<Answer> => {
      const reply = await call(route);
      if (reply.ok) close();
      return reply;
    };
    const form = <Form inputs={[]} note={`${note} Undo cannot take this back.`} {...{ label, submit }} tone="deadly" />;
    return <Button label={`${label}…`} press={() => open(nameOfEpisode(episode), form)} />;
  };
  return (
    <Fold title="Started by mistake?">
      <div class="buttons">
        {number > 1 &&
          offer(
            `Join it to episode ${number - 1}`,
            'They share one recap, with the earlier one’s start and its title, if it has one.',
            (api) => api.episodes[':number'].join.$post({ param }),
          )}
        {episode.endedAt !== null &&
          offer(
            `Delete episode ${number}`,
            'Its recap, its title and its “last time” card go. The party stays as it is, and the log keeps its lines.',
            (api) => api.episodes[':number'].$delete({ param }),
          )}
      </div>
    </Fold>
  );
}

/** It follows the game, so an undo or a correction reaches it while it is open. */
function RecapSheet({ number }: { number: number }): VNode {
  const { ask, say } = useCommands();
  const { name, entries, backup } = useGm().view;
  const [edits, setEdits] = useState(0);
  const recap = useAsked(
    () => ask((api) => api.episodes[':number'].recap.$get({ param: { number: String(number) } })),
    [entries, edits],
  );
  if (!recap?.ok) return <p class="muted">{recap?.reply ?? 'Loading…'}</p>;
  const saveMarkers = async (): Promise<Answer> => {
    if (IN_OBS) return NO_DOWNLOADS;
    const reply = await ask((api) => api.episodes[':number'].markers.$get({ param: { number: String(number) } }));
    if (!reply.ok) return reply;
    download(`episode-${number}-markers.edl`, new Blob([reply.edl]));
    return {
      ok: true,
      reply: 'Saved. In DaVinci Resolve, right-click the timeline: Timelines → Import → Timeline Markers from EDL.',
    };
  };
  const chapters = recap.chapters.split('\n').length;
  return (
    <>
      <p>{recap.summary}</p>
      <div class="buttons">
        <CopyButton label="Copy as Markdown" text={recap.markdown} />
        <CopyButton label="Copy as chapters" text={recap.chapters} />
        <Button label="Save as a picture" press={() => saveEpisodeCard(name, recap).then(say)} />
        <Button label="Markers for the edit" press={() => saveMarkers().then(say)} />
      </div>
      {chapters < LEAST_CHAPTERS && (
        <p class="muted">
          YouTube shows chapters only if there are at least {LEAST_CHAPTERS}, and this has {chapters}. Add your own to
          what you copy.
        </p>
      )}
      <Timed title="Big moments" lines={recap.moments} />
      <ul class="muted">
        {recap.party.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Timed title="Injuries and close calls" lines={recap.injuries} />
      {recap.helpers.length > 0 && (
        <section>
          <h3>Who helped</h3>
          <ul>
            {recap.helpers.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      )}
      <Timed title="How chat voted" lines={recap.votes} />
      {recap.leaders.length > 0 && <Leaders leaders={recap.leaders} />}
      <Edits recap={recap} saved={() => setEdits(edits + 1)} />
      <Mistake number={number} />
      <LastBackup />
      {(!backup.automatic || backup.failed) && <ExportButton label="Download a backup" />}
    </>
  );
}

export function useRecap(): (episode: Pick<EpisodeView, 'number' | 'title'>) => void {
  const { open } = useCommands();
  return (episode) => open(nameOfEpisode(episode), <RecapSheet number={episode.number} />);
}

/** Opens the recap when an episode ends, as soon as no other sheet is in use. */
export function useRecapAtEnd(): void {
  const { lastShow, episode, show } = useGm().view;
  const { sheetOpen } = useCommands();
  const openRecap = useRecap();
  const seen = useRef(lastShow);
  useEffect(() => {
    if (sheetOpen || show !== 'off' || (lastShow ?? 0) <= (seen.current ?? 0)) return;
    seen.current = lastShow;
    if (episode) openRecap(episode);
  }, [lastShow, sheetOpen]);
}
