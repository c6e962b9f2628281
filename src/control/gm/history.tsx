// The Log tab: the episodes, the fallen, chat's leaderboard and the log itself.

import type { VNode } from 'preact';
import type { Answer } from '../../protocol/wire.ts';
import { Button } from '../parts/button.tsx';
import { useCommands } from '../parts/commands/commands.ts';
import { Fold } from '../parts/fold.tsx';
import { Form } from '../parts/forms/form.tsx';
import { CharacterPage, TheFallen } from '../parts/history/character-page.tsx';
import { Leaders } from '../parts/history/leaders.tsx';
import { FilteredLog, type Log, peopleOf } from '../parts/history/log.tsx';
import { longDate, nameOfEpisode } from '../parts/history/times.ts';
import { useAsked } from '../parts/hooks/use-asked.ts';
import { t } from '../parts/words.ts';
import { useGm } from './context.ts';
import { useRecap } from './recap.tsx';
import { logins } from './set-up/settings-form.tsx';

function Story({ id }: { id: string }): VNode {
  const { name, entries } = useGm().view;
  const { ask } = useCommands();
  return (
    <CharacterPage
      campaign={name}
      upTo={entries}
      load={(query) => ask((api) => api.characters[':character'].history.$get({ param: { character: id }, query }))}
    />
  );
}

export function useStory(): (id: string, name: string) => void {
  const { open } = useCommands();
  return (id, name) => open(t('gm.nameStory', { name }), <Story id={id} />);
}

function Leaderboard(): VNode {
  const { leaders, settings } = useGm().view;
  const { call, open, close } = useCommands();
  const remove = (name: string): Promise<Answer> =>
    call((api) => api.leaderboard[':name'].$delete({ param: { name: encodeURIComponent(name) } }));
  const clear = async (): Promise<Answer> => {
    const reply = await call((api) => api.leaderboard.$delete());
    if (reply.ok) close();
    return reply;
  };
  const note = t('gm.everyChatterStarts');
  return (
    <>
      <p class="muted">{t('gm.whenSomeoneDying', { prefix: settings.prefix })}</p>
      <Leaders
        leaders={leaders}
        action={(name) => <Button label={t('gm.remove')} about={name} subject={name} press={() => remove(name)} />}
      />
      <Form
        inputs={[{ key: 'name', param: logins(t('gm.anotherChatterName')) }]}
        label={t('gm.removeThatChatter')}
        changesOnly
        submit={({ name }) => remove(String(name))}
      />
      <Button
        label={t('gm.clearTheLeaderboard')}
        tone="deadly"
        press={() =>
          open(
            t('gm.clearTheLeaderboardSentence'),
            <Form inputs={[]} note={note} label={t('gm.clearIt')} tone="deadly" submit={clear} />,
          )
        }
      />
    </>
  );
}

/** What every log on the GM page is given. */
export function useLog(): Parameters<typeof Log>[0] {
  const { ask, call } = useCommands();
  return {
    upTo: useGm().view.entries,
    load: (query) => ask((api) => api.log.$get({ query })),
    action: ({ n: entry, replayable, undone, plain, text }) =>
      replayable &&
      !undone && (
        <Button
          label={t('gm.playAgain')}
          icon="play"
          tone="quiet"
          about={plain ?? text}
          subject={String(entry)}
          press={() => call((api) => api.overlay.$post({ json: { cue: 'replay', entry } }))}
        />
      ),
  };
}

export function History(): VNode {
  const { party, episode, leaders } = useGm().view;
  const log = useLog();
  const { ask } = useCommands();
  const [openRecap, openStory] = [useRecap(), useStory()];
  const listed = useAsked(() => ask((api) => api.episodes.$get()), [JSON.stringify(episode)]);
  const dead = useAsked(
    () => ask((api) => api.fallen.$get()),
    [party.map(({ id, name, status }) => id + name + status).join()],
  );
  const [episodes, fallen] = [listed?.ok ? listed.episodes : [], dead?.ok ? dead.fallen : []];
  const departed = dead?.ok ? dead.departed : [];
  return (
    <section class="stack history" aria-label={t('gm.theLog')}>
      <Fold title={t('gm.episodes')} note={String(episode?.number ?? t('gm.noneYet'))}>
        {episodes.length === 0 && <p class="muted">{t('gm.eachEpisodeKept')}</p>}
        {[...episodes].reverse().map((one) => (
          <Button
            key={one.number}
            label={nameOfEpisode(one)}
            hint={one.endedAt === null ? t('gm.onNow') : longDate(one.startedAt)}
            press={() => openRecap(one)}
          />
        ))}
      </Fold>
      <Fold title={t('gm.theFallen')} note={String(fallen.length || t('gm.none'))}>
        <TheFallen fallen={fallen} open={openStory} />
      </Fold>
      {departed.length > 0 && (
        <Fold title={t('gm.leftTheParty')} note={String(departed.length)}>
          {departed.map(({ character, name, at }) => (
            <Button
              key={character}
              label={t('gm.nameStory', { name })}
              hint={longDate(at)}
              press={() => openStory(character, name)}
            />
          ))}
        </Fold>
      )}
      <Fold title={t('gm.chatLeaderboard')} note={leaders[0]?.name ?? t('gm.empty')}>
        <Leaderboard />
      </Fold>
      <FilteredLog {...log} episodes={episodes} people={peopleOf(party, [...fallen, ...departed])} />
    </section>
  );
}
