import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SheetTitle } from './forms/use-draft.ts';
import { DOUBLE_TAP_MS } from './steady.ts';
import { t } from './words.ts';

/** On a phone, a focused text field brings up a keyboard, which only a brief form has room for. */
function firstControlIn(dialog: HTMLDialogElement): HTMLElement | null {
  const typing = matchMedia('(pointer: fine)').matches ? '' : '.brief ';
  return (
    dialog.querySelector(`${typing}.next`) ??
    dialog.querySelector(`${typing}input[type=text], input:not([type=text]), textarea, button:not(.quiet, [tabindex])`)
  );
}

/** A dialog that rises from the bottom, where the thumb is. */
export function Sheet({
  title,
  close,
  children,
}: {
  title: string;
  close(): void;
  children: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const openedAt = useRef(performance.now());
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    if (dialog.current) firstControlIn(dialog.current)?.focus({ preventScroll: true });
    return () => void setTimeout(() => document.querySelector('dialog') ?? opener?.focus({ preventScroll: true }));
  }, []);
  // Not the second half of a double tap, the end of a drag that began inside, or a slip beside a form that is half filled.
  const onPointerDown = ({ target }: PointerEvent): void => {
    pressedOutside.current =
      target === dialog.current &&
      performance.now() - openedAt.current > 2 * DOUBLE_TAP_MS &&
      !dialog.current?.querySelector('[data-edited]');
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={close}
      onPointerDown={onPointerDown}
      onClick={({ target }) => target === dialog.current && pressedOutside.current && close()}
    >
      <div class="stack">
        <header>
          <h2>
            <bdi>{title}</bdi>
          </h2>
          <button type="button" class="quiet" onClick={close}>
            {t('parts.close')}
          </button>
        </header>
        <SheetTitle.Provider value={title}>{children}</SheetTitle.Provider>
      </div>
    </dialog>
  );
}
