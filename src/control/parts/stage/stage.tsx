import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { recall, remember } from '../commands/keys.ts';
import { t } from '../words.ts';
import type { StageFrame } from './stage-frame.ts';

/** The page says in words all that this shows, so a screen reader passes over it. */
export function Stage({ frame }: { frame: StageFrame }): VNode {
  return (
    <iframe
      class="stage"
      title={t('parts.theDice')}
      src="/overlay?embedded"
      aria-hidden="true"
      tabIndex={-1}
      onLoad={({ currentTarget }) => frame.loaded(currentTarget)}
    />
  );
}

/** A browser allows no sound until the page has been touched. */
export function SoundSwitch({ frame, page, usual }: { frame: StageFrame; page: string; usual: boolean }): VNode {
  const [on, setOn] = useState((recall(`${page} sound`) || String(usual)) === 'true');
  const [touched, setTouched] = useState(false);
  useEffect(() => {
    const touch = (): void => {
      setTouched(true);
      frame.audible = on;
    };
    if (touched) touch();
    const touches = ['click', 'keydown'];
    for (const name of touches) addEventListener(name, touch);
    return () => {
      for (const name of touches) removeEventListener(name, touch);
    };
  }, [on]);
  return (
    <label class="row">
      <span>
        {t('parts.sound')}
        <small class="muted block">{on && !touched ? t('parts.startsOnceYou') : t('parts.diceDevice')}</small>
      </span>
      <input
        type="checkbox"
        class="switch"
        checked={on}
        onChange={({ currentTarget: { checked } }) => {
          remember(`${page} sound`, String(checked));
          setOn(checked);
        }}
      />
    </label>
  );
}
