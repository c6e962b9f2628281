import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, KeyView, Look, Param } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands.ts';
import { Field } from '../../parts/field.tsx';
import { Form } from '../../parts/form.tsx';
import { streamId } from '../../parts/keys.ts';
import { Secret } from '../../parts/share.tsx';
import { useGm } from '../context.ts';
import { oneOf, toggle, words } from './settings-form.tsx';

const PARAMS: Partial<Record<keyof Look, Param>> = {
  layout: oneOf('Show', { everything: 'Everything', stage: 'Stage only', party: 'Party only', card: 'One card' }),
  character: { kind: 'character', label: 'Whose card' },
  anchor: oneOf('Party at the', {
    bottom: 'Bottom',
    top: 'Top',
    left: 'Left',
    right: 'Right',
    'top-left': 'Top left',
    'top-right': 'Top right',
    'bottom-left': 'Bottom left',
    'bottom-right': 'Bottom right',
  }),
  theme: oneOf('Theme', { ember: 'Ember', vellum: 'Vellum', signal: 'Signal' }),
  vertical: toggle('Vertical video'),
  reducedMotion: toggle('Reduced motion'),
  muted: toggle('Mute this source'),
  hidden: toggle('Hide this source'),
};

function sizeOf({ layout, vertical }: Look): [number, number] {
  if (layout === 'card') return [580, 300];
  return vertical ? [1080, 1920] : [1920, 1080];
}

function Slider({
  label,
  percent,
  min,
  max,
  change,
}: {
  label: string;
  percent: number;
  min: number;
  max: number;
  change(percent: number): void;
}): VNode {
  return (
    <label class="row">
      {label} {percent}%
      <input
        type="range"
        {...{ min, max }}
        step="5"
        value={percent}
        onChange={({ currentTarget }) => change(Number(currentTarget.value))}
      />
    </label>
  );
}

function Source({ source: { id, key, name, connected }, look }: { source: KeyView; look: Look }): VNode {
  const { call, ask, say, party } = useCommands();
  const [width, height] = sizeOf(look);
  const link = (extra: string = ''): string => `${location.origin}/overlay?s=${streamId()}${extra}#${key}`;
  // OBS reads these from a dropped link, and does not take + for a space.
  const dragged = link(
    `&layer-name=${encodeURIComponent(`Peril: ${name}`)}&layer-width=${width}&layer-height=${height}`,
  );
  const change = async (changes: Partial<Look>): Promise<void> => {
    const character = party.some(({ id }) => id === look.character) ? look.character : (party[0]?.id ?? '');
    const reply = await ask((api) =>
      api.keys[':keyId'].$patch({ param: { keyId: id }, json: { look: { character, ...changes } } }),
    );
    if (!reply.ok) say(reply);
  };
  const cue = (cue: 'demo' | 'replay' | 'sound' | 'reload') => (): unknown =>
    call((api) => api.overlay.$post({ json: { cue, key: id } }));
  const unused = look.layout === 'card' ? ['vertical', 'anchor', 'muted'] : ['character'];
  return (
    <div class="source">
      <div class={height > width ? 'preview upright' : 'preview'} style={{ aspectRatio: `${width} / ${height}` }}>
        <iframe title="Preview" src={link()} tabIndex={-1} />
      </div>
      <div class="stack">
        <p class={connected > 0 ? 'healthy' : 'muted'}>
          {connected > 0 ? `Connected: ${connected} open` : 'Not connected yet.'}
        </p>
        <p>
          The overlay is the see-through page on which your viewers see the dice. In OBS, add a Browser source of{' '}
          {width} × {height} with this link. Or drag the button below into OBS, off stream: OBS shows the link first.
        </p>
        <Secret label="Copy the overlay link" text={link()} />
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
        {Object.entries(PARAMS)
          .filter(([key]) => !unused.includes(key))
          .map(([key, param]) => (
            <Field
              key={key}
              param={param}
              among={party.map(({ id }) => id)}
              value={look[key as keyof Look]}
              change={(value) => change({ [key]: value })}
            />
          ))}
        {look.layout !== 'card' && (
          <Slider
            label="Size"
            percent={Math.round(look.scale * 100)}
            min={50}
            max={200}
            change={(percent) => change({ scale: percent / 100 })}
          />
        )}
        {look.layout !== 'card' && (
          <Slider label="Volume" percent={look.volume} min={0} max={100} change={(volume) => change({ volume })} />
        )}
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
