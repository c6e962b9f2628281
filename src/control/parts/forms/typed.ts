// A form keeps what was typed just as it was typed, and reads it only when it is sent.
import type { Param } from '../../../protocol/wire.ts';
import { t } from '../words.ts';

export interface TypedDuration {
  text: string;
  unit: number;
}

export interface Person {
  id: string;
  name: string;
}

/** What is wrong with a field, in words for whoever typed it. */
export class Mistyped extends Error {}

export const UNITS = { hours: 3_600_000, minutes: 60_000, seconds: 1000 };
export const TOTALS = { min: -999, max: 999 };

export function rangeOf(param: Param): { min: number; max: number } {
  return param.kind === 'number' ? param : { min: 1, max: param.kind === 'rounds' ? 999 : 3650 };
}

/** NaN if it is no number. A comma is a decimal point, or in a whole number it or a full stop may group thousands. */
export function numberIn(typed: unknown, whole: boolean): number {
  const text = String(typed)
    .replace(/(\d?)\s*½/, (_, digit) => `${digit || 0}.5`)
    .normalize('NFKC')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[−–]/, '-')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim();
  if (whole && /^[1-9]\d{0,2}(\.\d{3})+$/.test(text)) return Number(text.replaceAll('.', ''));
  if (/^[1-9]\d{0,2}([, ]\d{3})+$/.test(text)) return whole ? Number(text.replace(/\D/g, '')) : Number.NaN;
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
}

export function durationIn(value: unknown): TypedDuration {
  if (typeof value === 'object' && value) return value as TypedDuration;
  if (!value) return { text: '', unit: UNITS.minutes };
  const unit = Object.values(UNITS).find((ms) => Number(value) % ms === 0) ?? UNITS.seconds;
  return { text: String(Math.round(Number(value) / unit)), unit };
}

function isBlank(typed: unknown): boolean {
  return String(typed ?? '').trim() === '';
}

function wholeNumber(label: string, typed: unknown, { min, max }: { min: number; max: number }): number {
  const value = numberIn(typed, true);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Mistyped(t('forms.labelMustWhole', { label, min, max }));
}

/** `people` are those that the field offers now. Anyone else who was chosen has since dropped out. */
export function readField(param: Param, typed: unknown, people: Person[]): unknown {
  const { label, optional } = param;
  switch (param.kind) {
    case 'number':
    case 'days':
    case 'rounds':
      return optional && isBlank(typed) ? undefined : wholeNumber(label, typed, rangeOf(param));
    case 'duration': {
      const { text, unit } = durationIn(typed);
      if (optional && isBlank(text)) return undefined;
      const count = numberIn(text, false);
      if (count > 0) return Math.round(count * unit);
      throw new Mistyped(t('forms.labelMustNumber', { label }));
    }
    case 'points':
      if (isBlank(typed) && !optional) throw new Mistyped(t('forms.labelNeedsNumber', { label }));
      return isBlank(typed) ? undefined : /^[\d, ]+$/.test(String(typed)) ? numberIn(typed, true) || typed : typed;
    case 'totals': {
      const totals = (typed ?? {}) as Record<string, string>;
      const entered = people.filter(({ id }) => !isBlank(totals[id]));
      if (entered.length === 0) return undefined;
      return entered.map(({ id, name }) => ({
        who: id,
        total: wholeNumber(t('forms.nameTotal', { name }), totals[id], TOTALS),
      }));
    }
    case 'characters': {
      const chosen = people.filter(({ id }) => typed === 'all' || [typed].flat().includes(id));
      if (chosen.length === 0) throw new Mistyped(t('forms.chooseLeastOne'));
      return chosen.map(({ id }) => id);
    }
    case 'choice':
      if (typed === undefined && !optional) throw new Mistyped(t('forms.labelChooseOne', { label }));
      return typed;
    default:
      return typed;
  }
}
