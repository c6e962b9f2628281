import type { InjuryTable } from '../dice/injury-table.ts';
import type { Turn } from '../engine/turn.ts';
import type { DeckButton } from '../views/buttons.ts';
import type { Badge, Bar, Meter, Move, Poll, Prompt, RareMoment, RollMoment, Score, Throw } from './display.ts';
import type { GameEvent } from './events.ts';
import type { Args, Param, Params } from './params.ts';
import type { Character, CharacterId, GameState, RuleTypes } from './state.ts';

/** Who is speaking, as far as the rules care. */
export interface Actor {
  name: string;
  gm: boolean;
  plays: CharacterId[];
}

/** C5: the campaign's tables. They are no part of the game, so undo and a change of rule set leave them alone. */
export interface Library {
  titles: readonly { id: string; title: string }[];
  table(id: string): InjuryTable | undefined;
}

/** The id of the table that a rule set holds as an option of its own. */
export const OWN_TABLE = 'own';

export interface Verb<K extends RuleTypes = RuleTypes, P extends Params = Params> {
  /** Its name in the HTTP API. */
  name: string;
  /** The words that start it in chat. The default is its name; `''` is a line of bare names; `[]` keeps it out of chat. */
  words?: string[];
  /** An example line, shown by `help` and when a line cannot be read. */
  example: string;
  /**
   * Who may use it besides the GM: `player` is the player of the `who` argument; `called` is that player once the GM
   * has called for the roll; `party` is any player.
   */
  open?: 'player' | 'called' | 'party';
  /** It is the GM's alone, unless this option is on. */
  openWith?: string;
  /** A player may give table dice for it. */
  takesOwnDice?: true;
  /** Undo passes over it, as it does a pause. */
  outsideUndo?: true;
  params: P;
  decide(turn: Turn<K>, args: Args<P>): void;
}

/** Gives a rule set a `verb()` that infers each verb's argument types. */
export function verbsFor<K extends RuleTypes>(): <P extends Params>(verb: Verb<K, P>) => Verb<K> {
  return (verb) => verb as unknown as Verb<K>;
}

/** Who may use it besides the GM, as the table's options stand. */
export function openOf({ open, openWith }: Verb, { options }: GameState): Verb['open'] {
  return !openWith || (options as Record<string, unknown>)[openWith] ? open : undefined;
}

export interface Option<T> {
  param: Param<T>;
  initial: T;
  /** The word after `set` that changes it from chat. */
  word?: string;
}

/** G7: one thing about a character that the GM can correct. */
export interface Field<K extends RuleTypes = RuleTypes> {
  key: string;
  param: Param;
  value: unknown;
  /** Only the GM may be told its value. */
  secret?: boolean;
  /** Writes a checked value into a copy of the character. */
  write(character: Character<K>, value: never): void;
}

export function field<K extends RuleTypes, T>(
  key: string,
  param: Param<T>,
  value: T,
  write: (character: Character<K>, value: T) => void,
): Field<K> {
  return { key, param, value, write };
}

/** Whom a card is for. `player` is that character's own. */
export type Reader = 'gm' | 'player' | 'anyone';

/** What a rule set adds to a character's card. */
export interface CardFace {
  /** Replaces the plain status, as "Crisis" does. */
  state?: Badge;
  /** A few quiet words under the name, such as a level. */
  caption?: string;
  /** The numbers that a player would look up. */
  scores?: Score[];
  badges: Badge[];
  meters: Meter[];
  bar?: Bar | undefined;
  /** How they are, in a line of chat, where "unhurt" might be untrue. */
  summary?: string | undefined;
  /** Fields for the published view, such as `injuries`. */
  facts: Record<string, unknown>;
}

/** A line of a character's history. A correction takes it back if it denies a fact that the line began, and nothing ended. */
export interface Tale {
  /** With none, it is not told. */
  kind?: 'injury' | 'healing' | 'note' | 'save';
  begins?: string | undefined;
  /** It ends every fact that starts with one of these. */
  ends?: string[];
}

/** Something that viewers can spend channel points on. */
export interface Reward {
  id: string;
  title: string;
  /** What the GM is asked. */
  label(name: string): string;
  command(who: CharacterId): { verb: string; args: Record<string, unknown> };
}

/** The reward that makes a rule set's own roll, whose verb is given. */
export function perilReward(verb: string): Reward {
  return {
    id: 'peril',
    title: 'Send a character to peril',
    label: (name) => `Send ${name} to peril?`,
    command: (who) => ({ verb, args: { who: [who] } }),
  };
}

