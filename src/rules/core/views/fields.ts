// G7: what the GM can correct.

import type { Field } from '../model/fields.ts';
import { field } from '../model/fields.ts';
import { LIMITS } from '../model/limits.ts';
import { rename } from '../model/names.ts';
import type { Param } from '../model/params.ts';
import { choice, duration, text } from '../model/params.ts';
import type { Rules } from '../model/rule-set.ts';
import type { Character, GameState } from '../model/state.ts';
import { isFromTable, remainingMs, STATUSES } from '../model/state.ts';
import { spoken } from '../model/words.ts';
import { tableInjuryFields } from './injuries.ts';

export function fieldsOf(rules: Rules, state: GameState, character: Character, now: number): Field[] {
  const left = remainingMs(character, now);
  const timeLeft = field('remainingMs', duration('Time left'), left ?? 0, (draft, ms) => {
    if (draft.countdown) draft.countdown = { deadline: now + ms, lengthMs: Math.max(ms, draft.countdown.lengthMs) };
  });
  return [
    field('name', text('Name', LIMITS.name), character.name, (draft, name) => rename(rules, state, draft, name)),
    field('status', choice('Status', STATUSES), character.status, (draft, status) => {
      const lengthMs = status === 'dying' || status === 'resting' ? rules.dying.lengthOf(state, status) : null;
      draft.status = status;
      draft.countdown = lengthMs === null ? null : { deadline: now + lengthMs, lengthMs };
    }),
    ...(left === null ? [] : [timeLeft]),
    ...(rules.sheet.fields?.(character, now, state) ?? []),
    ...character.injuries
      .filter(isFromTable)
      .flatMap((injury, i) =>
        tableInjuryFields(injury, rules.injuries ? `Injury ${i + 1} from a table` : `Injury ${i + 1}`),
      ),
  ];
}

export function describeValue({ label, kind }: Param, value: unknown): string {
  if (kind === 'rows') return `${label} is replaced`;
  if (kind === 'duration') return `${label}: ${spoken(value as number)}`;
  if (kind === 'flag') return `${label}: ${value ? 'yes' : 'no'}`;
  return `${label}: ${value === '' ? 'none' : value}`;
}
