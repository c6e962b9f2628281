import type { Text } from '../../../messages/text.ts';
import type { Actor, Command, DeckButton, ReadyBoon } from './command.ts';
import type { GameCounter, Reader } from './counters.ts';
import type { CoinFace } from './dice.ts';
import type {
  Badge,
  CardFace,
  Moment,
  Motif,
  Move,
  Outcome,
  Poll,
  Prompt,
  RollMoment,
  ShownDie,
  Throw,
} from './display.ts';
import type { GameEvent } from './events.ts';
import type { FactKind } from './facts.ts';
import type { Field, Option } from './fields.ts';
import type { Game, Risk } from './game.ts';
import type { BigMoment } from './moments.ts';
import { type Args, character, type Params } from './params.ts';
import type { Character, CharacterId, Creature, GameState, Injury, Reroll, RuleTypes, Status } from './state.ts';
import type { InjuryTable, Library } from './table.ts';

export interface Verb<K extends RuleTypes = RuleTypes, P extends Params = Params> {
  /** Its name in the HTTP API. */
  name: string;
  /** The words that start it in chat. The default is its name; `''` is a line of bare names; `[]` keeps it out of chat. */
  words?: string[];
  /** An example line, shown when a line cannot be read. The default is its name. */
  example?: string;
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
  /** It says how things really stood, and is no event in the story. */
  corrects?: true;
  params: P;
  decide(turn: Turn<K>, args: Args<P>): void;
}

/** Gives a rule set a `verb()` that infers each verb's argument types. */
export function verbsFor<K extends RuleTypes>(): <P extends Params>(verb: Verb<K, P>) => Verb<K> {
  return (verb) => verb as unknown as Verb<K>;
}

/** A verb whose one argument is a character, who may be dead. */
export function verbOn<K extends RuleTypes>(
  name: string,
  decide: (turn: Turn<K>, character: Character<K>) => void,
): Verb<K> {
  const [example, params] = [`${name} Ana`, { who: character() }];
  return { name, example, params, decide: (turn, { who }) => decide(turn, turn.character(who as string)) };
}

/** The words that start a verb, such as `set dying`. */
export interface Phrase {
  verb: Verb;
  phrase: string;
  length: number;
}

/** One decision in the making. Each event is applied to a draft as it is emitted, so the next step sees it. */
export interface Turn<K extends RuleTypes = RuleTypes> {
  readonly draft: Game;
  readonly state: GameState<K>;
  readonly rules: Rules<K>;
  readonly book: Rulebook;
  readonly library: Library;
  readonly actor: Actor;
  readonly events: readonly GameEvent[];
  readonly sentences: readonly Text[];
  readonly risks: Risk[];
  /** The faces come from real dice. */
  readonly tableDice: boolean;
  /** The table uses real dice, and nobody is there to enter one: the clock must throw none. */
  readonly gmThrows: boolean;
  /** The game clock. A skip moves it from deadline to deadline. */
  now: number;
  /** A few words for the undo button; the first sentence serves if none is given. */
  label: Text | undefined;
  character(id: CharacterId): Character<K>;
  /** G1: the character, unless they are dead. */
  living(id: CharacterId): Character<K>;
  newId(): string;
  emit(event: GameEvent<K>): void;
  change(character: Character<K>, changes: Partial<K['sheet']>): void;
  changeScene(changes: Partial<K['scene']>): void;
  /** With a length, the status has a countdown. */
  become(character: Character<K>, status: Status, lengthMs?: number): void;
  say(sentence: Text): void;
  /** All that is said meanwhile is whispered, nothing is shown, and any dice are private. */
  privately(work: () => void): void;
  /** Does it privately if all of these are hidden foes. */
  about(creatures: readonly Creature[], work: () => void): void;
  /** Tells the GM alone. */
  whisper(sentence: Text): void;
  show(moment: Moment): void;
  showRoll(title: Text, throws: Throw[], outcomes?: Outcome[], motif?: Motif): void;
  /** For one character, or for whatever a name stands for. */
  showBanner(motif: string, about: { id?: CharacterId; name: Text }, verdict: Badge, choices?: Badge[]): void;
  /** Gives a character one of the rules' big moments, and says the same in the reply. */
  announce(motif: string, character: Character<K>, verdict: Badge, sentence: Text): void;
  /** Adds to a character's history. An `injury` is the one that the fact gave them. */
  record(kind: FactKind, character: Pick<Character, 'id' | 'name'>, sentence: Text, injury?: string): void;
  /** Records it, and says it. */
  tell(kind: FactKind, character: Character<K>, sentence: Text, injury?: string): void;
  /** V5: what is about to be rolled for them can be made again. Of several in one turn, the first stands for all. */
  stake(character: Character<K>, again: Reroll): void;
  /** History forgets what began these. */
  withdraw(character: Character<K>, plights: string[]): void;
  roll(sides: number, who: Text, fate?: true): number;
  /** A last die, which a player's own sheet knows nothing of. Peril rolls it if their table dice stop short of it. */
  rollLast(sides: number, who: Text): number;
  flip(who: Text): CoinFace;
}

