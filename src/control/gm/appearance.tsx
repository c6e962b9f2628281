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
import { useCard } from './context.ts';

const SIZE = 384;

const WORDS = {
  line: ['Under their name', 'Such as “Dwarf cleric”', NAMEPLATE.line],
  performer: ['Played by', undefined, NAMEPLATE.performer],
  pronouns: ['Pronouns', undefined, NAMEPLATE.pronouns],
  shortName: ['Short name', 'What the overlay and their row call them, in up to 12 letters', 12],
} as const;

const STATES: Record<(typeof PORTRAIT_STATES)[number], [string, string]> = {
  bloodied: ['Bloodied', 'At half their hit points, or out cold'],
  dying: ['Dying', 'With none, the bloodied one'],
  dead: ['Dead', 'With none, their portrait in grey'],
};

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
        Colour
        <input
          type="color"
          value={card.colour}
          onChange={({ currentTarget }) => save({ colour: currentTarget.value })}
        />
      </label>
      <div class="buttons">
        <FilePicker label="Choose a picture" accept="image/*" picked={upload} />
        {card.portrait && <Button label="Remove the picture" press={() => save({ portrait: null })} />}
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
        inputs={Object.entries(WORDS).map(([key, [label, about, max]]) => ({
          key,
          param: { kind: 'text', label, about, max, optional: true },
          value: card[key as keyof typeof WORDS] ?? '',
        }))}
        note={card.shortName || card.brief === card.name ? undefined : `Where room is short, they are “${card.brief}”.`}
        label="Save the nameplate"
        changesOnly
        submit={(words) =>
          save(
            Object.fromEntries(Object.entries(words).map(([key, typed]) => [key, String(typed ?? '').trim() || null])),
          )
        }
      />
      <Fold title="Portraits for hard times">
        {PORTRAIT_STATES.map((state) => (
          <PictureRow
            key={state}
            label={STATES[state][0]}
            about={STATES[state][1]}
            address={card.portraits?.[state]}
            read={(file) => shrink(file, SIZE, SIZE)}
            save={(picture) => save({ portraits: { [state]: picture } })}
          />
        ))}
      </Fold>
    </>
  );
}
