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

/** V1: where a boon's command takes a character. */
export const WHO = '{who}';

/** A boon that the GM can turn on with a tap. */
export interface ReadyBoon {
  id: string;
  title: Text;
  /** What would follow the prefix in chat. */
  command: string;
  /** It asks for approval, in these words. */
  ask?(name: string): Text;
}

/** For a rule set whose own roll anyone can be sent to. */
export const PERIL_BOON: ReadyBoon = {
  id: 'peril',
  title: m('core.sendCharacterPeril'),
  command: WHO,
  ask: (name) => m('core.sendToPeril', { name }),
};
