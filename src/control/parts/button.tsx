import type { VNode } from 'preact';
import type { Icon, Tone } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { useOnce } from './hooks/use-once.ts';

interface Props {
  label: string;
  icon?: Icon | undefined;
  tone?: Tone | 'quiet' | undefined;
  hint?: string | undefined;
  /** What a screen reader adds, where the label alone does not say whom it is for. */
  about?: string | undefined;
  /** What it acts on, where that can change under the same words. */
  subject?: string | undefined;
  /** The key that presses it. */
  shortcut?: string | undefined;
  disabled?: boolean | undefined;
  /** With none, it submits its form. */
  press?: () => unknown;
}

export function Button({ label, icon, tone, hint, about, subject, shortcut, disabled, press }: Props): VNode {
  const [working, once] = useOnce();
  return (
    <button
      type={press ? 'button' : 'submit'}
      class={`${tone ?? ''}${(hint?.length ?? 0) > 26 || label.length > 22 || /\S{14}/.test(label) ? ' wide' : ''}`}
      // `aria-disabled` keeps the keyboard's focus where `disabled` would lose it.
      aria-disabled={working || disabled}
      aria-keyshortcuts={shortcut}
      data-is={`${label} ${hint} ${subject}`}
      onClick={(event) => (disabled ? event.preventDefault() : press && once(press))}
    >
      {icon && <Glyph icon={icon} />}
      <span>
        {label}
        {about && <span class="unseen">, {about}</span>}
        {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}