/** How a game treats those at death's door. */
export interface Dying<K extends RuleTypes> {
  /** C5: a table's row has left them dying. */
  fall(turn: Turn<K>, character: Character<K>): void;
  /** Their countdown has reached zero. It must end or replace that countdown. */
  timeUp(turn: Turn<K>, character: Character<K>): void;
  /** G12: they have just been brought back. */
  revived?(turn: Turn<K>, character: Character<K>): void;
  /** How long a countdown lasts when a correction gives a character this status. */
  lengthOf(state: GameState<K>, status: 'dying' | 'resting'): number | null;
  /** What chat calls, if not "lives" and "dies". */
  calls?: Poll['choices'];
  moments?: BigMoment[];
}

/** What a rule set's own injuries mean. Core keeps them, and rests, heals and notes them with those from tables. */
export interface OwnInjuries<K extends RuleTypes> {
  /** As it stands in a sentence. */
  nameOf(injury: Injury): Text;
  /** It has just gone. */
  healed(turn: Turn<K>, character: Character<K>, injury: Injury): void;
  /** The verb `heal` does not take them away. */
  needCure?: true;
}

/** A character's numbers, as their own sheet has them. `counters` are by the rule set's names, and any that it lacks are passed over. */
export interface SheetNumbers {
  hp?: number | undefined;
  maxHp?: number | undefined;
  tempHp?: number | undefined;
  counters: Record<string, number>;
}

/** What hit points mean for a character. An amount is 0 if none was given. */
export interface HitPointRules<K extends RuleTypes> {
  /** What a blow can be, such as critical. */
  flags: Params;
  /** With `all`, those for whom it does not hold are passed over. */
  canBeHit(character: Character<K>): boolean;
  strike(turn: Turn<K>, character: Character<K>, amount: number, type: string, flags: Record<string, boolean>): void;
  heal(turn: Turn<K>, character: Character<K>, amount: number): void;
  follow(turn: Turn<K>, character: Character<K>, numbers: SheetNumbers): void;
}

/** V5, in a game that leaves `grant` and `reroll` to core. */
export interface SecondChances<K extends RuleTypes> {
  /** Makes one of its own rolls again. */
  rollAgain(turn: Turn<K>, character: Character<K>, roll: string, given: Reroll['given']): void;
  /** The id of a counter of its own that serves as the token. */
  token?: string | undefined;
  /** The sheet to go back to, where something of it must stay as it is `now`. */
  rewound?(before: K['sheet'], now: K['sheet']): K['sheet'];
}

