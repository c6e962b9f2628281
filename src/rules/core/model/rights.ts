// Who may give a command.

import type { Actor, Command } from './command.ts';
import type { Verb } from './rule-set.ts';
import type { Character, GameState } from './state.ts';
import { findCharacter } from './state.ts';

/** Who may use it besides the GM, as the table's options stand. */
export function openOf({ open, openWith }: Verb, { options }: GameState): Verb['open'] {
  return !openWith || (options as Record<string, unknown>)[openWith] ? open : undefined;
}

export function whyForbidden(verb: Verb, args: Command['args'], actor: Actor, state: GameState): string | null {
  return whyNotTheirs(verb, args, actor, state) ?? whyNotCalled(verb, args, actor, state);
}

function subjectsOf({ who }: Command['args'], state: GameState): (Character | undefined)[] {
  return [who].flat().map((id) => (typeof id === 'string' ? findCharacter(state, id) : undefined));
}

export function whyNotTheirs(verb: Verb, args: Command['args'], actor: Actor, state: GameState): string | null {
  if (actor.gm) return null;
  if (!openOf(verb, state)) return 'Only the GM can do that. Anyone can use status, help and roll.';
  if (verb.open === 'party') return actor.plays.length > 0 ? null : 'Only the GM and the players can do that.';
  for (const character of subjectsOf(args, state)) {
    if (!character) return 'Only the GM can do that for others. A player can act for their own character.';
    if (!actor.plays.includes(character.id)) return `Only the GM or ${character.name}’s player can do that.`;
  }
  return null;
}

export function whyNotCalled(verb: Verb, args: Command['args'], actor: Actor, state: GameState): string | null {
  const early = !actor.gm && verb.open === 'called' && subjectsOf(args, state).find((one) => !one?.asked);
  return early ? `Wait until the GM calls for ${early.name}’s roll.` : null;
}
