import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, Created } from '../../../protocol/wire.ts';
import { Button } from '../button.tsx';
import { askServer } from '../commands/api.ts';
import { enter, recall } from '../commands/keys.ts';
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
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => setShare(loaded / total);
    request.onloadend = () => {
      const response: Created | Answer | null = request.response;
      if (response && 'keys' in response) return enter(response.id, response.keys.gm);
      setShare(undefined);
      setFault(`${file.name}: ${response?.reply ?? 'It did not reach Peril. Try again.'}`);
    };
    setFault('');
    setLarge(undefined);
    setShare(0);
    request.send(file);
  };
  const pick = async (file: File): Promise<void> =>
    file.size > LARGE_BYTES && (await isFreePlan()) ? setLarge(file) : upload(file);
  if (!recall('setup')) {
    return (
      <p class="muted">
        To import, first enter the setup key on <a href="/">the setup page</a>.
      </p>
    );
  }
  return (
    <>
      {share === undefined ? (
        <FilePicker label="Import an export" accept=".json,application/json" picked={pick} />
      ) : (
        <progress aria-label="Importing" value={share} />
      )}
      {large && (
        <div class="stack caution" role="alert">
          <p>
            <bdi>{large.name}</bdi> is a long history. On Cloudflare’s free plan, importing it may use up what Peril can
            store today, and then no campaign can play until 00:00 UTC. Choose a day with no show.
          </p>
          <Button label="Import it now" press={() => upload(large)} />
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
