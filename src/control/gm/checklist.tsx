import type { VNode } from 'preact';
import { Glyph } from '../../ui/glyph.tsx';
import { Button } from '../parts/button.tsx';
import { useCommands } from '../parts/commands/commands.ts';
import { useOnce } from '../parts/hooks/use-once.ts';
import { t } from '../parts/words.ts';
import { useGm } from './context.ts';
import type { Section } from './set-up/set-up.tsx';

function Step({ number, words, done, go }: { number: number; words: string; done: boolean; go(): unknown }): VNode {
  const [, once] = useOnce();
  return (
    <li>
      <button type="button" class={done ? 'done' : ''} onClick={() => once(go)}>
        <i aria-hidden="true">{done ? <Glyph icon="check" /> : number}</i>
        {words}
        {done && <span class="unseen">: {t('gm.done')}</span>}
      </button>
    </li>
  );
}

/** The first run. Each step ticks itself when the server sees it work. */
export function Checklist({ setUp }: { setUp(section: Section): void }): VNode | null {
  const { party, milestones, players, keys, settings } = useGm().view;
  const { call } = useCommands();
  const invited = Object.keys(players).length > 0 || keys.some(({ role }) => role === 'player');
  const steps: [string, boolean, () => unknown][] = [
    [
      t('gm.addTheParty'),
      party.length > 0,
      () => document.querySelector<HTMLElement>('main input[type=text]')?.focus(),
    ],
    [t('gm.putOverlayObs'), milestones.includes('overlay'), () => setUp('Overlay')],
    [t('gm.connectYourChat'), milestones.includes('chat'), () => setUp('Chat')],
    [t('gm.inviteThePlayers'), invited, () => setUp('Players')],
    [
      t('gm.tryTestRoll'),
      milestones.includes('test'),
      () => call((api) => api.overlay.$post({ json: { cue: 'demo' } })),
    ],
  ];
  if (!settings.checklist || steps.every(([, done]) => done)) return null;
  return (
    <section class="panel checklist" aria-label={t('gm.beforeFirstEpisode')}>
      <header>
        <h2>{t('gm.beforeFirstEpisode')}</h2>
        <Button
          label={t('gm.hide')}
          tone="quiet"
          press={() => call((api) => api.settings.$patch({ json: { checklist: false } }))}
        />
      </header>
      <ol>
        {steps.map(([step, done, go], i) => (
          <Step key={step} number={i + 1} words={step} done={done} go={go} />
        ))}
      </ol>
    </section>
  );
}
