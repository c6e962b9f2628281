// What a stream keeps by name, each in one row of the table `documents`.

import type { Pins } from '../../src/chat/roles.ts';
import type { Text } from '../../src/messages/text.ts';
import type { Boon, Gap } from '../../src/protocol/gifts.ts';
import type { Leader } from '../../src/protocol/history.ts';
import type {
  Answer,
  Appearance,
  Art,
  HeardLine,
  Milestone,
  SourceHealth,
  TableView,
  WebhookView,
} from '../../src/protocol/wire.ts';
import type { Command } from '../../src/rules/core/model/command.ts';
import type { Poll } from '../../src/rules/core/model/display.ts';
import type { InjuryTable } from '../../src/rules/core/model/table.ts';
import type { Tokens } from '../../src/twitch/session.ts';
import { NO_COUNT } from '../platform/day-count.ts';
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
  sources: Record<string, Omit<SourceHealth, 'detail' | 'label'> & { detail: Text }>;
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
  /** The public application that they signed in to by a code. With none, it was the server's own. */
  clientId?: string;
  /** Null once Twitch has signed Peril out. */
  tokens: Tokens | null;
  /** They gave the permission for stream markers, which an earlier release did not ask for. */
  mayMark?: boolean;
  /** The types of event that Twitch was last known to be posting. */
  posted?: string[];
  checkedAt: number;
  checkAt: number;
}

/** A sign-in that waits for its code to be entered at Twitch. */
export interface CodeSignIn {
  clientId: string;
  deviceCode: string;
  code: string;
  url: string;
  everyMs: number;
  pollAt: number;
  until: number;
}

/** A viewer's redemption of channel points. */
export interface Claim {
  id: string;
  rewardId: string;
  viewer: string;
}

/** Channel points, as Twitch has them. */
export interface StoredRewards {
  offered: Record<string, { twitchId: string; title: string; cost: number; on: boolean; asksName?: boolean }>;
  /** Only from storage formats 1 to 3, until a wake has made gifts of them. */
  waiting?: (Claim & { command: Command })[];
  /** Decided here, and not yet acknowledged by Twitch. */
  owed: (Omit<Claim, 'viewer'> & { refund: boolean })[];
}

export interface StoredBoon extends Boon {
  /** Towards a goal. */
  raised: number;
}

export interface Identity {
  id: string;
  /** Chat has no request to take an address from, so links use the one that the GM last opened. */
  origin: string;
  createdAt: number;
}

/** The small documents, as a new stream has them. A wake reads them all in one query. */
export const SMALL = {
  health: { sources: {}, lines: [], savedAt: 0 } as StoredHealth,
  crowd: { votes: {}, rolledAt: [] } as StoredCrowd,
  /** The name of each viewer with a call that is still open. */
  callers: {} as Record<string, string>,
  /** The latest, and the entries at whose release they must be looked at again. */
  closedPolls: { polls: [] as ClosedPoll[], due: [] as number[] },
  leaders: [] as Leader[],
  /** The episodes, and the facts, have been made from the log. */
  indexed: false,
  factsFiled: false,
  tables: [] as TableView[],
  webhooks: [] as Webhook[],
  deliveries: [] as QueuedEvent[],
  outbox: { replies: [], notes: [], sent: [], quietUntil: 0 } as StoredOutbox,
  playerPace: {} as Record<string, number>,
  backup: { dueAt: null as number | null, takenAt: null as number | null, failed: false },
  warnedAt: 0,
  lastBeat: { at: 0, overlaid: false },
  trialUntil: 0,
  freeDay: { count: NO_COUNT, unreported: 0 },
  twitch: null as TwitchSignIn | null,
  signIn: null as { hash: string; origin: string; until: number } | null,
  codeSignIn: null as CodeSignIn | null,
  /** As the GM last gave it. */
  twitchClientId: '',
  rewards: { offered: {}, owed: [] } as StoredRewards,
  boons: [] as StoredBoon[],
  /** The ids of the gifts that need only their turn. */
  giftLine: [] as string[],
  /** When Peril was last known to be hearing gifts, during this episode. */
  hearing: { at: null as number | null, gaps: [] as Gap[] },
  /** Until it has an id, the stream does not exist. */
  identity: { id: '', origin: '', createdAt: 0 } as Identity,
  /** As stored, with any that this version does not know. */
  settings: {} as unknown,
  pins: {} as Pins,
  grantors: {} as Record<string, string>,
  milestones: [] as Milestone[],
  /** By character. Here, and in the art, a picture is given by its id. */
  likenesses: {} as Record<string, { [Part in keyof Appearance]?: NonNullable<Appearance[Part]> }>,
  art: {} as Art,
  /** The id of each uploaded sound. */
  sounds: {} as Record<string, string>,
};

export type Documents = typeof SMALL;

/** Those that are read only when they are needed. */
export interface LargeDocuments {
  [part: `scores ${number}`]: Scores;
  /** Those who were right and those who were wrong, in case it is taken back. */
  [poll: `called ${string}`]: [string[], string[]];
  [table: `table ${string}`]: InjuryTable;
  /** A `data:` URL. */
  [file: `sound ${string}`]: string;
}
