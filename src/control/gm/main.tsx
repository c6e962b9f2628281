import { useRecapAtEnd } from './recap.tsx';
import '../styles/index.ts';
import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GmView } from '../../protocol/wire.ts';
import { keyInLink } from '../../ui/connection.ts';
import { askStream, isAccepted } from '../parts/api.ts';
import { Button } from '../parts/button.tsx';
import { CommandProvider } from '../parts/command-provider.tsx';
import { useCommands } from '../parts/commands.ts';
import { Gate, Offline } from '../parts/gate.tsx';
import { recall, remember, streamId, takeKey } from '../parts/keys.ts';
import { Log } from '../parts/log.tsx';
import { useStream, useWakeLock } from '../parts/use-stream.ts';
import { GmContext, useGm } from './context.ts';
import { Play } from './play.tsx';
import { type Section, SetUp } from './set-up/set-up.tsx';
import { ShowBar } from './show-bar.tsx';

const TABS = ['Play', 'Log', 'Set-up'] as const;

/** Twitch's sign-in comes back to the section that it left from. */
const opened = (new URLSearchParams(location.search).get('open') ?? undefined) as Section | undefined;

function Undo(): VNode {
  const { undo } = useGm().view;
  const { send } = useCommands();
  return (
    <Button
      label="Undo"
      icon="undo"
      hint={undo?.label ?? 'Nothing to undo'}
      disabled={!undo}
      press={() => send({ verb: 'undo', args: { target: undo?.target } })}
    />
  );
}

function Tabs({ tableDice, setTableDice }: { tableDice: boolean; setTableDice(on: boolean): void }): VNode {
  const { view } = useGm();
  const { ask } = useCommands();
  const [tab, setTab] = useState<(typeof TABS)[number]>(opened ? 'Set-up' : 'Play');
  useRecapAtEnd();
  const [section, setSection] = useState(opened);
  const go = (to: typeof tab, section?: Section): void => {
    setTab(to);
    setSection(section);
    scrollTo(0, 0);
  };
  const waiting = view.moves.prompts.length + view.chat.redemptions.length;
  return (
    <>
      <main class="page">
        {tab === 'Play' && (
          <Play tableDice={tableDice} setTableDice={setTableDice} setUp={(section) => go('Set-up', section)} />
        )}
        {tab === 'Log' && <Log version={view.entries} load={(query) => ask((api) => api.log.$get({ query }))} />}
        {tab === 'Set-up' && <SetUp section={section} />}
      </main>
      <footer class="dock">
        <div class="undo">
          <Undo />
        </div>
        <nav>
          {TABS.map((name) => (
            <button key={name} type="button" aria-current={name === tab ? 'page' : undefined} onClick={() => go(name)}>
              {name}
              {name === 'Play' && waiting > 0 && <b class="count">{waiting}</b>}
            </button>
          ))}
        </nav>
      </footer>
    </>
  );
}

function GmPage({ secret, badLink }: { secret: string; badLink: boolean }): VNode {
  const { live, link } = useStream<GmView>(secret);
  const [tableDice, setTableDice] = useState(recall(`table dice ${streamId()}`) === 'true');
  useWakeLock();
  if (!live || link.state === 'refused') return <Gate link={link} keyed />;
  const chooseDice = (on: boolean): void => {
    remember(`table dice ${streamId()}`, String(on));
    setTableDice(on);
  };
  return (
    <GmContext.Provider value={live}>
      <CommandProvider badLink={badLink} secret={secret} link={link} party={live.cards} tableDice={tableDice}>
        <header class="top">
          <Offline link={link} />
          <ShowBar tableDice={tableDice} />
        </header>
        <Tabs tableDice={tableDice} setTableDice={chooseDice} />
      </CommandProvider>
    </GmContext.Provider>
  );
}

const taken = takeKey(`gm ${streamId()}`, keyInLink(), (key) =>
  isAccepted(askStream(key, (api) => api.log.$get({ query: { limit: 1 } }))),
);
history.replaceState(null, '', `/gm?s=${encodeURIComponent(streamId())}`);
remember('resume', location.pathname + location.search);
void taken.then(({ key, badLink }) => render(<GmPage secret={key} badLink={badLink} />, document.body));
