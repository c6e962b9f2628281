// Commands for a Stream Deck, whose buttons cannot be told a name in the middle of a game.
import type { Command } from '../engine/decide.ts';
import { type Refusal, refusal } from '../model/refusal.ts';
import type { Character, GameState, RuleTypes } from '../model/state.ts';
import { namesOf } from '../model/words.ts';

/** Whoever is in some state, such as dying. */
export interface Whoever<K extends RuleTypes = RuleTypes> {
  /** What follows "whoever". */
  words: string;
  is(character: Character<K>): boolean;
}

export interface DeckButton<K extends RuleTypes = RuleTypes> {
  /** Stored in the button's key, so it never changes. */
  id: string;
  label: string;
  verb: string;
  args?: Command['args'];
  whoever?: Whoever<K>;
  /** The verb takes a list of characters. */
  listed?: true;
}

export const DYING: Whoever = { words: 'is dying', is: ({ status }) => status === 'dying' };

export function labelOf({ label, whoever }: DeckButton): string {
  return whoever ? `${label}: whoever ${whoever.words}` : label;
}

export function commandOf({ verb, args = {}, whoever, listed }: DeckButton, state: GameState): Command | Refusal {
  if (!whoever) return { verb, args };
  const found = state.party.filter(whoever.is);
  const [only, another] = found;
  if (!only) return refusal('not_now', `Nobody ${whoever.words}, so that button did nothing.`);
  if (another) return refusal('ambiguous_name', `That could be ${namesOf(found, 'or')}, so that button did nothing.`);
  return { verb, args: { ...args, who: listed ? [only.id] : only.id } };
}
