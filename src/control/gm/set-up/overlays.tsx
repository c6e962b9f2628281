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
import { t } from '../../parts/words.ts';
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
          {connected > 0 ? t('setUp.connectedOpen', { connected }) : t('setUp.notConnectedYet')}
        </p>
        <p>{t('setUp.overlaySeeThrough', { width, height })}</p>
        <Secret label={t('setUp.copyOverlayLink')} text={linkTo(source)} />
        <button
          type="button"
          draggable
          onDragStart={({ dataTransfer }) =>
            ['text/uri-list', 'text/plain'].map((type) => dataTransfer?.setData(type, dragged))
          }
        >
          {t('setUp.dragMeInto')}
        </button>
        <div class="buttons">
          <Button label={t('setUp.testRoll')} icon="die" press={cue('demo')} />
          <Button label={t('setUp.testSound')} icon="pulse" press={cue('sound')} />
          <Button label={t('setUp.replay')} icon="reroll" press={cue('replay')} />
          <Button label={t('setUp.reload')} icon="undo" press={cue('reload')} />
        </div>
        {drawing && <p class="caution">{t('setUp.dragPreviewDraw')}</p>}
        <Fold title={t('setUp.placeSizeVolume')}>
          <LookFields look={look} change={change} />
          {look.layout !== 'card' && (
            <FilePicker label={t('setUp.previewOverScreenshot')} accept="image/*" picked={showScene} />
          )}
        </Fold>
        <Fold title={t('setUp.coloursFontsDice')}>
          <Style look={look} change={change} />
        </Fold>
        <Fold title={t('setUp.yourOwnArt')}>
          <ShowArt />
        </Fold>
        <Fold title={t('setUp.yourOwnSounds')}>
          <Sounds />
        </Fold>
        <Fold title={t('setUp.triggersObsStreamer')}>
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
    sources.map(({ id, name, connected }) => [id, connected > 0 ? t('setUp.nameOn', { name }) : name]),
  );
  return (
    <>
      {sources.length > 1 && <Field param={oneOf(t('setUp.source'), names)} value={source?.id} change={choose} />}
      {source?.look && <Source key={source.id} source={source} look={source.look} />}
      <Button
        label={t('setUp.addAnotherSource')}
        hint={t('setUp.eachOwnLink')}
        press={() =>
          open(
            t('setUp.addAnotherSource'),
            <Form inputs={[{ key: 'name', param: words(t('setUp.itsName')) }]} label={t('setUp.add')} submit={add} />,
          )
        }
      />
    </>
  );
}
