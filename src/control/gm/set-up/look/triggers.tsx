import type { VNode } from 'preact';
import type { TriggerResult } from '../../../../protocol/presentation.ts';
import type { Answer, KeyView, Look } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { useCommands } from '../../../parts/commands/commands.ts';
import { Form, type Values } from '../../../parts/forms/form.tsx';
import { useGm } from '../../context.ts';
import { amount, oneOf, words } from '../settings-form.tsx';
import type { LookProps } from './look-fields.tsx';

type Trigger = Look['triggers'][number];

const DOES: Record<Trigger['does'], string> = {
  scene: 'Switch to an OBS scene',
  replay: 'Save OBS’s replay buffer',
  action: 'Run a Streamer.bot action',
};

const RESULTS: Record<TriggerResult, string> = {
  done: 'The latest one worked.',
  no_obs: 'This overlay is open in a browser, not in OBS.',
  not_allowed: 'OBS does not allow it. In the source’s properties, set Page permissions to Advanced access.',
  no_scene: 'OBS has no scene of that name.',
  no_buffer: 'The replay buffer is not running. Press Start Replay Buffer in OBS.',
  no_bot: 'Streamer.bot did not answer. Start its WebSocket server, and check the port.',
  no_action: 'Streamer.bot refused. Check the action’s name, and that its server does not enforce a password.',
};

export function Triggers({ source: { id, triggered }, look, change }: LookProps & { source: KeyView }): VNode {
  const { call } = useCommands();
  const { triggers, botPort } = look;
  const { moments } = useGm().view;
  // Its sound starts with the flip, but its trigger waits for the face.
  const labelOf = (when: string): string | undefined =>
    when === 'coin' ? 'The coin lands' : moments.find(({ id }) => id === when)?.label;
  const offered = moments.filter(({ inPlay, everyday }) => inPlay && !everyday).map(({ id }) => [id, labelOf(id)]);
  const add = async ({ when, does, name = '' }: Values): Promise<Answer> =>
    does !== 'replay' && String(name).trim() === ''
      ? { ok: false, reply: 'Give the name of the scene or the action.' }
      : change({ triggers: [...triggers, { when, does, name: does === 'replay' ? '' : name } as Trigger] });
  return (
    <>
      <p class="muted">
        This source sets each off as it shows that moment, so it must be in the scene that is on air. For OBS, set its
        Page permissions to Advanced access.
      </p>
      {triggered && (
        <p role="status" class={triggered === 'done' ? 'healthy' : 'caution fault'}>
          {RESULTS[triggered]}
        </p>
      )}
      {triggers.map((trigger, index) => {
        const about = `${labelOf(trigger.when)}: ${DOES[trigger.does]}${trigger.name && `, ${trigger.name}`}`;
        const param = { keyId: id, index: String(index) };
        return (
          <div key={about + index} class="stack item">
            <p>{about}</p>
            <div class="buttons">
              <Button
                label="Test"
                about={about}
                press={() => call((api) => api.keys[':keyId'].triggers[':index'].$post({ param }))}
              />
              <Button
                label="Remove"
                about={about}
                press={() => change({ triggers: triggers.filter((one) => one !== trigger) })}
              />
            </div>
          </div>
        );
      })}
      <Form
        inputs={[
          { key: 'when', param: oneOf('When', Object.fromEntries(offered)), value: 'death' },
          { key: 'does', param: oneOf('Do this', DOES), value: 'replay' },
          { key: 'name', param: words('The scene’s or the action’s name'), value: '' },
        ]}
        label="Add the trigger"
        submit={add}
      />
      {triggers.some(({ does }) => does === 'action') && (
        <Form
          inputs={[
            {
              key: 'botPort',
              param: amount('Streamer.bot’s port', 1, 65_535, 'Under Servers/Clients → WebSocket Server'),
              value: botPort,
            },
          ]}
          label="Save the port"
          changesOnly
          submit={change}
        />
      )}
    </>
  );
}
