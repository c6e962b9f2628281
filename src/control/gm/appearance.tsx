import type { VNode } from 'preact';
import { Portrait } from '../../ui/portrait.tsx';
import { Button } from '../parts/button.tsx';
import { useCommands } from '../parts/commands.ts';
import { FilePicker } from '../parts/file-picker.tsx';
import { useCard } from './context.ts';

const SIZE = 256;

/** Any photo becomes a small square, taken from near the top, where faces are. */
async function shrink(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const side = Math.min(picture.width, picture.height);
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.fillStyle = '#1d1718';
  pen.fillRect(0, 0, SIZE, SIZE);
  pen.drawImage(picture, (picture.width - side) / 2, (picture.height - side) / 6, side, side, 0, 0, SIZE, SIZE);
  return canvas.toDataURL('image/jpeg', 0.88);
}

export function AppearanceEditor({ id }: { id: string }): VNode | null {
  const card = useCard(id);
  const { call, say } = useCommands();
  if (!card) return null;
  const save = (json: { colour?: string; portrait?: string | null }): Promise<unknown> =>
    call((api) => api.characters[':character'].$patch({ param: { character: id }, json }));
  const upload = (file: File): Promise<unknown> =>
    shrink(file).then(
      (portrait) => save({ portrait }),
      () => say({ ok: false, reply: `${file.name} is not a picture that this browser can open. Try a JPEG or a PNG.` }),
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
