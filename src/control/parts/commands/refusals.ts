import type { Answer, Input } from '../../../protocol/wire.ts';
import { t } from '../words.ts';

/** A refusal as a page says it: with no advice on what to type, and a field under the label that it has in the form. */
export function refusalOf({ reply, plain = reply, field }: Answer, inputs: readonly Input[] = []): string {
  if (!field) return plain;
  const path = field.path.split('.').filter((step) => !/^\d+$/.test(step));
  const input = inputs.find(({ key }) => path.includes(key));
  const name = (path[path.length - 1] ?? '').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return input
    ? t('parts.labelFault', { label: input.param.label, fault: field.fault })
    : t('parts.theFieldFault', { field: name, fault: field.fault });
}
