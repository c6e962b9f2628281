import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer, EpisodeView, Recap, StoryLine } from '../../protocol/wire.ts';
import { Button } from '../parts/button.tsx';
import type { StreamCall } from '../parts/commands/api.ts';
import { useCommands } from '../parts/commands/commands.ts';
import { download, IN_OBS, noDownloads } from '../parts/download.ts';
import { Fold } from '../parts/fold.tsx';
import { Form, type Values } from '../parts/forms/form.tsx';
import { Leaders } from '../parts/history/leaders.tsx';
import { saveEpisodeCard } from '../parts/history/posters.ts';
import { nameOfEpisode } from '../parts/history/times.ts';
import { useAsked } from '../parts/hooks/use-asked.ts';
import { CopyButton } from '../parts/share.tsx';
import { t } from '../parts/words.ts';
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
      <Fold title={t('gm.itsTitle')} note={title}>
        <Form
          inputs={[{ key: 'title', param: words(t('gm.titleEpisodeNumber', { number })), value: title }]}
          label={t('gm.saveTheTitle')}
          changesOnly
          submit={({ title }) => save({ title: String(title).trim() })}
        />
      </Fold>
      <Fold title={t('gm.lastTimeCard')}>
        <p class="muted">{t('gm.opensNextEpisode')}</p>
        <Form
          inputs={CARD_LINES.map((i) => ({
            key: String(i),
            param: words(t('gm.lineI', { i: i + 1 })),
            value: lastTime[i] ?? '',
          }))}
          label={t('gm.saveEpisodeNumber', { number })}
          submit={saveCard}
        />
        <div class="buttons">
          <Button label={t('gm.backPerilOwn')} press={() => save({ lastTime: null })} />
          <Button
            label={t('gm.showLastTime')}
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
    const form = <Form inputs={[]} note={t('gm.noteUndoCannot', { note })} {...{ label, submit }} tone="deadly" />;
    return <Button label={`${label}…`} press={() => open(nameOfEpisode(episode), form)} />;
  };
  return (
    <Fold title={t('gm.startedByMistake')}>
      <div class="buttons">
        {number > 1 &&
          offer(t('gm.joinEpisodeNumber', { number: number - 1 }), t('gm.theyShareOne'), (api) =>
            api.episodes[':number'].join.$post({ param }),
          )}
        {episode.endedAt !== null &&
          offer(t('gm.deleteEpisodeNumber', { number }), t('gm.recapTitleLast'), (api) =>
            api.episodes[':number'].$delete({ param }),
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
  if (!recap?.ok) return <p class="muted">{recap?.reply ?? t('gm.loading')}</p>;
  const saveMarkers = async (): Promise<Answer> => {
    if (IN_OBS) return noDownloads();
    const reply = await ask((api) => api.episodes[':number'].markers.$get({ param: { number: String(number) } }));
    if (!reply.ok) return reply;
    download(`episode-${number}-markers.edl`, new Blob([reply.edl]));
    return {
      ok: true,
      reply: t('gm.savedDavinciResolve'),
    };
  };
  const chapters = recap.chapters.split('\n').length;
  return (
    <>
      <p>{recap.summary}</p>
      <div class="buttons">
        <CopyButton label={t('gm.copyAsMarkdown')} text={recap.markdown} />
        <CopyButton label={t('gm.copyAsChapters')} text={recap.chapters} />
        <Button label={t('gm.savePicture')} press={() => saveEpisodeCard(name, recap).then(say)} />
        <Button label={t('gm.markersEdit')} press={() => saveMarkers().then(say)} />
      </div>
      {chapters < LEAST_CHAPTERS && (
        <p class="muted">{t('gm.youtubeShowsChapters', { most: LEAST_CHAPTERS, chapters })}</p>
      )}
      <Timed title={t('gm.bigMoments')} lines={recap.moments} />
      <ul class="muted">
        {recap.party.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Timed title={t('gm.injuriesCloseCalls')} lines={recap.injuries} />
      {recap.helpers.length > 0 && (
        <section>
          <h3>{t('gm.whoHelped')}</h3>
          <ul>
            {recap.helpers.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      )}
      <Timed title={t('gm.howChatVoted')} lines={recap.votes} />
      {recap.leaders.length > 0 && <Leaders leaders={recap.leaders} />}
      <Edits recap={recap} saved={() => setEdits(edits + 1)} />
      <Mistake number={number} />
      <LastBackup />
      {(!backup.automatic || backup.failed) && <ExportButton label={t('gm.downloadABackup')} />}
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
