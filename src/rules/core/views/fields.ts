// G7: what the GM can correct.

import { gameWord, headed, m, spoken, type Text } from '../../../messages/text.ts';
import { type Field, field } from '../model/fields.ts';
import { LIMITS } from '../model/limits.ts';
import { rename } from '../model/names.ts';
import { amount, choice, duration, type Param, text } from '../model/params.ts';
import type { Rules } from '../model/rule-set.ts';
import { type Character, type GameState, isFromTable, remainingMs, STATUSES } from '../model/state.ts';
import { tableInjuryFields } from './injuries.ts';

export function fieldsOf(rules: Rules, state: GameState, character: Character, now: number): Field[] {
  const left = remainingMs(character, now);
  const timeLeft = field('remainingMs', duration(m('core.timeLeft')), left ?? 0, (draft, ms) => {
    if (draft.countdown) draft.countdown = { deadline: now + ms, lengthMs: Math.max(ms, draft.countdown.lengthMs) };
  });
  const tokens = field('tokens', amount(m('chances.tokens'), LIMITS.tokens), character.tokens ?? 0, (draft, count) => {
    draft.tokens = count;
  });
  return [
    field('name', text(m('core.name'), LIMITS.name), character.name, (draft, name) =>
      rename(rules, state, draft, name),
    ),
    field('status', choice(m('core.status'), STATUSES), character.status, (draft, status) => {
      const lengthMs = status === 'dying' || status === 'resting' ? rules.dying.lengthOf(state, status) : null;
      draft.status = status;
      if (status === 'dead') draft.conditions = [];
      draft.countdown = lengthMs === null ? null : { deadline: now + lengthMs, lengthMs };
    }),
    ...(left === null ? [] : [timeLeft]),
    ...(character.tokens ? [tokens] : []),
    ...(rules.sheet.fields?.(character, now, state) ?? []),
    ...character.injuries
      .filter(isFromTable)
      .flatMap((injury, i) =>
        tableInjuryFields(
          injury,
          rules.injuries ? m('core.injuryFromTable', { place: i + 1 }) : m('core.injury', { place: i + 1 }),
        ),
      ),
  ];
}

export function describeValue({ label, kind }: Param, value: unknown): Text {
  if (kind === 'rows') return m('core.isReplaced', { label });
  if (kind === 'duration') return headed(label, spoken(value as number));
  if (kind === 'flag') return headed(label, value ? m('core.yes') : m('core.no'));
  return headed(label, value === '' ? m('core.none') : kind === 'choice' ? gameWord(String(value)) : String(value));
}
