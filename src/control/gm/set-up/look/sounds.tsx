import type { VNode } from 'preact';
import { MOST_SOUND_BYTES } from '../../../../protocol/presentation.ts';
import { Button } from '../../../parts/button.tsx';
import { useCommands } from '../../../parts/commands/commands.ts';
import { FilePicker } from '../../../parts/forms/file-picker.tsx';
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
        reply: `${file.name} is ${Math.ceil(file.size / 1024)} KB, and the limit is 256 KB. Shorten it, or save it as an MP3.`,
      });
    try {
      await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await file.arrayBuffer());
    } catch {
      return say({ ok: false, reply: `${file.name} is not a sound that this browser can play. Try an MP3 or a WAV.` });
    }
    return save(moment, await dataUrlOf(file));
  };
  return (
    <>
      <p class="muted">
        Each takes the place of Peril’s own, in every source and on the players’ pages. The first 8 seconds are played.
      </p>
      {moments
        .filter(({ id, inPlay }) => sounds[id] || inPlay)
        .map(({ id: moment, label }) => (
          <fieldset key={moment} class="row upload" aria-label={label}>
            <span>
              {label}
              <small class="muted block">{sounds[moment] ? 'Your sound' : 'Peril’s own'}</small>
            </span>
            {sounds[moment] && (
              <Button
                label="Hear"
                about={label}
                press={() =>
                  new Audio(sounds[moment])
                    .play()
                    .catch(() => say({ ok: false, reply: 'This browser cannot play that sound.' }))
                }
              />
            )}
            {sounds[moment] ? (
              <Button label="Remove" about={label} press={() => save(moment, null)} />
            ) : (
              <FilePicker label="Choose a sound" accept="audio/*" picked={(file) => upload(moment, file)} />
            )}
          </fieldset>
        ))}
    </>
  );
}
