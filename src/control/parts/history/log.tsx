import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EpisodeView, Fallen, LogLine, LogPage } from '../../../protocol/wire.ts';
import { Button } from '../button.tsx';
import type { Reply } from '../commands/api.ts';
import { t } from '../words.ts';
import { dateAndTime, nameOfEpisode } from './times.ts';
import { usePages } from './use-pages.ts';

const A_PAGE = 30;

function tagsOf({ undone, cause, tableDice }: LogLine): string[] {
  return [
    undone && t('past.undone'),
    cause === 'correction' && t('past.correction'),
    tableDice && t('past.tableDice'),
  ].filter((tag) => tag !== false);
}

/** What can be done with a line. */
type Action = ((line: LogLine) => ComponentChildren) | undefined;

export function LogLines({ lines, action }: { lines: LogLine[]; action?: Action }): VNode {
  return (
    <>
      {lines.length === 0 && <p class="muted">{t('past.nothingHappenedYet')}</p>}
      <ol class="log">
        {lines.map((line) => (
          <li key={line.n}>
            <small class="muted">
              {dateAndTime(line.at)} · <bdi>{line.by}</bdi>
              {line.roll !== null && ` · ${t('past.roll', { roll: line.roll })}`}
              {tagsOf(line).map((tag) => (
                <b key={tag}>{tag}</b>
              ))}
            </small>
            <p>{line.undone ? <s>{line.plain ?? line.text}</s> : (line.plain ?? line.text)}</p>
            {action?.(line)}
          </li>
        ))}
      </ol>
    </>
  );
}

interface Filter {
  episode?: number | undefined;
  character?: string | undefined;
}

interface Props {
  /** The log's last entry. */
  upTo: number;
  load(query: Filter & { limit: number; before: number }): Promise<Reply<LogPage>>;
  action?: Action;
}

export function Log({ upTo, load, action, filter }: Props & { filter?: Filter }): VNode {
  const { first, lines, fault, more } = usePages(
    (before = upTo + 1) => load({ ...filter, limit: A_PAGE, before }),
    [upTo],
  );
  if (!first?.ok) return <p class="muted">{first?.reply ?? t('past.loading')}</p>;
  return (
    <>
      {lines.length === 0 && (filter?.character || filter?.episode) ? (
        <p class="muted">{more ? t('past.nothingLately') : t('past.nothingMatches')}</p>
      ) : (
        <LogLines lines={lines} action={action} />
      )}
      {fault && <p role="alert">{fault}</p>}
      {more && <Button label={t('past.older')} press={more} />}
    </>
  );
}

interface Choices {
  episodes: Pick<EpisodeView, 'number' | 'title'>[];
  people: { id: string; name: string }[];
}

export function FilteredLog({ episodes, people, ...props }: Props & Choices): VNode {
  const [filter, setFilter] = useState<Filter>({});
  return (
    <>
      <div class="filters">
        <select
          aria-label={t('past.episode')}
          onChange={({ currentTarget: { value } }) => setFilter({ ...filter, episode: Number(value) || undefined })}
        >
          <option value="">{t('past.everyEpisode')}</option>
          {[...episodes].reverse().map((episode) => (
            <option key={episode.number} value={episode.number}>
              {nameOfEpisode(episode)}
            </option>
          ))}
        </select>
        <select
          aria-label={t('past.character')}
          onChange={({ currentTarget: { value } }) => setFilter({ ...filter, character: value || undefined })}
        >
          <option value="">{t('past.everyone')}</option>
          {people.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Log key={JSON.stringify(filter)} {...props} filter={filter} />
    </>
  );
}

/** The party, and the fallen who have left it. */
export function peopleOf(party: Choices['people'], fallen: Pick<Fallen, 'character' | 'name'>[]): Choices['people'] {
  const gone = fallen.filter(({ character }) => !party.some(({ id }) => id === character));
  return [...party, ...gone.map(({ character: id, name }) => ({ id, name }))];
}
