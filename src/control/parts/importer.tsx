import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, Created } from '../../protocol/wire.ts';
import { FilePicker } from './file-picker.tsx';
import { enter, recall } from './keys.ts';

export function Importer(): VNode {
  const [share, setShare] = useState<number>();
  const [fault, setFault] = useState('');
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
    setShare(0);
    request.send(file);
  };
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
        <FilePicker label="Import an export" accept=".json,application/json" picked={upload} />
      ) : (
        <progress aria-label="Importing" value={share} />
      )}
      {fault && (
        <p class="caution fault" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
