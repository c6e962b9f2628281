import type { VNode } from 'preact';
import type { Answer, Appearance, Param } from '../../protocol/wire.ts';
import { type Pictured, Portrait } from '../../ui/portrait.tsx';
import { Button } from '../parts/button.tsx';
import { useCommands } from '../parts/commands/commands.ts';
import { FilePicker } from '../parts/forms/file-picker.tsx';
import { Form } from '../parts/forms/form.tsx';
import { notAPicture, shrink } from '../parts/pictures.ts';
import { useCard } from './context.ts';

const SIZE = 384;

const SHORT_NAME: Param = {
  kind: 'text',
  label: 'Short name',
  about: 'What the overlay and their row call them, in up to 12 letters',
  max: 12,
  optional: true,
};

function useSave(id: string): (json: Partial<Appearance>) => Promise<Answer> {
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
        <Portrait card={card} left={null} />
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
        inputs={[{ key: 'shortName', param: SHORT_NAME, value: card.shortName ?? '' }]}
        note={card.shortName || card.brief === card.name ? undefined : `Where room is short, they are “${card.brief}”.`}
        label="Save the short name"
        changesOnly
        submit={({ shortName }) => save({ shortName: String(shortName ?? '').trim() || null })}
      />
    </>
  );
}
