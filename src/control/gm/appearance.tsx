import type { VNode } from 'preact';
import { NAMEPLATE, PORTRAIT_STATES } from '../../protocol/appearance.ts';

import type { Answer, AppearanceChanges } from '../../protocol/wire.ts';
import { type Pictured, Portrait } from '../../ui/portrait.tsx';
import { Button } from '../parts/button.tsx';
import { useCommands } from '../parts/commands/commands.ts';
import { Fold } from '../parts/fold.tsx';
import { FilePicker } from '../parts/forms/file-picker.tsx';
import { Form } from '../parts/forms/form.tsx';
import { PictureRow } from '../parts/forms/picture-row.tsx';
import { notAPicture, shrink } from '../parts/pictures.ts';
import { t } from '../parts/words.ts';
import { useCard } from './context.ts';

const SIZE = 384;

const nameplateFields = () =>
  ({
    line: [t('gm.underTheirName'), t('gm.suchDwarfCleric'), NAMEPLATE.line],
    performer: [t('gm.playedBy'), undefined, NAMEPLATE.performer],
    pronouns: [t('gm.pronouns'), undefined, NAMEPLATE.pronouns],
    shortName: [t('gm.shortName'), t('gm.whatOverlayRow'), 12],
  }) as const;

const stateLabels = (): Record<(typeof PORTRAIT_STATES)[number], [string, string]> => ({
  bloodied: [t('gm.bloodied'), t('gm.halfHitPoints')],
  dying: [t('gm.dying'), t('gm.noneBloodiedOne')],
  dead: [t('gm.dead'), t('gm.nonePortraitGrey')],
});

function useSave(id: string): (json: AppearanceChanges) => Promise<Answer> {
  const { call } = useCommands();
  return (json) => call((api) => api.characters[':character'].$patch({ param: { character: id }, json }));
}

export function PortraitEditor({ card }: { card: Pictured }): VNode {
  const { say } = useCommands();
  const save = useSave(card.id);
  const upload = (file: File): Promise<unknown> =>
    shrink(file, SIZE, SIZE).then(
      (portrait) => save({ portrait }),
      () => say(notAPicture(file)),
    );
  return (
    <>
      <div class="sitting">
        <Portrait card={{ ...card, portraits: undefined }} left={null} />
      </div>
      <label class="row">
        {t('gm.colour')}
        <input
          type="color"
          value={card.colour}
          onChange={({ currentTarget }) => save({ colour: currentTarget.value })}
        />
      </label>
      <div class="buttons">
        <FilePicker label={t('gm.chooseAPicture')} accept="image/*" picked={upload} />
        {card.portrait && <Button label={t('gm.removeThePicture')} press={() => save({ portrait: null })} />}
      </div>
    </>
  );
}

export function AppearanceEditor({ id }: { id: string }): VNode | null {
  const card = useCard(id);
  const save = useSave(id);
  if (!card) return null;
  return (
    <>
      <PortraitEditor card={card} />
      <Form
        inputs={Object.entries(nameplateFields()).map(([key, [label, about, max]]) => ({
          key,
          param: { kind: 'text', label, about, max, optional: true },
          value: card[key as keyof ReturnType<typeof nameplateFields>] ?? '',
        }))}
        note={card.shortName || card.brief === card.name ? undefined : t('gm.whereRoomShort', { brief: card.brief })}
        label={t('gm.saveTheNameplate')}
        changesOnly
        submit={(words) =>
          save(
            Object.fromEntries(Object.entries(words).map(([key, typed]) => [key, String(typed ?? '').trim() || null])),
          )
        }
      />
      <Fold title={t('gm.portraitsHardTimes')}>
        {PORTRAIT_STATES.map((state) => (
          <PictureRow
            key={state}
            label={stateLabels()[state][0]}
            about={stateLabels()[state][1]}
            address={card.portraits?.[state]}
            read={(file) => shrink(file, SIZE, SIZE)}
            save={(picture) => save({ portraits: { [state]: picture } })}
          />
        ))}
      </Fold>
    </>
  );
}
