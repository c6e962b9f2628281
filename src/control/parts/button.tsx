import type { VNode } from 'preact';
import type { Icon, LegalMove, Tone } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { useCommands } from './commands.ts';

interface Props {
  label: string;
  icon?: Icon | undefined;
  tone?: Tone | undefined;
  hint?: string | undefined;
  /** What a screen reader adds, where the label alone does not say whom it is for. */
  about?: string | undefined;
  disabled?: boolean | undefined;
  /** With none, it submits its form. */
  press?: () => unknown;
}

export function Button({ label, icon, tone, hint, about, disabled, press }: Props): VNode {
  // `aria-disabled` keeps the keyboard's focus where `disabled` would lose it.
  const waiting = useCommands().busy || disabled;
  return (
    <button
      type={press ? 'button' : 'submit'}
      class={`${tone ?? ''}${(hint?.length ?? 0) > 26 || label.length > 22 ? ' wide' : ''}`}
      aria-disabled={waiting}
      aria-label={about && `${label}, ${about}${hint ? `: ${hint}` : ''}`}
      onClick={(event) => (waiting ? event.preventDefault() : press?.())}
    >
      {icon && <Glyph icon={icon} />}
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}

export function Moves({ moves, about, disabled }: { moves: LegalMove[]; about?: string; disabled?: boolean }): VNode {
  const { play } = useCommands();
  return (
    <>
      {moves.map((move) => (
        <Button
          key={move.label + JSON.stringify(move.args)}
          {...move}
          about={about}
          disabled={disabled}
          press={() => play(move)}
        />
      ))}
    </>
  );
}
