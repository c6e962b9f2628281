import type { VNode } from 'preact';
import type { Answer } from '../../protocol/wire.ts';
import { Button } from '../parts/button.tsx';
import { useCommands, useWhile } from '../parts/commands.ts';
import { Form } from '../parts/form.tsx';
import { MoveButton } from '../parts/moves.tsx';
import { useGm } from './context.ts';
import { useRecap } from './recap.tsx';
import { LiveSwitch, toggle } from './set-up/settings-form.tsx';

const SHOW = { off: 'Off air', on: 'On air', break: 'On a break' };

function Ending(): VNode {
  const { send } = useCommands();
  useWhile(useGm().view.show !== 'off', 'The episode has already been ended.');
  const end = (): Promise<Answer> => send({ verb: 'end', args: {} });
  const note = 'The clock pauses and the recap is made. Undo cannot take this back. For a pause in play, take a break.';
  return <Form inputs={[]} note={note} label="End the episode" tone="deadly" submit={end} />;
}

/** Each button keeps its place, and is dimmed when it does not apply. */
function EpisodeMenu(): VNode {
  const { show, paused, lastShow } = useGm().view;
  const openRecap = useRecap();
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
        <MoveButton
          move={
            show === 'on'
              ? { verb: 'break', label: 'Take a break', icon: 'moon' }
              : { verb: 'start', label: show === 'off' ? 'Start the episode' : 'End the break', tone: 'gold' }
          }
        />
        <Button
          label="End the episode…"
          tone="deadly"
          disabled={show === 'off'}
          press={() => open('End the episode?', <Ending />)}
        />
        <Button label="Replay the last moment" icon="reroll" press={replay} />
        <Button label="The last episode’s recap" icon="book" disabled={lastShow === null} press={openRecap} />
      </div>
      <LiveSwitch setting="overlayHidden" param={toggle('Hide the overlay')} />
    </>
  );
}

export function ShowBar(): VNode {
  const { name, show, paused, settings } = useGm().view;
  const { send, open } = useCommands();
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
        press={() => send({ verb, args: {} })}
      />
      <Button label="Episode…" shortcut="E" press={() => open('The episode and its clock', <EpisodeMenu />)} />
    </div>
  );
}
