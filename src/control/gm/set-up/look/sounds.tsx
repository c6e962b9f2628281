import type { VNode } from 'preact';
import { MOST_SOUND_BYTES } from '../../../../protocol/presentation.ts';
import { Button } from '../../../parts/button.tsx';
import { useCommands } from '../../../parts/commands/commands.ts';
import { FilePicker } from '../../../parts/forms/file-picker.tsx';
import { t } from '../../../parts/words.ts';
import { useGm } from '../../context.ts';

function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result));
    reader.onerror = fail;
    reader.readAsDataURL(file);
  });
}

export function Sounds(): VNode {
  const { sounds, moments } = useGm().view;
  const { call, say } = useCommands();
  const save = (moment: string, sound: string | null): Promise<unknown> =>
    call((api) => api.sounds.$put({ json: { moment, sound } }));
  const upload = async (moment: string, file: File): Promise<unknown> => {
    if (file.size > MOST_SOUND_BYTES)
      return say({
        ok: false,
        reply: t('look.nameSizeKb', {
          name: file.name,
          size: Math.ceil(file.size / 1024),
        }),
      });
    try {
      await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await file.arrayBuffer());
    } catch {
      return say({
        ok: false,
        reply: t('look.nameNotSound', { name: file.name }),
      });
    }
    return save(moment, await dataUrlOf(file));
  };
  return (
    <>
      <p class="muted">{t('look.eachTakesPlace')}</p>
      {moments
        .filter(({ id, inPlay }) => sounds[id] || inPlay)
        .map(({ id: moment, label }) => (
          <fieldset key={moment} class="row upload" aria-label={label}>
            <span>
              {label}
              <small class="muted block">{sounds[moment] ? t('look.yourSound') : t('look.perilOwn')}</small>
            </span>
            {sounds[moment] && (
              <Button
                label={t('look.hear')}
                about={label}
                press={() =>
                  new Audio(sounds[moment]).play().catch(() => say({ ok: false, reply: t('look.browserCannotPlay') }))
                }
              />
            )}
            {sounds[moment] ? (
              <Button label={t('look.remove')} about={label} press={() => save(moment, null)} />
            ) : (
              <FilePicker label={t('look.chooseASound')} accept="audio/*" picked={(file) => upload(moment, file)} />
            )}
          </fieldset>
        ))}
    </>
  );
}
