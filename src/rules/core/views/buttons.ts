// Buttons that have to find their characters. A Stream Deck's cannot be told a name in the middle of a game.

import { m, namesOf, type Text } from '../../../messages/text.ts';
import type { Command, DeckButton } from '../model/command.ts';
import type { Move } from '../model/display.ts';
import { type Refusal, refusal } from '../model/refusal.ts';
import { type Character, type GameState, idsOf } from '../model/state.ts';

export function labelOf({ label, whoever }: DeckButton): Text {
  return whoever ? m('core.whoever', { label, words: whoever.words }) : label;
}

export function commandOf({ verb, args = {}, whoever, listed }: DeckButton, state: GameState): Command | Refusal {
  if (!whoever) return { verb, args };
  const found = state.party.filter((one) => whoever.is(one, state));
  const [only, another] = found;
  if (!only) return refusal('not_now', m('core.buttonFindsNobody', { words: whoever.words }));
  if (another) return refusal('ambiguous_name', m('core.buttonAmbiguous', { names: namesOf(found, 'or') }));
  return { verb, args: { ...args, who: listed ? [only.id] : only.id } };
}

/** A button that asks which of these characters it is for. With none to choose from, there is no button. */
export function forParty(characters: Character[], move: Move): Move[] {
  const among = idsOf(characters);
  return among.length > 0 ? [{ args: { who: 'all' }, inputs: ['who'], ...move, among }] : [];
}
