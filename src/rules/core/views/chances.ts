// V5: how second chances are shown, and their buttons.

import { m } from '../../../messages/text.ts';
import type { Badge, Meter, Move, Prompt } from '../model/display.ts';
import { LIMITS } from '../model/limits.ts';
import type { Rules } from '../model/rule-set.ts';
import type { Character, GameState } from '../model/state.ts';

/** How many they hold and may hold, of the game's own token or else of core's. */
export function tokensOf(
  { secondChances, counters }: Rules,
  state: GameState,
  character: Character,
): { value: number; max: number } {
  const own = secondChances?.token && counters?.of(character, state).find(({ id }) => id === secondChances.token);
  return own
    ? { value: own.value, max: own.max ?? LIMITS.count }
    : { value: character.tokens ?? 0, max: LIMITS.tokens };
}

/** Core's own, which a game with a token of its own has no use for. */
export function takesTokens({ secondChances }: Rules): boolean {
  return !!secondChances && !secondChances.token;
}

export function tokenMeters({ tokens, status }: Character): Meter[] {
  if (!tokens || status === 'dead') return [];
  return [{ icon: 'reroll', tone: 'gold', label: m('chances.rerolls'), value: tokens, max: tokens }];
}

export const SPEND_IT: Badge = { icon: 'scales', tone: 'deadly', label: m('chances.spendIt') };

export const CHOICES: [Badge, Badge] = [
  { icon: 'reroll', tone: 'gold', label: m('chances.reroll'), detail: m('chances.spendsOne') },
  { icon: 'skull', tone: 'deadly', label: m('chances.accept'), detail: m('chances.rollStands') },
];

const REROLL: Move = { verb: 'reroll', label: CHOICES[0].label, hint: CHOICES[0].detail, icon: 'reroll', tone: 'gold' };

export function rerollMoves(rules: Rules, state: GameState, character: Character): Move[] {
  return character.chance && tokensOf(rules, state, character).value > 0 ? [{ ...REROLL, main: true }] : [];
}

export function grantMoves(rules: Rules, { tokens = 0 }: Character): Move[] {
  const open = takesTokens(rules) && tokens < LIMITS.tokens;
  return open ? [{ verb: 'grant', label: m('chances.grant'), icon: 'star' }] : [];
}

export function fateMoves({ name }: Character): Move[] {
  const { label, icon, tone } = CHOICES[1];
  return [REROLL, { verb: 'accept', label, icon, tone, warning: m('games.willDie', { name }) }];
}

/** The rule set's prompts, with the choice in place of any for someone whose fate waits. */
export function withChances(rules: Rules, state: GameState, prompts: Prompt[]): Prompt[] {
  const waiting = state.party.filter(({ chance }) => chance?.fate);
  const choices = waiting.map((one) => ({
    ...SPEND_IT,
    character: one.id,
    label: m('chances.prompt', { name: one.name }),
    detail: m('chances.spendOne'),
    moves: fateMoves(one),
  }));
  const others = prompts.flatMap((prompt) => {
    const one = state.party.find(({ id }) => id === prompt.character);
    if (!one) return prompt;
    return waiting.includes(one) ? [] : { ...prompt, moves: [...prompt.moves, ...rerollMoves(rules, state, one)] };
  });
  return [...choices, ...others];
}
