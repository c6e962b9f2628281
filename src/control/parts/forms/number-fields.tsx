// These are text fields: a browser's own number field rewrites "2." as it is typed, and drops what is pasted.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Caption } from '../caption.tsx';
import { t } from '../words.ts';
import { durationIn, numberIn, type TypedDuration, UNITS } from './typed.ts';

interface Props {
  label: string;
  about?: string | undefined;
  value: unknown;
  min: number;
  max: number;
  /** The label goes above, and there are no buttons. */
  compact?: boolean | undefined;
  change(text: string): void;
}

export function NumberField({ label, about, value = '', min, max, compact, change }: Props): VNode {
  const id = useId();
  const number = numberIn(value, true);
  const step = (by: number): void => change(String(Math.min(max, Math.max(min, Math.round(number || 0) + by))));
  const stepper = (by: number): VNode => (
    <button
      type="button"
      tabIndex={-1}
      data-repeats
      aria-label={`${by < 0 ? t('forms.less') : t('forms.more')}, ${label}`}
      onClick={() => step(by)}
    >
      {by < 0 ? '−' : '+'}
    </button>
  );
  return (
    <div class={compact ? 'stack tight' : 'row'}>
      <Caption for={id} label={label} about={about} />
      <div class="stepper">
        {!compact && stepper(-1)}
        <input
          id={id}
          type="text"
          role="spinbutton"
          // An iPhone's number pad has no minus sign.
          inputMode={compact && min < 0 ? 'text' : 'numeric'}
          autocomplete="off"
          aria-valuemin={min}
          aria-valuemax={max}
          aria-valuenow={Number.isNaN(number) ? undefined : number}
          value={String(value)}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => change(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
            event.preventDefault();
            step(event.key === 'ArrowUp' ? 1 : -1);
          }}
        />
        {!compact && stepper(1)}
      </div>
    </div>
  );
}

export function DurationField({
  label,
  about,
  value,
  change,
}: Pick<Props, 'label' | 'about' | 'value'> & { change(typed: TypedDuration): void }): VNode {
  const id = useId();
  const { text, unit } = durationIn(value);
  return (
    <div class="row">
      <Caption for={id} label={label} about={about} />
      <div class="stepper">
        <input
          id={id}
          type="text"
          inputMode="decimal"
          autocomplete="off"
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => change({ text: currentTarget.value, unit })}
        />
        <select
          aria-label={t('forms.unit')}
          value={unit}
          onChange={({ currentTarget }) => change({ text, unit: Number(currentTarget.value) })}
        >
          {Object.entries(UNITS).map(([name, ms]) => (
            <option key={name} value={ms}>
              {t('forms.unitHoursMinutes', { unit: name })}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
