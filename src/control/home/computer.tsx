// What only a Peril on the streamer's own computer has.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Computer as Facts } from '../../protocol/host.ts';
import { Button } from '../parts/button.tsx';
import { askServer } from '../parts/commands/api.ts';
import { Fold } from '../parts/fold.tsx';
import { QrCode } from '../parts/share.tsx';
import { t } from '../parts/words.ts';

const ASK_EVERY_MS = 700;
const MOST_ASKS = 20;
/** Copying a long campaign, and opening it, takes a while. */
const ADOPT_MS = 10 * 60_000;

interface Props {
  setupKey: string;
  /** The list of campaigns has changed. */
  adopted(): void;
  stopped(reply: string): void;
}

function Phones({ setupKey, addresses }: Pick<Props, 'setupKey'> & Pick<Facts, 'addresses'>): VNode {
  const [shown, show] = useState(false);
  const [address, choose] = useState(addresses[0]);
  if (!address) return <p class="caution">{t('home.computerNoNetwork')}</p>;
  return (
    <>
      <Button
        label={shown ? t('home.hide') : t('home.showQrCode')}
        hint={shown ? undefined : t('home.notStreamOpens')}
        press={() => show(!shown)}
      />
      {shown && <QrCode text={`http://${address}:${location.port}/#${setupKey}`} />}
      {shown && addresses.length > 1 && (
        <label class="row">
          {t('home.ifDoesNot')}
          <select onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {addresses.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

function Adopt({ setupKey, adopted }: Omit<Props, 'stopped'>): VNode {
  const [folder, setFolder] = useState('');
  const [said, setSaid] = useState('');
  const bring = async (): Promise<void> => {
    const { ok, reply } = await askServer(
      setupKey,
      (api) => api.computer.adoptions.$post({ json: { folder } }),
      ADOPT_MS,
    );
    setSaid(reply);
    if (ok) adopted();
  };
  return (
    <Fold title={t('home.bringCampaignsOver')}>
      <p class="muted">{t('home.fromPerilYou')}</p>
      <label class="stack tight">
        {t('home.itsFolder')}
        <input value={folder} spellcheck={false} onInput={({ currentTarget }) => setFolder(currentTarget.value)} />
      </label>
      <p class="muted">{t('home.windowsRightClick')}</p>
      <Button label={t('home.bringThemOver')} tone="gold" press={bring} />
      <p role="status">{said}</p>
    </Fold>
  );
}

export function Computer({ setupKey, adopted, stopped }: Props): VNode | null {
  const [facts, setFacts] = useState<Facts>();
  const [wanted, setWanted] = useState<boolean>();
  const [fault, setFault] = useState('');
  const read = async (): Promise<Facts | undefined> => {
    const reply = await askServer(setupKey, (api) => api.computer.$get());
    if (reply.ok) setFacts(reply);
    return reply.ok ? reply : undefined;
  };
  useEffect(() => void read(), [setupKey]);
  if (!facts) return null;
  const letIn = async (lan: boolean): Promise<void> => {
    setWanted(lan);
    const reply = await askServer(setupKey, (api) => api.computer.lan.$put({ json: { lan } }));
    let now: Facts | undefined;
    for (let asks = 0; reply.ok && asks < MOST_ASKS && now?.lan !== lan; asks++) {
      await new Promise((done) => setTimeout(done, ASK_EVERY_MS));
      now = await read();
    }
    const why = now ? t('home.anotherProgramHolds') : t('home.deviceCanNo');
    setFault(reply.ok ? (now?.lan === lan ? '' : why) : reply.reply);
    setWanted(undefined);
  };
  const stop = async (): Promise<void> => {
    const { ok, reply } = await askServer(setupKey, (api) => api.computer.stop.$post({ json: { stop: true } }));
    (ok ? stopped : setFault)(reply);
  };
  return (
    <section class="panel">
      <h2>{t('home.thisComputer')}</h2>
      <label class="row">
        {t('home.letPhonesNetwork')}
        <input
          type="checkbox"
          class="switch"
          checked={wanted ?? facts.lan}
          disabled={wanted !== undefined}
          onChange={({ currentTarget }) => letIn(currentTarget.checked)}
        />
      </label>
      <p class="muted">{t('home.firewallWillAsk')}</p>
      {facts.lan && wanted === undefined && <Phones setupKey={setupKey} addresses={facts.addresses} />}
      {fault && <p role="alert">{fault}</p>}
      <Adopt setupKey={setupKey} adopted={adopted} />
      <Fold title={t('home.versionAndData')} note={facts.version}>
        <p class="muted">{t('home.campaignsBackupsKept')}</p>
        <code>{facts.data}</code>
      </Fold>
      <Fold title={t('home.stopPeril')}>
        <p class="muted">{t('home.overlayEveryPage')}</p>
        <Button label={t('home.stopPerilNow')} tone="deadly" press={stop} />
      </Fold>
    </section>
  );
}
