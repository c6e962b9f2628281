import type { VNode } from 'preact';
import type { LegalMove } from '../../protocol/wire.ts';
import { Button, Moves } from '../parts/button.tsx';
import { useCommands } from '../parts/commands.ts';
import { useGm } from './context.ts';
import { useRecap } from './recap.tsx';

const SHOW = { off: 'No show on', on: 'On air', break: 'On a break' };

function ClockAndShow(): VNode {
  const { show, paused, lastShow } = useGm().view;
  const openRecap = useRecap();
  const { call, close } = useCommands();
  const moves: (LegalMove | false)[] = [
    paused
      ? { verb: 'resume', label: 'Resume the clock', icon: 'play' }
      : { verb: 'pause', label: 'Pause the clock', icon: 'pause' },
    {
      verb: 'skip',
      label: 'Skip ahead',
      icon: 'hourglass',
      hint: 'Every deadline on the way takes effect.',
      inputs: [{ key: 'length', param: { kind: 'duration', label: 'Time to skip' }, value: 600_000 }],
    },
    show !== 'on' && { verb: 'start', label: show === 'off' ? 'Start the show' : 'End the break', tone: 'gold' },
    show === 'on' && { verb: 'break', label: 'Take a break', icon: 'moon' },
    show !== 'off' && { verb: 'end', label: 'End the show', tone: 'deadly' },
  ];
  const replay = async (): Promise<unknown> =>
    (await call((api) => api.overlay.$post({ json: { cue: 'replay' } }))).ok && close();
  return (
    <div class="buttons">
      <Moves moves={moves.filter((move) => move !== false)} />
      <Button label="Replay the last moment" icon="reroll" press={replay} />
      {lastShow !== null && <Button label="The last show’s recap" icon="book" press={openRecap} />}
    </div>
  );
}

export function ShowBar({ tableDice }: { tableDice: boolean }): VNode {
  const { name, show, paused } = useGm().view;
  const { send, open } = useCommands();
  const [verb, label] = show !== 'on' ? ['start', 'Start'] : paused ? ['resume', 'Resume'] : ['pause', 'Pause'];
  return (
    <div class="show-bar">
      <div>
        <h1>{name}</h1>
        <small class={`show-${show}`}>
          {SHOW[show]}
          {paused && <b> · Clock paused</b>}
          {tableDice && <b> · Table dice</b>}
        </small>
      </div>
      <Button
        label={label}
        icon={verb === 'pause' ? 'pause' : 'play'}
        tone={verb === 'pause' ? undefined : 'gold'}
        press={() => send({ verb, args: {} })}
      />
      <Button label="Show…" press={() => open('The show and its clock', <ClockAndShow />)} />
    </div>
  );
}
