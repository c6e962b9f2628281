import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../words.ts';

/** What two dice and a score mostly come to. Any other number is typed. */
const NUMBERS = Array.from({ length: 17 }, (_, i) => String(i + 2));

/** Fills its form's number fields in turn, a tap for each. On a keyboard, Enter moves on in the same way. */
export function NumberPad(): VNode {
  const pad = useRef<HTMLFieldSetElement>(null);

  const fields = (): HTMLInputElement[] => [
    ...(pad.current?.form?.querySelectorAll<HTMLInputElement>('[role=spinbutton]') ?? []),
  ];
  // The mark itself says where the next number goes, as fields come and go with the party.
  const marked = (): number => fields().findIndex((field) => field.matches('.next'));
  const mark = (at: number): void => {
    for (const [i, field] of fields().entries()) field.classList.toggle('next', i === at);
    fields()[at]?.scrollIntoView({ block: 'nearest' });
  };
  useLayoutEffect(() => {
    const form = pad.current?.form;
    // A DC that is already filled in is passed over.
    mark(
      Math.max(
        0,
        fields().findIndex(({ value }) => value === ''),
      ),
    );
    const indexOf = ({ target }: Event): number => fields().indexOf(target as HTMLInputElement);
    form?.addEventListener('focusin', (event) => indexOf(event) >= 0 && mark(indexOf(event)));
    form?.addEventListener('keydown', (event) => {
      const next = event.key === 'Enter' && indexOf(event) >= 0 && fields()[indexOf(event) + 1];
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
  }, []);
  const enter = (text: string): void => {
    const at = marked();
    const field = fields()[at];
    if (!field) return;
    // Skip takes a total away, as that character took no part. It leaves the DC alone.
    if (text || field.closest('.numbers')) {
      field.value = text;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }
    mark(at + 1);
  };
  return (
    <fieldset ref={pad} class="pad" aria-label={t('forms.numbersMarkedField')}>
      {[...NUMBERS, ''].map((text) => (
        <button key={text} type="button" tabIndex={-1} data-repeats onClick={() => enter(text)}>
          {text || t('forms.skip')}
        </button>
      ))}
    </fieldset>
  );
}
