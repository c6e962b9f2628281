import type { VNode } from 'preact';
import { Button } from '../button.tsx';
import { useCommands } from '../commands/commands.ts';
import { notAPicture } from '../pictures.ts';
import { t } from '../words.ts';
import { FilePicker } from './file-picker.tsx';

interface Props {
  label: string;
  about: string;
  address: string | undefined;
  /** Makes the file into a `data:` URL. */
  read(file: File): Promise<string>;
  save(picture: string | null): Promise<unknown>;
}

/** A place for one uploaded picture. */
export function PictureRow({ label, about, address, read, save }: Props): VNode {
  const { say } = useCommands();
  return (
    <fieldset class="row upload" aria-label={label}>
      <span>
        {label}
        <small class="muted block">{about}</small>
      </span>
      {address && <img class="thumbnail" src={address} alt="" />}
      {address ? (
        <Button label={t('forms.remove')} about={label} press={() => save(null)} />
      ) : (
        <FilePicker
          label={t('forms.choose')}
          accept="image/*"
          picked={(file) => read(file).then(save, () => say(notAPicture(file)))}
        />
      )}
    </fieldset>
  );
}
