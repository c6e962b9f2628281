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
  return (id, name) => open(`${name}’s story`, <Story id={id} />);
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
  const note = 'Every chatter starts again from nothing. Undo cannot take this back.';
  return (
    <>
      <p class="muted">
        When someone is dying, chat calls whether they live. {settings.prefix} top gives the leaders, and{' '}
        {settings.prefix} score a chatter’s own.
      </p>
      <Leaders
        leaders={leaders}
        action={(name) => <Button label="Remove" about={name} subject={name} press={() => remove(name)} />}
      />
      <Form
        inputs={[{ key: 'name', param: logins('Another chatter’s name') }]}
        label="Remove that chatter"
        changesOnly
        submit={({ name }) => remove(String(name))}
      />
      <Button
        label="Clear the leaderboard…"
        tone="deadly"
        press={() =>
          open('Clear the leaderboard?', <Form inputs={[]} note={note} label="Clear it" tone="deadly" submit={clear} />)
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
          label="Play again"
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
    <section class="stack history" aria-label="The log">
      <Fold title="Episodes" note={String(episode?.number ?? 'None yet')}>
        {episodes.length === 0 && (
          <p class="muted">Each episode is kept here, with its recap, from Start to its end.</p>
        )}
        {[...episodes].reverse().map((one) => (
          <Button
            key={one.number}
            label={nameOfEpisode(one)}
            hint={one.endedAt === null ? 'On now' : longDate(one.startedAt)}
            press={() => openRecap(one)}
          />
        ))}
      </Fold>
      <Fold title="The fallen" note={String(fallen.length || 'None')}>
        <TheFallen fallen={fallen} open={openStory} />
      </Fold>
      {departed.length > 0 && (
        <Fold title="Left the party" note={String(departed.length)}>
          {departed.map(({ character, name, at }) => (
            <Button
              key={character}
              label={`${name}’s story`}
              hint={longDate(at)}
              press={() => openStory(character, name)}
            />
          ))}
        </Fold>
      )}
      <Fold title="Chat’s leaderboard" note={leaders[0]?.name ?? 'Empty'}>
        <Leaderboard />
      </Fold>
      <FilteredLog {...log} episodes={episodes} people={peopleOf(party, [...fallen, ...departed])} />
    </section>
  );
}
