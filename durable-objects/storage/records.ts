// The rows of a stream’s tables: the game, its timeline, its keys and its history.

import type { Rights } from '../../src/chat/roles.ts';
import type { Rendered } from '../../src/messages/render.ts';
import type { Text } from '../../src/messages/text.ts';
import type { Chain } from '../../src/protocol/proof.ts';
import type { Position } from '../../src/protocol/views.ts';
import type { Answer, Faces, KeyRole, Look, Luck, Staged, Turn } from '../../src/protocol/wire.ts';
import type { Highlight } from '../../src/released/api.ts';
import type { Moment } from '../../src/rules/core/model/display.ts';
import type { Fact, Plight } from '../../src/rules/core/model/facts.ts';
import type { Entry, Game, UndoPoint } from '../../src/rules/core/model/game.ts';

export const ENTRY_VERSION = 2;

/** A moment as it is kept, to be played again in whatever language the campaign then has. */
export type Seeded = Moment & { seed: number };

/** `by`, `label`, `text` and `whisper` are as they were said. An entry from before format 4 has no messages or facts. */
export interface StoredEntry
  extends Omit<Rendered<Entry>, 'said' | 'events' | 'facts' | 'revisions'>,
    Pick<Entry, 'events'>,
    Partial<Pick<Entry, 'facts' | 'revisions'>> {
  highlights: Highlight[];
  text: string;
  messages?: Pick<Entry, 'by' | 'said' | 'whisper'>;
  /** The version of its events. */
  v: number;
  tableDice: boolean;
  roll: number | null;
  /** What the stage played for it. */
  staged?: Seeded[];
}

export interface Snapshot {
  game: Omit<Game, 'undo'>;
  chain: Chain;
  faces: Faces;
  /** The public end of the chain, while a roll after it is secret. */
  beforeSecrets?: Pick<Position, 'chain' | 'faces'> | undefined;
  /** As format 2 left them. */
  shows?: Shows;
  /** When the latest command was obeyed. */
  commandedAt: number;
  /** The entry that last took the stage, for a replay. Until format 4 its moments were kept here too. */
  stagedBy?: number | undefined;
  staged?: Staged[] | undefined;
  polls?: Polls;
  /** Why Peril itself paused the clock. */
  pausedBecause?: Text | undefined;
}

/** A change that took the stage notes what it took it from, which a replay shows once the change is undone. */
export type StoredUndoPoint = UndoPoint & { upstaged?: Pick<Snapshot, 'staged' | 'stagedBy'> };

export interface Polls {
  open: Position['polls'];
  /** Those that undo could open again, and until when one that undo closed can be asked again. */
  closed: { id: string; openedBy: number; closedBy: number; until?: number }[];
}

/** One row of the timeline. */
export interface Cue extends Turn {
  /** None for a change that has nothing to play, or no overlay to play it. */
  moments: Staged[];
  /** Set for a change to the game. */
  hold?: Hold;
  /** The one overlay's key that plays it. */
  only?: string | undefined;
  /** The character whose last minute it announces. */
  warns?: string;
  replay?: boolean;
  /** It is a roll that changes nothing, and gives way to whatever does. */
  ordinary?: true | undefined;
}

/** What keeps a change from the players until it shows, and from the audience until it is released. */
export interface Hold {
  entry: number;
  before: Position;
  /** From the cue's start until its last die lands. */
  landsMs: number;
  shownAt: number;
  releasedAt: number;
  shown: boolean;
  released: boolean;
  /** It changes the game by dice, or with a moment on stage. */
  spoiler: boolean;
  /** Its moments, where there was no overlay to play them. The watch page still does. */
  unplayed?: Staged[] | undefined;
  /** It changes the rule set, a name or a link, or is an undo. */
  recast: boolean;
}

export interface StoredKey {
  id: string;
  role: KeyRole;
  name: string;
  hash: string;
  /** Kept so that the GM can copy a link again. A GM key is never kept. */
  secret: string | null;
  createdAt: number;
  rights?: Rights;
  look?: Look;
  character?: string;
  command?: string;
  /** The one channel that a verified bot may call from. */
  channel?: string | undefined;
}

export type KeyDetails = Omit<StoredKey, 'id' | 'hash' | 'secret' | 'createdAt'>;

/** How an answer stood to the changes that were still on their way when it was given. */
export interface Lead {
  /** The overlay had yet to show some. */
  unshown: boolean;
  /** It could give away dice that the audience had yet to see. */
  spoils: boolean;
}

/** A command's answer, and what to say in its place while it would spoil a roll. */
export interface Receipt extends Partial<Lead> {
  answer: Answer;
  teaser?: string | undefined;
}

/** An episode as format 2 and the export keep it. Only the last and the current one were kept. */
export interface Show {
  /** Its first log entry. */
  first: number;
  startedAt: number;
  /** How many rolls the chain held before it. */
  rollsBefore: number;
}

export interface Ending {
  final: number;
  endedAt: number;
  /** The public end of the chain, and its true one, which is later while any dice are secret. */
  rolls: number;
  head: string;
  thrown?: number;
  /** How each character stood at the end. */
  party: string[];
}

export interface Shows {
  current?: Show;
  last?: Show & Ending;
}

export interface Episode extends Show {
  number: number;
  title: string;
  /** `cast` has the id for each line of `party`. */
  ending?: (Ending & { cast: string[]; messages?: Text[] }) | undefined;
  /** Each correction that bears on a line of that party, and what to say in its place, if anything. */
  doubts?: { who: string; name: string; by: number; line: string; message?: Text }[] | undefined;
  /** The GM's own lines for its "last time" card. */
  lastTime?: string[] | undefined;
  /** For each of those that was one of Peril's own, whom it is about. Peril keeps such a line true. */
  lastTimeOf?: string[] | undefined;
}

/** Each list is of later entries, any of which may since have been undone. */
export interface StoredFact extends Fact {
  withdrawnBy?: number[];
  /** For a death. */
  returnedBy?: number[];
}

/** What one entry adds to one character's history, and all that their facts so far come to. */
export interface FactRow {
  who: string;
  n: number;
  at: number;
  /** The latest episode to have begun, or 0. */
  episode: number;
  facts: StoredFact[];
  name: string;
  luck: Luck;
  /** For each plight that they are in, the entries that began it. */
  plights: Record<Plight, number[]>;
  /** The latest of each, which may be over. */
  death?: Pick<Fact, 'name' | 'said'> & { at: number };
  leftAt?: number;
}

/** How chat voted on the polls that an entry closed. */
export interface StoredTally {
  n: number;
  at: number;
  lines: string[];
  messages?: Text[];
}

/** One stored log entry, with the game on either side of it. */
export interface Change {
  entry: StoredEntry;
  before: Position;
  after: Position;
  moments: Staged[];
}
