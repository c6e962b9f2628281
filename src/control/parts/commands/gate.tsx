import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Link } from '../../../ui/connection.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { t } from '../words.ts';

/** A home-screen app on an iPhone shares no storage with Safari, and has no address bar to put a link in. */
export function PasteLink(): VNode {
  const [fault, setFault] = useState('');
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const pasted = String(new FormData(event.currentTarget as HTMLFormElement).get('link'));
    const path = /\/(gm|player)\?s=\w+#\w+/.exec(pasted)?.[0];
    if (path) location.assign(path);
    else setFault(t('parts.notGmPlayer'));
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      <label class="stack tight">
        {t('parts.pasteYourLink')}
        <input name="link" type="password" autocomplete="off" required />
      </label>
      {fault && <p role="alert">{fault}</p>}
      <button type="submit">{t('parts.openIt')}</button>
    </form>
  );
}

/** What a page shows until it has a view, or once it is shut out. */
export function Gate({
  link,
  keyed,
  waiting = '…',
}: {
  link: Link;
  keyed: boolean;
  waiting?: string | undefined;
}): VNode {
  return (
    <main class="page">
      <h1 class="wordmark">Peril</h1>
      <section class="panel">
        <p role="status">
          {link.state === 'refused'
            ? [link.reply, link.retrying ? t('parts.pageWillKeep') : ''].join(' ').trim()
            : link.state === 'offline'
              ? t('parts.perilCannotReached')
              : waiting}
        </p>
        {link.state === 'refused' && keyed && <PasteLink />}
      </section>
    </main>
  );
}

export function Offline({ link }: { link: Link }): VNode {
  return (
    <div role="alert">
      {link.state === 'offline' && (
        <p class="offline">
          <Glyph icon="cross" /> {t('parts.offlineMayOut')}
        </p>
      )}
    </div>
  );
}
