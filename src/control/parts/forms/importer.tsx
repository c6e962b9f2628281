import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, Created } from '../../../protocol/wire.ts';
import { Button } from '../button.tsx';
import { askServer } from '../commands/api.ts';
import { enter, recall } from '../commands/keys.ts';
import { language, rich, t } from '../words.ts';
import { FilePicker } from './file-picker.tsx';

/** At an estimated row write for each 300 bytes, this is a fifth of a free day's. */
const LARGE_BYTES = 6_000_000;

async function isFreePlan(): Promise<boolean> {
  const listing = await askServer(recall('setup'), (api) => api.streams.$get());
  return listing.ok && listing.paid === false;
}

export function Importer(): VNode {
  const [share, setShare] = useState<number>();
  const [fault, setFault] = useState('');
  const [large, setLarge] = useState<File>();
  const upload = (file: File): void => {
    // `fetch` cannot report the progress of an upload.
    const request = new XMLHttpRequest();
    request.open('POST', '/api/streams/import');
    request.setRequestHeader('Authorization', `Bearer ${encodeURIComponent(recall('setup'))}`);
    request.setRequestHeader('Accept-Language', language());
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => setShare(loaded / total);
    request.onloadend = () => {
      const response: Created | Answer | null = request.response;
      if (response && 'keys' in response) return enter(response.id, response.keys.gm);
      setShare(undefined);
      setFault(`${file.name}: ${response?.reply ?? t('forms.didNotReach')}`);
    };
    setFault('');
    setLarge(undefined);
    setShare(0);
    request.send(file);
  };
  const pick = async (file: File): Promise<void> =>
    file.size > LARGE_BYTES && (await isFreePlan()) ? setLarge(file) : upload(file);
  if (!recall('setup')) {
    return <p class="muted">{rich('forms.importFirstEnter', { link: <a href="/">{t('forms.theSetupPage')}</a> })}</p>;
  }
  return (
    <>
      {share === undefined ? (
        <FilePicker label={t('forms.importAnExport')} accept=".json,application/json" picked={pick} />
      ) : (
        <progress aria-label={t('forms.importing')} value={share} />
      )}
      {large && (
        <div class="stack caution" role="alert">
          <p>{rich('forms.nameLongHistory', { name: <bdi>{large.name}</bdi> })}</p>
          <Button label={t('forms.importItNow')} press={() => upload(large)} />
        </div>
      )}
      {fault && (
        <p class="caution fault" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