export interface RuleSet<K extends RuleTypes = RuleTypes> {
  id: string;
  name: string;
  blurb: string;
  options: { [Key in keyof K['options']]: Option<K['options'][Key]> };
  /** The verb whose word is `''` is the rule set's roll: it takes `who`, and a called player's bare `!peril` makes it. */
  verbs: Verb<K>[];
  /** The moments that only some games have, and this one does. Set-up offers no sound or trigger for the others. */
  moments: readonly RareMoment[];
  /** Field keys to ask for when a character is added. */
  askOnAdd?: string[];
  /** Those of them that the rules turn on, which chat is reminded to set. */
  neededOnAdd?: string[];
  newSheet(): K['sheet'];
  /**
   * Reshapes a sheet that an earlier release stored, and must leave a current one as it is. A field that is merely new
   * needs nothing here: it is filled from `newSheet`.
   */
  upgradeSheet?(stored: unknown): Partial<K['sheet']>;
  newScene(): K['scene'];
  /** Changes a draft of the table for one event. It sees party events too, after they have been applied. */
  apply(state: GameState<K>, event: GameEvent<K>): void;
  /** A character's countdown has reached zero. It must end or replace that countdown. */
  timeUp(turn: Turn<K>, character: Character<K>): void;
  /** Its sheets' own injuries are a table's rows, so it takes them by its `injured` event. */
  holdsWounds?: true;
  /** C5: a table's row has left them dying. */
  fall(turn: Turn<K>, character: Character<K>): void;
  /** Runs after every change, for what follows from the table as it now stands. */
  afterwards?(turn: Turn<K>): void;
  /** Lets go of what should not wait a week. */
  episodeEnded?(turn: Turn<K>): void;
  /** Makes a corrected copy of a character agree with itself. */
  tidyCorrection?(character: Character<K>): void;
  /** How long a countdown lasts when a correction gives a character this status. */
  countdownFor(state: GameState<K>, status: 'dying' | 'resting'): number | null;
  whyNotRoll(character: Character<K>, state: GameState<K>): string | null;
  /** The rule set's roll, for somebody who is not in the party. */
  rollForFun(state: GameState<K>, roll: (sides: number) => number): Omit<Throw, 'name'>;
  /** That roll's title and the rows that it is thrown against, for a demonstration. */
  stakes(state: GameState<K>): Pick<RollMoment, 'title' | 'outcomes'>;
  /** Dice have been thrown that only the GM may know yet. Until that ends, the public's dice chain stands still. */
  hidesDice?(state: GameState<K>): boolean;
  /** A table that the GM can add to the library with a tap. */
  starterTable?: InjuryTable;
  fields(character: Character<K>, now: number, state: GameState<K>): Field<K>[];
  card(character: Character<K>, state: GameState<K>, reader: Reader): CardFace;
  /** What the whole party should see beside the cards. */
  notices?(state: GameState<K>): Badge[];
  /** `gm` chooses the wording; moves that an actor may not make are left out afterwards. */
  prompts(state: GameState<K>, gm: boolean, titles: Library['titles']): Prompt[];
  moves(character: Character<K>, state: GameState<K>, gm: boolean): Move[];
  tableMoves(state: GameState<K>): Move[];
  /** What chat can vote on now, the most pressing first, and every word that a vote can use. */
  polls?(state: GameState<K>): Poll[];
  pollWords?: readonly string[];
  /** What one of its events adds to a character's history. It is also asked of other rule sets' events. */
  taleOf?(event: K['event']): Tale | undefined;
  /** Which of the facts that its tales begin are true of a sheet. It is also asked of other rule sets' sheets. */
  factsOf?(sheet: Partial<K['sheet']>): string[];
  rewards?: Reward[];
  buttons: DeckButton<K>[];
}

/** The words that start a verb, such as `set dying`. */
export interface Phrase {
  verb: Verb;
  phrase: string;
  length: number;
}

/** Every rule set, and the verbs that they share. */
export interface Rulebook {
  ruleSets: readonly RuleSet[];
  rulesOf(state: GameState): RuleSet;
  verbsOf(state: GameState): readonly Verb[];
  /** The words of the rule set in play: those that start a command, with their verbs, and those that mean something inside one. */
  wordsAt(table: Pick<GameState, 'ruleset'>): {
    commands: ReadonlyMap<string, Phrase[]>;
    keywords: ReadonlySet<string>;
  };
  /** Words that start a command in any rule set, so that one from another can be explained. */
  commandWords: ReadonlySet<string>;
}
