import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, KeyView, Look } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { remember } from '../../parts/commands/keys.ts';
import { Fold } from '../../parts/fold.tsx';
import { Field } from '../../parts/forms/field.tsx';
import { FilePicker } from '../../parts/forms/file-picker.tsx';
import { Form } from '../../parts/forms/form.tsx';
import { notAPicture, shrink } from '../../parts/pictures.ts';
import { Secret } from '../../parts/share.tsx';
import { useGm } from '../context.ts';
import { linkTo, Preview, sizeOf } from '../preview.tsx';
import { AreaPicker } from './look/area-picker.tsx';
import { ShowArt } from './look/art.tsx';
import { FinishedLooks } from './look/finished-looks.tsx';
import { LookFields, type LookProps } from './look/look-fields.tsx';
import { Sounds } from './look/sounds.tsx';
import { Style } from './look/style.tsx';
import { Triggers } from './look/triggers.tsx';
import { oneOf, words } from './settings-form.tsx';

function Source({ source, look }: { source: KeyView; look: Look }): VNode {
  const { id, name, connected } = source;
  const { call, ask, say, party } = useCommands();
  const [width, height] = sizeOf(look);
  // OBS reads these from a dropped link, and does not take + for a space.
  const dragged = linkTo(
    source,
    `&layer-name=${encodeURIComponent(`Peril: ${name}`)}&layer-width=${width}&layer-height=${height}`,
  );
  const change: LookProps['change'] = async (changes) => {
    // One who has been removed keeps their card, as an undo may bring them back.
    const character = look.character || (party[0]?.id ?? '');
    const reply = await ask((api) =>
      api.keys[':keyId'].$patch({ param: { keyId: id }, json: { look: { character, ...changes } } }),
    );
    if (!reply.ok) say(reply);
    return reply;
  };
  // The screenshot stays on this device.
  const [, setScene] = useState('');
  const showScene = (file: File): Promise<void> =>
    shrink(file, width / 2, height / 2).then(
      (picture) => {
        remember(`scene ${id}`, picture);
        setScene(picture);
      },
      () => say(notAPicture(file)),
    );
  const drawing = look.stage === 'area' && (look.layout === 'everything' || look.layout === 'stage');
  const cue = (cue: 'demo' | 'replay' | 'sound' | 'reload') => (): unknown =>
    call((api) => api.overlay.$post({ json: { cue, key: id } }));
  return (
    <div class="source">
      <Preview source={source} look={look}>
        {drawing && <AreaPicker look={look} change={change} />}
      </Preview>
      <div class="stack">
        <FinishedLooks look={look} change={change} />
        <p class={connected > 0 ? 'healthy' : 'muted'}>
          {connected > 0 ? `Connected: ${connected} open` : 'Not connected yet.'}
        </p>
        <p>
          The overlay is the see-through page on which your viewers see the dice. In OBS, add a Browser source of{' '}
          {width} × {height} with this link. Or drag the button below into OBS, off stream: OBS shows the link first.
        </p>
        <Secret label="Copy the overlay link" text={linkTo(source)} />
        <button
          type="button"
          draggable
          onDragStart={({ dataTransfer }) =>
            ['text/uri-list', 'text/plain'].map((type) => dataTransfer?.setData(type, dragged))
          }
        >
          Drag me into OBS
        </button>
        <div class="buttons">
          <Button label="Test roll" icon="die" press={cue('demo')} />
          <Button label="Test sound" icon="pulse" press={cue('sound')} />
          <Button label="Replay" icon="reroll" press={cue('replay')} />
          <Button label="Reload" icon="undo" press={cue('reload')} />
        </div>
        {drawing && <p class="caution">Drag on the preview to draw the stage. Then press Test roll.</p>}
        <Fold title="Place, size and volume">
          <LookFields look={look} change={change} />
          {look.layout !== 'card' && (
            <FilePicker label="Preview over a screenshot of my scene" accept="image/*" picked={showScene} />
          )}
        </Fold>
        <Fold title="Colours, fonts and dice">
          <Style look={look} change={change} />
        </Fold>
        <Fold title="Your own art">
          <ShowArt />
        </Fold>
        <Fold title="Your own sounds">
          <Sounds />
        </Fold>
        <Fold title="Triggers for OBS and Streamer.bot">
          <Triggers source={source} look={look} change={change} />
        </Fold>
      </div>
    </div>
  );
}

export function Overlays(): VNode {
  const sources = useGm().view.keys.filter(({ role }) => role === 'overlay');
  const { call, open, close } = useCommands();
  const [chosen, choose] = useState<unknown>();
  const source = sources.find(({ id }) => id === chosen) ?? sources[0];
  const add = async ({ name = '' }: { name?: unknown }): Promise<Answer> => {
    const reply = await call((api) => api.keys.$post({ json: { role: 'overlay', name: String(name) } }));
    if (!reply.ok) return reply;
    choose(reply.id);
    close();
    return reply;
  };
  const names = Object.fromEntries(
    sources.map(({ id, name, connected }) => [id, connected > 0 ? `${name} (on)` : name]),
  );
  return (
    <>
      {sources.length > 1 && <Field param={oneOf('Source', names)} value={source?.id} change={choose} />}
      {source?.look && <Source key={source.id} source={source} look={source.look} />}
      <Button
        label="Add another source"
        hint="Each has its own link and look"
        press={() =>
          open(
            'Add another source',
            <Form inputs={[{ key: 'name', param: words('Its name') }]} label="Add" submit={add} />,
          )
        }
      />
    </>
  );
}
