import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useCommands } from '../parts/commands/commands.ts';
import { useOnce } from '../parts/hooks/use-once.ts';
import { t } from '../parts/words.ts';

const shortcutList = () => ({
  '1–9, 0': t('gm.openThatCharacter'),
  D: t('gm.goDecision'),
  T: t('gm.goWholeParty'),
  U: t('gm.undo'),
  P: t('gm.startPauseResume'),
  E: t('gm.episodeBreakSkip'),
  R: t('gm.replayLastMoment'),
  G: t('gm.thePlayTab'),
  L: t('gm.theLogTab'),
  S: t('gm.setUpTab'),
  [t('gm.tabEnter')]: t('gm.moveBetweenButtons'),
  Esc: t('gm.closeASheet'),
  '?': t('gm.thisList'),
});

const FOCUSED: Record<string, string> = {
  D: '.prompt:not(.gone) button:not([aria-disabled=true])',
  T: '.everyone button',
};

function List(): VNode {
  return (
    <dl class="shortcuts">
      {Object.entries(shortcutList()).map(([keys, does]) => (
        <div key={keys}>
          <dt>
            <kbd>{keys}</kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Most keys press the control that names them in `aria-keyshortcuts`. It shows as a button for the list of them. */
export function Shortcuts(): VNode {
  const { open, call } = useCommands();
  const [, once] = useOnce();
  useEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
      const typing = (event.target as Element).matches('input:not([type=checkbox], [type=radio]), textarea, select');
      if (
        typing ||
        event.repeat ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        document.querySelector('dialog[open]')
      )
        return;
      const key = event.key.toUpperCase();
      const control = document.querySelector<HTMLElement>(FOCUSED[key] ?? `[aria-keyshortcuts="${CSS.escape(key)}"]`);
      if (key === 'R') void once(() => call((api) => api.overlay.$post({ json: { cue: 'replay' } })));
      if (!control) return;
      // Or the letter would be typed into the sheet that it opens.
      event.preventDefault();
      if (!FOCUSED[key]) control.click();
      if (FOCUSED[key] || /\d/.test(key)) control.focus();
    };
    addEventListener('keydown', pressed);
    return () => removeEventListener('keydown', pressed);
  }, []);
  return (
    <button
      type="button"
      class="keys"
      aria-label={t('gm.keyboardShortcuts')}
      aria-keyshortcuts="?"
      onClick={() => open(t('gm.keyboardShortcuts'), <List />)}
    >
      ?
    </button>
  );
}
