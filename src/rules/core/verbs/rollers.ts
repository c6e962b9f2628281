import { m, namesOf, type Text } from '../../../messages/text.ts';
import type { Badge } from '../model/display.ts';
import { refuseIf } from '../model/refusal.ts';
import type { Turn } from '../model/rule-set.ts';
import {
  type Character,
  type CharacterId,
  type Creature,
  type GameState,
  present,
  type RuleTypes,
} from '../model/state.ts';

/** Those named, in that order: one who cannot roll refuses the line. `all` passes over them instead. */
export function rollersOf<K extends RuleTypes>(turn: Turn<K>, who: CharacterId[] | 'all'): Character<K>[] {
  const whyNot = (character: Character<K>): Text | null => turn.rules.roll.whyNot(character, turn.state);
  const rollers =
    who === 'all' ? present(turn.state).filter((one) => !whyNot(one)) : who.map((id) => turn.character(id));
  for (const roller of rollers) refuseIf(whyNot(roller));
  refuseIf(rollers.length === 0 && m('core.nobodyPartyRoll'));
  return rollers;
}

/** G1: a foe, or a character who is not dead. */
export function creatureOf(turn: Turn, id: CharacterId): Creature {
  return turn.state.foes.find((foe) => foe.id === id) ?? turn.living(id);
}

/** The roll that the GM called for has been made. */
export function answerCall<K extends RuleTypes>(turn: Turn<K>, { id, asked }: Character<K>): void {
  if (asked) turn.emit({ type: 'asked', who: id, asked: false });
}

export function callFor<K extends RuleTypes>(turn: Turn<K>, rollers: Character<K>[]): void {
  const owing = rollers.filter(({ asked }) => asked);
  refuseIf(owing.length > 0 && m('core.rollStillOwed', { names: namesOf(owing) }));
  for (const { id } of rollers) turn.emit({ type: 'asked', who: id, asked: true });
  turn.say(m('core.rollCalledFor', { names: namesOf(rollers) }));
}

/** Those named, or with no names the party without the dead and those sitting out. */
export function namedOrParty<K extends RuleTypes>(
  state: GameState<K>,
  who: CharacterId[] | 'all' | undefined,
): Character<K>[] {
  return Array.isArray(who) ? state.party.filter(({ id }) => who.includes(id)) : present(state);
}

/** A rest or the like, for some or all of the party. */
export function showRespite<K extends RuleTypes>(turn: Turn<K>, characters: Character<K>[], verdict: Badge): void {
  turn.showBanner('refresh', { name: characters.length > 2 ? m('core.theParty') : namesOf(characters) }, verdict);
}
