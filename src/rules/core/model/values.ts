import { m, type Text } from '../../../messages/text.ts';
import { refuse } from './refusal.ts';
import { lengthOf, tidy } from './text.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function checkNumber(label: Text, value: unknown, min: number, max: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  return refuse('bad_argument', m('core.wholeNumberFrom', { label, min, max }));
}

export function checkText(label: Text, value: unknown, max: number): string {
  if (typeof value !== 'string') refuse('bad_argument', m('core.mustBeText', { label }));
  const text = tidy(value);
  const length = lengthOf(text);
  if (length > max) refuse('over_limit', m('core.mostCharactersLong', { label, max, length }));
  return text;
}
