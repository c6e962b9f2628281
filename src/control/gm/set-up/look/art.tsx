import type { VNode } from 'preact';
import { ART_SLOTS, type ArtSlot } from '../../../../protocol/appearance.ts';
import { useCommands } from '../../../parts/commands/commands.ts';
import { PictureRow } from '../../../parts/forms/picture-row.tsx';
import { whole } from '../../../parts/pictures.ts';
import { useGm } from '../../context.ts';

/** With the longest side that it is kept at. */
const SLOTS: Record<ArtSlot, [string, string, number]> = {
  logo: ['Logo', 'Beside the dice, and on the cards that open and close an episode', 600],
  cardFrame: ['A frame for cards', 'A border with a clear middle', 600],
  cardBacking: ['A backing for cards', 'Shaded as much as the words need', 900],
  stageFrame: ['A frame for the stage', 'A border with a clear middle', 800],
  stageBacking: ['A backing for the stage', 'Shaded as much as the words need', 1600],
};

export function ShowArt(): VNode {
  const { art } = useGm().view;
  const { call } = useCommands();
  return (
    <>
      <p class="muted">
        For every source. A frame’s corners keep their shape and its sides stretch, so keep its border within the outer
        quarter of the picture.
      </p>
      {ART_SLOTS.map((slot) => {
        const [label, about, longest] = SLOTS[slot];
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
