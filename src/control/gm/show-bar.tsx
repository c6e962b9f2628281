import type { VNode } from 'preact';
import { JUST_ENDED_MS } from '../../protocol/history.ts';
import type { Answer, EpisodeView } from '../../protocol/wire.ts';
import { Button } from '../parts/button.tsx';
import { useCommands, useWhile } from '../parts/commands/commands.ts';
import { MoveButton } from '../parts/commands/moves.tsx';
import { Form } from '../parts/forms/form.tsx';
import { nameOfEpisode } from '../parts/history/times.ts';
import { useGm } from './context.ts';
import { useRecap } from './recap.tsx';
import { LiveSwitch, toggle, words } from './set-up/settings-form.tsx';

const SHOW = { off: 'Off air', on: 'On air', break: 'On a break' };

function Ending(): VNode {
  const { send } = useCommands();
  useWhile(useGm().view.show !== 'off', 'The episode has already been ended.');
  const end = (): Promise<Answer> => send({ verb: 'end', args: {} });
  const note = 'The clock pauses, and if anything was played the recap is made. For a pause in play, take a break.';
  return <Form inputs={[]} note={note} label="End the episode" tone="deadly" submit={end} />;
}

function StartAgain({ last }: { last: EpisodeView }): VNode {
  useWhile(useGm().view.show === 'off', 'An episode has already been started.');
  return (
    <div class="stack">
      <MoveButton
        move={{
          verb: 'reopen',
          label: `Carry on ${nameOfEpisode(last)}`,
          hint: 'One recap, and its chapters still match the video',
          tone: 'gold',
        }}
      />
      <MoveButton move={{ verb: 'start', label: `Start episode ${last.number + 1}` }} />
    </div>
  );
}

/** Soon after an End, it first asks whether to carry on. */
function useStart(): () => unknown {
  const { view, now, sentAt } = useGm();
  const { send, open } = useCommands();
  const { episode } = view;
  return () =>
    episode?.endedAt && now + performance.now() - sentAt < episode.endedAt + JUST_ENDED_MS
      ? open('The last episode has only just ended', <StartAgain last={episode} />)
      : send({ verb: 'start', args: {} });
}

/** Each button keeps its place, and is dimmed when it does not apply. */
function EpisodeMenu(): VNode {
  const { show, paused, episode } = useGm().view;
  const openRecap = useRecap();
  const start = useStart();
  const { call, open, close } = useCommands();
  const replay = async (): Promise<unknown> =>
    (await call((api) => api.overlay.$post({ json: { cue: 'replay' } }))).ok && close();
  return (
    <>
      <div class="choices">
        <MoveButton
          move={
            paused
              ? { verb: 'resume', label: 'Resume the clock', icon: 'play' }
              : { verb: 'pause', label: 'Pause the clock', icon: 'pause' }
          }
        />
        <MoveButton
          move={{
            verb: 'skip',
            label: 'Skip ahead',
            icon: 'hourglass',
            warning: 'Any clock that runs out on the way takes effect.',
            inputs: [{ key: 'length', param: { kind: 'duration', label: 'Time to skip' }, value: 600_000 }],
          }}
        />
        {show === 'on' ? (
          <MoveButton move={{ verb: 'break', label: 'Take a break', icon: 'moon' }} />
        ) : (
          <Button label={show === 'off' ? 'Start the episode' : 'End the break'} tone="gold" press={start} />
        )}
        <Button
          label="End the episode…"
          tone="deadly"
          disabled={show === 'off'}
          press={() => open('End the episode?', <Ending />)}
        />
        <Button label="Replay the last moment" icon="reroll" press={replay} />
        <Button label="Recap and title" icon="book" disabled={!episode} press={() => episode && openRecap(episode)} />
        <MoveButton
          disabled={show === 'off'}
          move={{
            verb: 'chapter',
            label: 'Mark this moment',
            hint: 'For the video’s chapters',
            icon: 'star',
            inputs: [{ key: 'title', param: words('A few words') }],
          }}
        />
      </div>
      <LiveSwitch setting="overlayHidden" param={toggle('Hide the overlay')} />
    </>
  );
}

export function ShowBar(): VNode {
  const { name, show, paused, settings } = useGm().view;
  const { send, open } = useCommands();
  const start = useStart();
  const [verb, label] = show !== 'on' ? ['start', 'Start'] : paused ? ['resume', 'Resume'] : ['pause', 'Pause'];
  const flags = [
    settings.overlayHidden && 'Overlay hidden',
    paused && 'Clock paused',
    settings.tableDice && 'Table dice',
  ];
  return (
    <div class="show-bar">
      <div>
        <h1>{name}</h1>
        <small class={`show-${show}`}>
          {SHOW[show]}
          <b>{flags.map((flag) => flag && ` · ${flag}`)}</b>
        </small>
      </div>
      <Button
        label={label}
        icon={verb === 'pause' ? 'pause' : 'play'}
        tone={verb === 'pause' ? undefined : 'gold'}
        shortcut="P"
        press={verb === 'start' ? start : () => send({ verb, args: {} })}
      />
      <Button label="Episode…" shortcut="E" press={() => open('The episode and its clock', <EpisodeMenu />)} />
    </div>
  );
}
