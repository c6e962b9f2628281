// Who may give a command.

import { m, type Text } from '../../../messages/text.ts';
import type { Actor, Command } from './command.ts';
import type { Verb } from './rule-set.ts';
import { type Character, findCharacter, type GameState } from './state.ts';
import { isRecord } from './values.ts';

/** Who may use it besides the GM, as the table's options stand. */
export function openOf({ open, openWith }: Verb, { options }: GameState): Verb['open'] {
  return !openWith || (options as Record<string, unknown>)[openWith] ? open : undefined;
}

export function whyForbidden(verb: Verb, args: Command['args'], actor: Actor, state: GameState): Text | null {
  return whyNotTheirs(verb, args, actor, state) ?? whyNotCalled(verb, args, actor, state);
}

function subjectsOf({ who }: Command['args'], state: GameState): (Character | undefined)[] {
  const ids = [who].flat().map((one) => (isRecord(one) ? one.who : one));
  return ids.map((id) => (typeof id === 'string' ? findCharacter(state, id) : undefined));
}

export function whyNotTheirs(verb: Verb, args: Command['args'], actor: Actor, state: GameState): Text | null {
  if (actor.gm) return null;
  if (!openOf(verb, state)) return m('core.onlyGm');
  if (verb.open === 'party') return actor.plays.length > 0 ? null : m('core.onlyGmPlayers');
  for (const character of subjectsOf(args, state)) {
    if (!character) return m('core.onlyGmForOthers');
    if (!actor.plays.includes(character.id)) return m('core.onlyGmOrPlayer', { name: character.name });
  }
  return null;
}

export function whyNotCalled(verb: Verb, args: Command['args'], actor: Actor, state: GameState): Text | null {
  const early = !actor.gm && verb.open === 'called' && subjectsOf(args, state).find((one) => !one?.asked);
  return early ? m('core.waitUntilGm', { name: early.name }) : null;
}
