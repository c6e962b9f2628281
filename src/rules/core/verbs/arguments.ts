import { listed, m, quoted, type Text } from '../../../messages/text.ts';
import { parseBonus, textOfBonus } from '../dice/bonus.ts';
import { checkTable } from '../dice/injury-table.ts';
import { parseAmount, parseNotation } from '../dice/notation.ts';
import { readCount } from '../model/counters.ts';
import { LIMITS } from '../model/limits.ts';
import type { Param, Params } from '../model/params.ts';
import { refuse } from '../model/refusal.ts';
import type { GameState } from '../model/state.ts';
import { fold } from '../model/text.ts';
import { checkNumber, checkText, isRecord } from '../model/values.ts';

const MOST_TOTAL = 999;
const MOST_ROUNDS = 999;

/** Turns whatever a caller sent into arguments that a verb can trust, or refuses. */
export function checkArguments(
  params: Params,
  given: Record<string, unknown>,
  state: GameState,
): Record<string, unknown> {
  const stray = Object.keys(given).find((key) => !Object.hasOwn(params, key));
  if (stray !== undefined) {
    const keys = Object.keys(params);
    refuse('bad_argument', m('core.noSuchArgument', { typed: quoted(stray), count: keys.length, keys: listed(keys) }));
  }
  return Object.fromEntries(Object.entries(params).map(([key, param]) => [key, checkValue(param, given[key], state)]));
}

export function checkValue(param: Param, value: unknown, state: GameState): unknown {
  const { label } = param;
  if (value === undefined || value === null) {
    if (param.kind === 'flag') return false;
    return param.optional ? undefined : refuse('bad_argument', m('core.isMissing', { label }));
  }
  switch (param.kind) {
    case 'character':
      return checkParty([value], state, param.foes)[0];
    case 'characters':
      return value === 'all' ? value : checkParty(checkList(label, value, param.foes), state, param.foes);
    case 'targets': {
      if (value === 'all') return value;
      const targets = checkList(label, [value].flat(), param.foes).map((one) => (isRecord(one) ? one : { who: one }));
      const ids = checkParty(
        targets.map(({ who }) => who),
        state,
        param.foes,
      );
      return targets.map(({ amount, half }, i) => ({
        who: ids[i],
        half: half === true,
        amount: amount === undefined ? amount : checkPoints(m('hitPoints.theAmount'), amount),
      }));
    }
    case 'points':
      return checkPoints(label, value);
    case 'totals': {
      const entries = checkList(label, value).map((entry) => (isRecord(entry) ? entry : {}));
      const ids = checkParty(
        entries.map(({ who }) => who),
        state,
      );
      return entries.map(({ total }, i) => ({
        who: ids[i],
        total: checkNumber(m('core.aTotal'), total, -MOST_TOTAL, MOST_TOTAL),
      }));
    }
    case 'names':
      return checkList(label, value).map((name) => checkText(m('core.aName'), name, LIMITS.name));
    case 'choice': {
      const values = param.choices.map((choice) => choice.value);
      if (values.includes(value as string)) return value;
      return refuse('bad_argument', m('core.mustBe', { label, list: listed(values, 'or') }));
    }
    case 'flag':
      return typeof value === 'boolean' ? value : refuse('bad_argument', m('core.trueOrFalse', { label }));
    case 'number':
      return checkNumber(label, value, param.min, param.max);
    case 'days':
      return checkNumber(label, value, 1, LIMITS.days);
    case 'rounds':
      return checkNumber(label, value, 1, MOST_ROUNDS);
    case 'count':
      return readCount(String(value)) ?? refuse('bad_argument', m('counters.badCount'));
    case 'duration':
      if (typeof value === 'number' && value >= LIMITS.shortestMs && value <= LIMITS.longestMs)
        return Math.round(value);
      return refuse('over_limit', m('core.timeOutOfRange', { label }));
    case 'text':
      return checkText(label, value, param.max);
    case 'login':
      return checkLogin(value);
    case 'dice':
      return param.worded
        ? checkText(label, value, LIMITS.line)
        : parseNotation(checkText(label, value, LIMITS.line)).text;
    case 'bonus':
      return textOfBonus(parseBonus(checkText(label, value, LIMITS.note)));
    case 'thrown':
      if (!Array.isArray(value) || value.length === 0 || value.length > LIMITS.dice)
        refuse('over_limit', m('dice.limitDiceUp', { most: LIMITS.dice }));
      return value.map((die) => ({
        sides: checkNumber(label, die?.sides, 1, LIMITS.sides),
        ...(die.dropped === true && { dropped: true }),
      }));
    case 'changes':
      return isRecord(value) ? value : refuse('bad_argument', m('core.objectFieldsValues', { label }));
    case 'rows':
      return checkTable(value);
  }
}

function checkPoints(label: Text, value: unknown): string {
  const text = typeof value === 'string' ? parseAmount(checkText(label, value, LIMITS.note)).text : value;
  return /[dw]/.test(String(text)) && typeof text === 'string'
    ? text
    : String(checkNumber(label, typeof text === 'string' ? Number(text) : text, 1, LIMITS.count));
}

function checkList(label: Text, value: unknown, foes?: string): unknown[] {
  if (!Array.isArray(value) || value.length === 0) refuse('bad_argument', m('core.needsLeastOne', { label }));
  if (value.length > LIMITS.party + (foes ? LIMITS.foes : 0))
    refuse('over_limit', m('core.partyLimit', { most: LIMITS.party }));
  return value;
}

function checkParty(ids: unknown[], state: GameState, foes?: 'too' | 'only'): string[] {
  const named = [...(foes === 'only' ? [] : state.party), ...(foes ? state.foes : [])];
  return ids.map((id, i) => {
    const character = named.find((one) => one.id === id);
    if (!character) refuse('unknown_name', m('core.characterNotParty'));
    if (ids.indexOf(id) < i) refuse('bad_argument', m('core.namedTwice', { name: character.name }));
    return character.id;
  });
}

export function loginKey(typed: string): string {
  return fold(typed).replace(/^@/, '');
}

function checkLogin(value: unknown): string {
  const login = loginKey(checkText(m('core.aChatName'), value, 60));
  if (!/^[\p{L}\p{M}\p{N}_.-]+$/u.test(login)) {
    refuse('bad_argument', m('core.notChatName', { typed: quoted(login) }));
  }
  return login;
}
