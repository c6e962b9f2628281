// What the rules hand to a screen. Pages draw these shapes and know no rule set.

import type { Text } from '../../../messages/text.ts';
import type { Counter } from './counters.ts';
import type { CoinFace } from './dice.ts';
import type { Param } from './params.ts';
import type { CharacterId } from './state.ts';

export const ICONS = [
  'arm',
  'book',
  'bone',
  'candle',
  'chat',
  'check',
  'cross',
  'crown',
  'dagger',
  'die',
  'eye',
  'head',
  'heal',
  'heart',
  'hourglass',
  'leg',
  'mask',
  'moon',
  'muscle',
  'pain',
  'pause',
  'play',
  'pulse',
  'raven',
  'reroll',
  'scales',
  'scar',
  'shield',
  'skull',
  'sprint',
  'star',
  'sun',
  'swords',
  'undo',
  'wolf',
  'wound',
] as const;
export type Icon = (typeof ICONS)[number];

export const TONES = ['plain', 'good', 'hurt', 'deadly', 'gold'] as const;
export type Tone = (typeof TONES)[number];

/** An icon and a word: colour alone never carries a state. */
export interface Badge {
  icon: Icon;
  label: Text;
  tone: Tone;
  /** For a crowded party strip. */
  short?: Text;
  /** For a sentence, where no icon stands beside it. */
  spoken?: Text;
  detail?: Text | undefined;
  /** Where room is short, the gravest are the ones shown. An injury's is its days of rest. */
  gravity?: number;
}

/** Something that the whole table is told. */
export interface Notice extends Badge {
  meter?: Meter;
}

/** Graver than any number of days. */
export const FOR_GOOD = 10_000;

export interface Meter {
  icon: Icon;
  label: Text;
  tone: Tone;
  value: number;
  max: number | null;
  /** With none, pips where there are few. */
  style?: Counter['style'];
  /** Where room is short, it goes with the badges. */
  minor?: boolean;
}

/** How much is left of something that drains, such as hit points. */
export interface Bar {
  label: Text;
  /** From 0 to 1. */
  share: number;
  /** What lies on top of that, by the same measure. */
  extra: number;
  low: boolean;
  /** Left out where the numbers are hidden. */
  count?: { value: number; max: number; extra: number };
}

export interface Score {
  label: Text;
  value: Text;
}

/** One row of the table that a die is thrown against. */
export interface Outcome extends Badge {
  faces: string;
}

export interface ShownDie {
  sides: number;
  face: number;
  dropped?: true;
  /** Its three faces are −1, 0 and +1. */
  fate?: true;
  /** Already on the table: it is shown, not thrown again. */
  held?: true;
  /** How many throws came before its own: a die that explodes or is rolled again brings on another. */
  wave?: number;
  /** The faces that would kill. */
  deadly?: number[];
  /** What the game calls it, and its colour, where it must be told from another. */
  label?: Text | undefined;
  colour?: string | undefined;
}

export type BodyPart = 'head' | 'face' | 'spine' | 'torso' | 'arms' | 'right-arm' | 'left-arm' | 'leg';

export interface Throw {
  name: Text;
  /** Whose card changes once this throw is revealed. */
  character?: CharacterId;
  dice: ShownDie[];
  total?: number;
  /** N8: its low faces are the good ones. */
  under?: true;
  /** The outcome that came up, by its place in the moment's outcomes. */
  outcome?: number;
  /** The outcomes that are deadly to this character. */
  deadly?: number[];
  verdict: Badge;
  place?: BodyPart;
  /** What the throw moves towards its limit: as it stood, and as the throw left it. */
  meters?: (Meter & { after: number })[];
  /** For a table too long to show: the rows that go by, of which the last but one comes up. */
  reel?: Outcome[];
}

/** A `secret` roll is thrown under a cup and has no dice. A `reveal` lifts the cups, one by one. */
export type Motif = 'roll' | 'reroll' | 'roll-off' | 'secret' | 'reveal';

export interface RollMoment {
  kind: 'roll';
  motif: Motif;
  title: Text;
  throws: Throw[];
  outcomes?: Outcome[];
  tableDice?: boolean;
  /** Its dice were rolled in another program. */
  elsewhere?: true;
  /** It only tries the overlay out, so it plays on anyone's card. */
  test?: true;
}

export interface CoinMoment {
  kind: 'coin';
  name: string;
  face: CoinFace;
  stakes: Record<CoinFace, Text>;
  /** How chat called it. */
  called?: Record<CoinFace, number>;
  character?: CharacterId;
  tableDice?: boolean;
}

export interface BannerMoment {
  kind: 'banner';
  /** The id of a big moment, which gives the next three. */
  motif: string;
  /** Either holds the stage for longer. A solemn one also shows the portrait, and may darken the picture. */
  weight?: 'tense' | 'solemn';
  effect?: 'sway' | 'feathers' | 'embers';
  sound?: 'omen' | 'brand' | 'requiem';
  name: Text;
  verdict: Badge;
  character?: CharacterId;
  /** A choice that is being put to the player. */
  choices?: Badge[];
  lines?: Badge[];
}

export type Moment = RollMoment | CoinMoment | BannerMoment;

/** A legal move, ready to send. `inputs` names the arguments that a form must ask for first. */
export interface Move {
  verb: string;
  label: Text;
  args?: Record<string, unknown>;
  inputs?: string[];
  /** Inputs that this move needs, although its verb can do without them. */
  required?: string[];
  /** Inputs that the form asks for in its own way, such as a choice where the verb would take any words. */
  choices?: Record<string, Param>;
  /** The characters that the form may offer. */
  among?: CharacterId[];
  icon?: Icon;
  tone?: Tone;
  hint?: Text;
  /** What would be lost. The page asks before it sends. */
  warning?: Text;
  /** Shown on the card itself rather than in its menu. */
  main?: boolean;
}

/** Something that waits for a decision. */
export interface Prompt extends Badge {
  /** The likeliest first: a small screen shows three. */
  moves: Move[];
  character?: CharacterId;
  /** The game clock's reading when the wait began. */
  since?: number;
  lines?: Text[];
}

/** A value with what a form needs to ask for it. */
export interface Input {
  key: string;
  param: Param;
  value?: unknown;
}

/** A question for chat. It decides nothing. */
export interface Poll {
  /** The same for as long as the question stands. */
  id: string;
  /** `advice` is on a choice that a player must make. A `call` is on a life: its first choice is that they live. */
  kind: 'advice' | 'call';
  character: CharacterId;
  name: string;
  /** `word` is what chat types, and `also` means the same. */
  choices: (Badge & { word: string; also?: string })[];
}

/** What a rule set adds to a character's card. */
export interface CardFace {
  /** Replaces the plain status, as "Crisis" does. */
  state?: Badge;
  /** A few quiet words under the name, such as a level. */
  caption?: Text;
  /** The numbers that a player would look up. */
  scores?: Score[];
  badges?: Badge[];
  meters?: Meter[];
  bar?: Bar | undefined;
  /** How they are, in a line of chat, where "unhurt" might be untrue. */
  summary?: Text | undefined;
  /** Classes for the card. Peril draws `gilded` and `alarmed`, and a show's own CSS may use any. */
  styles?: string[];
  /** More fields for the API's card. */
  published?: Record<string, unknown>;
}
