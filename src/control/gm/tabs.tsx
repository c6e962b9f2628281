import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { useCommands } from '../parts/commands/commands.ts';
import { Log } from '../parts/history/log.tsx';
import { t } from '../parts/words.ts';
import { useGm } from './context.ts';
import { decisionsIn } from './decisions.tsx';
import { History, useLog } from './history.tsx';
import { Play } from './play.tsx';
import { useRecapAtEnd } from './recap.tsx';
import { type Section, SetUp } from './set-up/set-up.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { Tray } from './tray.tsx';

/** With their shortcuts. */
const TABS = { Play: 'G', Log: 'L', 'Set-up': 'S' };
type Tab = keyof typeof TABS;

/** As in tray.css. */
const WIDE = matchMedia('(min-width: 64rem)');

/** Twitch's sign-in comes back to the section that it left from. */
const opened = (new URLSearchParams(location.search).get('open') ?? undefined) as Section | undefined;

function useWide(): boolean {
  const [wide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    WIDE.onchange = () => setWide(WIDE.matches);
  }, []);
  return wide;
}

function Undo(): VNode {
  const { undo } = useGm().view;
  const { send } = useCommands();
  return (
    <Button
      label={t('gm.undo')}
      icon="undo"
      hint={undo?.label ?? t('gm.nothingToUndo')}
      subject={String(undo?.target)}
      shortcut="U"
      disabled={!undo}
      press={() => send({ verb: 'undo', args: { target: undo?.target } })}
    />
  );
}

export function Tabs(props: { unspoiled: boolean; setUnspoiled(on: boolean): void }): VNode {
  const { view } = useGm();
  const log = useLog();
  const [tab, setTab] = useState<Tab>(opened ? 'Set-up' : 'Play');
  const [section, setSection] = useState(opened);
  const wide = useWide();
  useRecapAtEnd();
  const go = (to: Tab, section?: Section): void => {
    setTab(to);
    setSection(section);
    scrollTo(0, 0);
  };
  const titles = { Play: t('gm.play'), Log: t('gm.log'), 'Set-up': t('gm.setUp') };
  const decisions = decisionsIn(view);
  return (
    <>
      <main class={tab === 'Play' ? 'page gm play' : 'page gm'}>
        {tab === 'Play' && <Play {...props} setUp={(section) => go('Set-up', section)} />}
        {tab === 'Set-up' && <SetUp section={section} />}
        <Tray decisions={tab === 'Play' ? decisions : undefined} wide={wide} />
        {tab === 'Log' && <History />}
        {tab === 'Play' && wide && (
          <section class="stack history" aria-label={t('gm.theLog')}>
            <Log {...log} />
          </section>
        )}
      </main>
      <footer class="dock">
        <div class="undo">
          <Undo />
        </div>
        <nav>
          {Object.entries(TABS).map(([name, shortcut]) => (
            <button
              key={name}
              type="button"
              data-is={name}
              aria-keyshortcuts={shortcut}
              aria-current={name === tab ? 'page' : undefined}
              onClick={() => go(name as Tab)}
            >
              {titles[name as Tab]}
              {name === 'Play' && decisions.length > 0 && <b class="count">{decisions.length}</b>}
            </button>
          ))}
          <Shortcuts />
        </nav>
      </footer>
    </>
  );
}
