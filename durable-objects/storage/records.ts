// The shapes of what a stream stores.

import type { Pins, Rights } from '../../src/chat/roles.ts';
import type { Rendered } from '../../src/messages/render.ts';
import type { Text } from '../../src/messages/text.ts';
import type { Chain } from '../../src/protocol/proof.ts';
import type { Position } from '../../src/protocol/views.ts';
import type {
  Answer,
  Command,
  Faces,
  HeardLine,
  InjuryTable,
  KeyRole,
  Leader,
  Look,
  Luck,
  Milestone,
  Poll,
  SourceHealth,
  Staged,
  TableView,
  Turn,
  WebhookView,
} from '../../src/protocol/wire.ts';
import type { Highlight } from '../../src/released/api.ts';
import type { Fact, Plight } from '../../src/rules/core/model/facts.ts';
import type { Entry, Game, UndoPoint } from '../../src/rules/core/model/game.ts';
import type { Tokens } from '../../src/twitch/session.ts';
import type { DayCount } from '../platform/day-count.ts';

export const ENTRY_VERSION = 2;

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
  /** What was last on stage, for a replay, and the entry that put it there. */
  staged?: Staged[] | undefined;
  stagedBy?: number | undefined;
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

export interface ChatReply {
  text: string;
  /** The earliest time to say it. */
  at: number;
  /** The message that it answers. */
  parent?: string | undefined;
  /** The log entry that it tells of. Each is told once. */
  entry?: number | undefined;
  /** An answer to a viewer, which is dropped rather than kept waiting. */
  minor?: boolean;
  /** How often the same words have been said lately. */
  repeats?: number;
  tries?: number;
}

export interface StoredOutbox {
  replies: ChatReply[];
  notes: { to: string; answer: Answer; at: number }[];
  /** What the chat's rate limit still counts. */
  sent: { at: number; text: string }[];
  quietUntil: number;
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

/** A command's answer, and what to say in its place while it would spoil a roll. */
export interface Receipt {
  answer: Answer;
  teaser?: string | undefined;
  /** It was given while a spoiler was held, and could give that away. */
  hushed?: boolean | undefined;
  /** It was given before the overlay had shown all that came before it. */
  early?: boolean | undefined;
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

/** A poll that has closed. It is counted at its release, as the audience can vote until then. */
export interface ClosedPoll {
  n: number;
  at: number;
  ballot: string;
  poll: Poll;
  /** For a call. */
  lived?: boolean | undefined;
  /** Undefined until its release, and then whether its points are on the board. */
  counted?: boolean;
}

/** By a short hash of the account: the name, the right calls and all the calls. */
export type Scores = Record<string, [string, number, number]>;

export interface Webhook extends Pick<WebhookView, 'id' | 'kind'> {
  health: { ok: boolean; detail: Text; at: number } | null;
  url: string;
  secret: string;
  /** The GM key that made it. */
  by: string;
  /** Its address is gone, and it gets nothing until a test works. */
  stopped?: boolean;
  lost?: number;
}

/** Something that happened, as other tools are told of it. */
export interface OutboundEvent {
  id: string;
  type: string;
  text: string;
  /** When it happened, in ISO form. An earlier release did not note it. */
  timestamp?: string;
  character?: string;
  characterId?: string;
  /** On the end of an episode that had nothing in it. */
  kept?: false;
}

export interface QueuedEvent {
  /** A webhook's id, or `twitch`. */
  to: string;
  happening: OutboundEvent;
  entry: number;
  /** The earliest time for its next try. */
  at: number;
  tries: number;
}

export interface StoredHealth {
  sources: Record<string, Omit<SourceHealth, 'detail'> & { detail: Text }>;
  /** The key that each bot last called with. */
  botKeys?: Record<string, string>;
  lines: HeardLine[];
  savedAt: number;
}

/** By poll and then by word, a short hash of each voter's account. */
export type StoredVotes = Record<string, Record<string, string[]>>;

export interface StoredCrowd {
  votes: StoredVotes;
  /** By a short hash of the account, when each viewer whose dice are cooling last rolled. Oldest first. */
  rolledAt: [string, number][];
}

export interface TwitchSignIn {
  userId: string;
  login: string;
  /** The address that Twitch posts to. */
  origin: string;
  /** Null once Twitch has signed Peril out. */
  tokens: Tokens | null;
  /** They gave the permission for stream markers, which an earlier release did not ask for. */
  mayMark?: boolean;
  checkedAt: number;
  checkAt: number;
}

/** A viewer's redemption of channel points. */
export interface Claim {
  id: string;
  rewardId: string;
  viewer: string;
}

export interface StoredRewards {
  offered: Record<string, { twitchId: string; title: string; cost: number; on: boolean }>;
  waiting: (Claim & { label: Text; command: Command })[];
  /** Decided here, and not yet acknowledged by Twitch. */
  owed: (Claim & { refund: boolean })[];
}

export interface Identity {
  id: string;
  /** Chat has no request to take an address from, so links use the one that the GM last opened. */
  origin: string;
  createdAt: number;
}

export interface Documents {
  health: StoredHealth;
  crowd: StoredCrowd;
  /** The name of each viewer with a call that is still open. */
  callers: Record<string, string>;
  /** The latest, and the entries at whose release they must be looked at again. */
  closedPolls: { polls: ClosedPoll[]; due: number[] };
  leaders: Leader[];
  [part: `scores ${number}`]: Scores;
  /** Those who were right and those who were wrong, in case it is taken back. */
  [poll: `called ${string}`]: [string[], string[]];
  /** The episodes, and the facts, have been made from the log. */
  indexed: true;
  factsFiled: true;
  tables: TableView[];
  [table: `table ${string}`]: InjuryTable;
  webhooks: Webhook[];
  deliveries: QueuedEvent[];
  outbox: StoredOutbox;
  playerPace: Record<string, number>;
  backup: { dueAt: number | null; takenAt: number | null; failed: boolean };
  warnedAt: number;
  lastBeat: { at: number; overlaid: boolean };
  trialUntil: number;
  freeDay: { count: DayCount; unreported: number };
  twitch: TwitchSignIn | null;
  signIn: { hash: string; origin: string; until: number } | null;
  rewards: StoredRewards;
  identity: Identity;
  /** With any that this version does not know. */
  settings: unknown;
  pins: Pins;
  grantors: Record<string, string>;
  milestones: Milestone[];
  /** By character. `portrait` is the id of a stored picture. */
  likenesses: Record<string, { colour?: string; portrait?: string; shortName?: string }>;
  /** The id of each uploaded sound. */
  sounds: Record<string, string>;
  /** A `data:` URL. */
  [file: `sound ${string}`]: string;
}
