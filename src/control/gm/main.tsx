import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GmView } from '../../protocol/wire.ts';
import { keyInLink } from '../../ui/connection.ts';
import { askStream, isAccepted } from '../parts/commands/api.ts';
import { CommandProvider } from '../parts/commands/command-provider.tsx';
import { Gate, Offline } from '../parts/commands/gate.tsx';
import { recall, remember, streamId, takeKey } from '../parts/commands/keys.ts';
import { useStream, useWakeLock } from '../parts/hooks/use-stream.ts';
import { mount } from '../parts/mount.ts';
import { t } from '../parts/words.ts';
import { GmContext } from './context.ts';
import { ShowBar } from './show-bar.tsx';
import { Tabs } from './tabs.tsx';
import { useUnspoiled } from './use-unspoiled.ts';

function GmPage({ secret, badLink }: { secret: string; badLink: boolean }): VNode {
  const { live: latest, link } = useStream<GmView>(secret);
  const [unspoiled, setUnspoiled] = useState(recall('unspoiled') === 'true');
  const { live, held } = useUnspoiled(latest, unspoiled);
  useWakeLock();
  if (!live || link.state === 'refused') return <Gate link={link} keyed waiting={held ? t('gm.diceAir') : undefined} />;
  document.title = t('gm.perilGm');
  const { moves, seen, settings, foes } = live.view;
  const choose = (on: boolean): void => {
    remember('unspoiled', String(on));
    setUnspoiled(on);
  };
  return (
    <GmContext.Provider value={live}>
      <CommandProvider
        {...{ badLink, secret, link }}
        showing={{ party: live.cards, foes, moves, seen, held }}
        tableDice={settings.tableDice}
      >
        <header class="top">
          <ShowBar />
          <Offline link={link} />
        </header>
        <Tabs unspoiled={unspoiled} setUnspoiled={choose} />
      </CommandProvider>
    </GmContext.Provider>
  );
}

/** Earlier releases kept this choice on the device, where the clock could not know of it. */
async function handOverTableDice(key: string): Promise<void> {
  const name = `table dice ${streamId()}`;
  if (recall(name) !== 'true') return;
  if ((await askStream(key, (api) => api.settings.$patch({ json: { tableDice: true } }))).ok) remember(name, '');
}

const taken = takeKey(`gm ${streamId()}`, keyInLink(), (key) =>
  isAccepted(askStream(key, (api) => api.log.$get({ query: { limit: 1 } }))),
);
history.replaceState(null, '', `/gm?s=${encodeURIComponent(streamId())}`);
remember('resume', location.pathname + location.search);
void taken.then(({ key, badLink }) => {
  mount(<GmPage secret={key} badLink={badLink} />);
  return handOverTableDice(key);
});
