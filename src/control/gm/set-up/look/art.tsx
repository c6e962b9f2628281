import type { VNode } from 'preact';
import { ART_SLOTS, type ArtSlot } from '../../../../protocol/appearance.ts';
import { useCommands } from '../../../parts/commands/commands.ts';
import { PictureRow } from '../../../parts/forms/picture-row.tsx';
import { whole } from '../../../parts/pictures.ts';
import { t } from '../../../parts/words.ts';
import { useGm } from '../../context.ts';

/** With the longest side that it is kept at. */
const slotLabels = (): Record<ArtSlot, [string, string, number]> => ({
  logo: [t('look.logo'), t('look.besideDiceCards'), 600],
  cardFrame: [t('look.frameCards'), t('look.borderClearMiddle'), 600],
  cardBacking: [t('look.backingCards'), t('look.shadedMuchWords'), 900],
  stageFrame: [t('look.frameStage'), t('look.borderClearMiddle'), 800],
  stageBacking: [t('look.backingStage'), t('look.shadedMuchWords'), 1600],
});

export function ShowArt(): VNode {
  const { art } = useGm().view;
  const { call } = useCommands();
  return (
    <>
      <p class="muted">{t('look.everySourceFrame')}</p>
      {ART_SLOTS.map((slot) => {
        const [label, about, longest] = slotLabels()[slot];
        return (
          <PictureRow
            key={slot}
            {...{ label, about }}
            address={art[slot]}
            read={(file) => whole(file, longest)}
            save={(picture) => call((api) => api.art.$put({ json: { slot, picture } }))}
          />
        );
      })}
    </>
  );
}
