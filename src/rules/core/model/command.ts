import { m, type Text } from '../../../messages/text.ts';
import type { TableFace } from './dice.ts';
import type { Character, CharacterId, GameState, RuleTypes } from './state.ts';

export interface Command {
  verb: string;
  args: Record<string, unknown>;
  /** G4: table dice, in the order that Peril would draw them. */
  rolled?: TableFace[];
}

/** Who is speaking, as far as the rules care. */
export interface Actor {
  name: Text;
  gm: boolean;
  plays: CharacterId[];
  /** It reports what happened somewhere else. */
  tool?: true;
}

/** Whoever is in some state, such as dying. */
export interface Whoever<K extends RuleTypes = RuleTypes> {
  /** What follows "whoever". */
  words: Text;
  is(character: Character<K>, state: GameState<K>): boolean;
}

export interface DeckButton<K extends RuleTypes = RuleTypes> {
  /** Stored in the button's key, so it never changes. */
  id: string;
  label: Text;
  verb: string;
  args?: Command['args'];
  whoever?: Whoever<K>;
  /** The verb takes a list of characters. */
  listed?: true;
}

export const DYING: Whoever = { words: m('core.isDying'), is: ({ status }) => status === 'dying' };

/** Something that viewers can spend channel points on. */
export interface Reward {
  id: string;
  title: Text;
  /** What the GM is asked. */
  label(name: string): Text;
  command(who: CharacterId): { verb: string; args: Record<string, unknown> };
}

/** The reward that makes a rule set's own roll, whose verb is given. */
export function perilReward(verb: string): Reward {
  return {
    id: 'peril',
    title: m('core.sendCharacterPeril'),
    label: (name) => m('core.sendToPeril', { name }),
    command: (who) => ({ verb, args: { who: [who] } }),
  };
}