export interface RuleSet<K extends RuleTypes = RuleTypes> {
  id: string;
  name: Text;
  blurb: Text;
  options: { [Key in keyof K['options']]: Option<K['options'][Key]> };
  /** The verb whose word is `''` is the rule set's roll: it takes `who`, and a called player's bare `!peril` makes it. */
  verbs: Verb<K>[];
  sheet: {
    fresh(): K['sheet'];
    card(character: Character<K>, state: Pick<GameState<K>, 'options'>, reader: Reader): CardFace;
    fields?(character: Character<K>, now: number, state: GameState<K>): Field<K>[];
    /** They bear a lasting mark, which a big moment of the rule set's told of. */
    isMarked?(sheet: K['sheet']): boolean;
    /** The fields to ask for when a character is added. Chat is reminded to set those that are `needed`. */
    onAdd?: { keys: readonly string[]; needed?: true };
  };
  roll: {
    whyNot(character: Character<K>, state: GameState<K>): Text | null;
    /** The same roll, for somebody who is not in the party. */
    forFun(state: GameState<K>, roll: (sides: number) => number): Omit<Throw, 'name'>;
    stakes(state: GameState<K>): Pick<RollMoment, 'title' | 'outcomes'>;
    /** The command that makes these dice, rolled elsewhere, the roll that they owe, if they can be. */
    fromOutside?(character: Character<K>, state: GameState<K>, dice: ShownDie[], total: number): Command | undefined;
  };
  dying: Dying<K>;
  /** `gm` chooses the wording; moves that an actor may not make are left out afterwards. */
  controls: {
    prompts(state: GameState<K>, gm: boolean, titles: Library['titles']): Prompt[];
    moves(character: Character<K>, state: GameState<K>, gm: boolean): Move[];
    tableMoves(state: GameState<K>): Move[];
    buttons: DeckButton<K>[];
    boons: ReadyBoon[];
  };

  /** What it was made from, if it is data. */
  definition?: object;
  /** Keeps its sheets and its scene in step with an event that has just been applied to the draft. */
  apply?(state: GameState<K>, event: GameEvent<K>): void;
  /** What follows from the state after any change, and what should not wait a week when an episode ends. */
  upkeep?: { afterChange(turn: Turn<K>): void; afterEpisode(turn: Turn<K>): void };
  /** Counters that the game itself keeps. Core shows them, and `counter` changes them, as it does the table's own. */
  counters?: {
    of(character: Character<K>, state: Pick<GameState<K>, 'options'>): GameCounter[];
    set(turn: Turn<K>, character: Character<K>, id: string, value: number, max?: number): void;
  };
  hitPoints?: HitPointRules<K>;
  secondChances?: SecondChances<K>;
  /** What its sheets keep through a change from another rule set. */
  inherit?(sheet: K['sheet'], old: unknown): void;
  /** State that belongs to no one character, and what the party is shown of it. */
  scene?: { fresh(): K['scene']; notices(state: GameState<K>): Badge[] };
  injuries?: OwnInjuries<K>;
  /** Choices on which chat can advise a player, the most pressing first, and every word that a vote can use. */
  advice?: { label: Text; words: readonly string[]; polls(state: GameState<K>): Poll[] };
  /** They have dice that only the GM may know yet. Until that ends, the public's dice chain stands still. */
  hidesDice?(character: Character<K>): boolean;
  /** Big moments of its own. */
  moments?: BigMoment[];
  /** A table that the GM can add to the library with a tap. */
  starterTable?: InjuryTable;
}

/** A rule set as a campaign plays it: with the verbs that all share, and its words worked out. */
export interface Rules<K extends RuleTypes = RuleTypes> extends RuleSet<K> {
  /** The words that start a command, with their verbs. */
  commands: ReadonlyMap<string, Phrase[]>;
  /** The words that mean something inside a command. */
  keywords: ReadonlySet<string>;
  pollWords: readonly string[];
  moments: BigMoment[];
  /** Words that start a command in any rule set, so that one from another can be explained. */
  anyCommands: ReadonlySet<string>;
}

/** What a decision needs, as one can change the rule set. */
export interface Rulebook {
  ruleSets: readonly Rules[];
  rulesOf(state: GameState): Rules;
  /** In the campaign's language, for what becomes the table's own to keep and to edit. */
  translated(word: string): string;
}
