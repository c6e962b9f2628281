import type { VNode } from 'preact';
import { JUST_ENDED_MS } from '../../protocol/history.ts';
import type { Answer, EpisodeView } from '../../protocol/wire.ts';
import { Button } from '../parts/button.tsx';
import { useCommands, useWhile } from '../parts/commands/commands.ts';
import { MoveButton } from '../parts/commands/moves.tsx';
import { Form } from '../parts/forms/form.tsx';
import { nameOfEpisode } from '../parts/history/times.ts';
import { t } from '../parts/words.ts';
import { useGm } from './context.ts';
import { useRecap } from './recap.tsx';
import { LiveSwitch, toggle, words } from './set-up/settings-form.tsx';

const showLabels = () => ({ off: t('gm.offAir'), on: t('gm.onAir'), break: t('gm.onABreak') });

function Ending(): VNode {
  const { send } = useCommands();
  useWhile(useGm().view.show !== 'off', t('gm.episodeAlreadyBeen'));
  const end = (): Promise<Answer> => send({ verb: 'end', args: {} });
  const note = t('gm.clockPausesIf');
  return <Form inputs={[]} note={note} label={t('gm.endTheEpisode')} tone="deadly" submit={end} />;
}

function StartAgain({ last }: { last: EpisodeView }): VNode {
  useWhile(useGm().view.show === 'off', t('gm.episodeAlreadyBeenStarted'));
  return (
    <div class="stack">
      <MoveButton
        move={{
          verb: 'reopen',
          label: t('gm.carryOnLast', { last: nameOfEpisode(last) }),
          hint: t('gm.oneRecapChapters'),
          tone: 'gold',
        }}
      />
      <MoveButton move={{ verb: 'start', label: t('gm.startEpisodeNumber', { number: last.number + 1 }) }} />
    </div>
  );
}

/** Soon after an End, it first asks whether to carry on. */
function useStart(): () => unknown {
  const { view, now, sentAt } = useGm();
  const { send, open } = useCommands();
  const { episode } = view;
  return () =>
    episode?.endedAt && now + performance.now() - sentAt < episode.endedAt + JUST_ENDED_MS
      ? open(t('gm.lastEpisodeOnly'), <StartAgain last={episode} />)
      : send({ verb: 'start', args: {} });
}

/** Each button keeps its place, and is dimmed when it does not apply. */
function EpisodeMenu(): VNode {
  const { show, paused, episode } = useGm().view;
  const openRecap = useRecap();
  const start = useStart();
  const { call, open, close } = useCommands();
  const replay = async (): Promise<unknown> =>
    (await call((api) => api.overlay.$post({ json: { cue: 'replay' } }))).ok && close();
  return (
    <>
      <div class="choices">
        <MoveButton
          move={
            paused
              ? { verb: 'resume', label: t('gm.resumeTheClock'), icon: 'play' }
              : { verb: 'pause', label: t('gm.pauseTheClock'), icon: 'pause' }
          }
        />
        <MoveButton
          move={{
            verb: 'skip',
            label: t('gm.skipAhead'),
            icon: 'hourglass',
            warning: t('gm.anyClockRuns'),
            inputs: [{ key: 'length', param: { kind: 'duration', label: t('gm.timeToSkip') }, value: 600_000 }],
          }}
        />
        {show === 'on' ? (
          <MoveButton move={{ verb: 'break', label: t('gm.takeABreak'), icon: 'moon' }} />
        ) : (
          <Button label={show === 'off' ? t('gm.startTheEpisode') : t('gm.endTheBreak')} tone="gold" press={start} />
        )}
        <Button
          label={t('gm.endTheEpisodeLabel')}
          tone="deadly"
          disabled={show === 'off'}
          press={() => open(t('gm.endTheEpisodeSentence'), <Ending />)}
        />
        <Button label={t('gm.replayLastMoment')} icon="reroll" press={replay} />
        <Button
          label={t('gm.recapAndTitle')}
          icon="book"
          disabled={!episode}
          press={() => episode && openRecap(episode)}
        />
        <MoveButton
          disabled={show === 'off'}
          move={{
            verb: 'chapter',
            label: t('gm.markThisMoment'),
            hint: t('gm.videoChapters'),
            icon: 'star',
            inputs: [{ key: 'title', param: words(t('gm.aFewWords')) }],
          }}
        />
      </div>
      <LiveSwitch setting="overlayHidden" param={toggle(t('gm.hideTheOverlay'))} />
    </>
  );
}

export function ShowBar(): VNode {
  const { name, show, paused, settings } = useGm().view;
  const { send, open } = useCommands();
  const start = useStart();
  const [verb, label] =
    show !== 'on' ? ['start', t('gm.start')] : paused ? ['resume', t('gm.resume')] : ['pause', t('gm.pause')];
  const flags = [
    settings.overlayHidden && t('gm.overlayHidden'),
    paused && t('gm.clockPausedLabel'),
    settings.tableDice && t('gm.tableDice'),
  ];
  return (
    <div class={flags.some(Boolean) ? 'show-bar flagged' : 'show-bar'}>
      <div>
        <h1>{name}</h1>
        <small class={`show-${show}`}>
          {showLabels()[show]}
          <b>{flags.map((flag) => flag && ` · ${flag}`)}</b>
        </small>
      </div>
      <Button
        label={label}
        icon={verb === 'pause' ? 'pause' : 'play'}
        tone={verb === 'pause' ? undefined : 'gold'}
        shortcut="P"
        press={verb === 'start' ? start : () => send({ verb, args: {} })}
      />
      <Button label={t('gm.episode')} shortcut="E" press={() => open(t('gm.episodeClock'), <EpisodeMenu />)} />
    </div>
  );
}
