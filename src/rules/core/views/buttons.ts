// Commands for a Stream Deck, whose buttons cannot be told a name in the middle of a game.
import type { Command, DeckButton } from '../model/command.ts';
import { type Refusal, refusal } from '../model/refusal.ts';
import type { GameState } from '../model/state.ts';
import { namesOf } from '../model/words.ts';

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
