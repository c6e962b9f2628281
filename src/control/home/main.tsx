import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askServer, isAccepted } from '../parts/commands/api.ts';
import { PasteLink } from '../parts/commands/gate.tsx';
import { badLinkNote, recall, remember, takeKey } from '../parts/commands/keys.ts';
import { Importer } from '../parts/forms/importer.tsx';
import { useAsked } from '../parts/hooks/use-asked.ts';
import { mount } from '../parts/mount.ts';
import { browserLanguage, speak, t } from '../parts/words.ts';
import { Backups } from './backups.tsx';
import { Computer } from './computer.tsx';
import { Damaged } from './damaged.tsx';
import { NewStream } from './new-stream.tsx';
import { Plan } from './plan.tsx';
import { Streams } from './streams.tsx';

function AskForKey({ fault, use }: { fault: string; use(key: string): void }): VNode {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    use(String(new FormData(event.currentTarget as HTMLFormElement).get('key')).trim());
  };
  return (
    <>
      <form class="panel" onSubmit={onSubmit}>
        <h2>{t('home.peril')}</h2>
        <p class="muted">{t('home.setupKeyPassword')}</p>
        <p role="status">{fault}</p>
        <label class="stack tight">
          {t('home.setupKey')}
          <input name="key" type="password" autocomplete="current-password" required />
        </label>
        <button type="submit" class="gold">
          {t('home.goOn')}
        </button>
      </form>
      <section class="panel">
        <h2>{t('home.gmPlayer')}</h2>
        <PasteLink />
      </section>
    </>
  );
}

function Home({ first, badLink }: { first: string; badLink: boolean }): VNode {
  const [{ setupKey, tries }, setKey] = useState({ setupKey: first, tries: 0 });
  const listing = useAsked(async () => {
    const reply = await askServer(encodeURIComponent(setupKey), (api) => api.streams.$get());
    if (reply.ok) remember('setup', setupKey);
    return reply;
  }, [setupKey, tries]);
  const [, setLanguage] = useState(browserLanguage());
  const [stopped, setStopped] = useState('');
  const key = encodeURIComponent(setupKey);
  if (stopped)
    return (
      <main class="page narrow">
        <p class="panel" role="status">
          {stopped}
        </p>
      </main>
    );
  return (
    <main class="page narrow">
      <header class="masthead">
        <img src="/icon.svg" alt="" />
        <h1 class="wordmark">Peril</h1>
        <p class="muted">{t('home.injuryDeathRolled')}</p>
      </header>
      {listing?.ok && badLink && <p class="caution">{badLinkNote()}</p>}
      {listing?.ok && listing.shortKey && <p class="caution fault">{t('home.serverSetupKey')}</p>}
      {listing?.ok && <Streams setupKey={key} streams={listing.streams} />}
      {listing?.ok && <Damaged setupKey={key} streams={listing.damaged} />}
      {listing?.ok && <NewStream setupKey={key} choose={(code) => speak(code).then(() => setLanguage(code))} />}
      {listing?.ok && <Backups key={tries} setupKey={key} />}
      {listing?.ok && listing.paid !== null && <Plan setupKey={key} paid={listing.paid} />}
      {listing?.ok && <Importer />}
      {listing?.ok && listing.paid === null && (
        <Computer setupKey={key} adopted={() => setKey({ setupKey, tries: tries + 1 })} stopped={setStopped} />
      )}
      {listing?.ok === false && (
        <AskForKey
          fault={setupKey || listing.code !== 'bad_key' ? listing.reply : t('home.enterSetupKey')}
          use={(setupKey) => setKey({ setupKey, tries: tries + 1 })}
        />
      )}
    </main>
  );
}

const taken = takeKey(
  'setup',
  new URLSearchParams(`key=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('key') ?? '',
  (key) => isAccepted(askServer(encodeURIComponent(key), (api) => api.streams.$get())),
);
// The home-screen app starts here, and goes back to the page that was last open.
if (location.search === '?resume' && recall('resume')) location.replace(recall('resume'));
else
  void Promise.all([taken, speak(browserLanguage())]).then(([{ key, badLink }]) =>
    mount(<Home first={key} badLink={badLink} />),
  );
