// What travels between the server and its pages.

import type { LanguageCode } from '../messages/languages/index.ts';
import type { OverlayWords } from '../messages/lines.ts';
import type { Rendered } from '../messages/render.ts';
import type { Show } from '../rules/core/model/events.ts';
import type { Entry } from '../rules/core/model/game.ts';
import type { CharacterId, PlayerLink } from '../rules/core/model/state.ts';
import type { Card as RulesCard } from '../rules/core/views/cards.ts';
import type { FoeCard as RulesFoeCard } from '../rules/core/views/foes.ts';
import type { Appearance, Art } from './appearance.ts';
import type { GiftsView } from './gifts.ts';
import type { EpisodeView, Fallen, Leader } from './history.ts';
import type { TriggerResult } from './presentation.ts';
import type { Badge, Die, DieWanted, Input, LegalMoves, Moment, Notice, Poll, Throw } from './rendered.ts';
import type { Look, Settings } from './settings.ts';

export type { AppearanceChanges } from './appearance.ts';
export type { Boon, Gap, GiftKind, GiftsView, GiftView } from './gifts.ts';
export type * from './history.ts';
export type * from './rendered.ts';
export type { Appearance, Art, LanguageCode, Look, OverlayWords, Settings };

/** Rises when an old page could no longer follow the server. A page that sees another number reloads itself. */
export const PROTOCOL = 1;
/** A browser cannot set a socket's headers, and a URL ends up in logs, so the key travels as a second subprotocol. */
export const SUBPROTOCOL = 'peril';
export const PING = 'ping';
export const PONG = 'pong';
/** Cloudflare may bill each ping as a request, and there can be thousands of watchers. */
export const PING_EVERY_MS = { keyed: 15_000, watcher: 600_000 };

export interface Answer {
  ok: boolean;
  reply: string;
  /** The reply without its advice on what to type, where that differs. */
  plain?: string;
  code?: string;
  needs?: DieWanted;
  /** For a fault in one field of the request. */
  field?: { path: string; fault: string };
}

export interface Card extends Rendered<RulesCard>, Appearance {
  /** What tells them from the rest of the party in a small space. */
  brief: string;
  /** How many badges were left out, in a long queue's views. */
  unlisted?: number;
}

export type FoeCard = Rendered<RulesFoeCard> & Pick<Appearance, 'colour' | 'portrait'>;

/** What anyone may know of a stream. */
export interface StateView {
  name: string;
  language: LanguageCode;
  seq: number;
  ruleset: string;
  paused: boolean;
  show: Show;
  party: Card[];
  foes: FoeCard[];
  notices: Notice[];
  counters: Card['counters'];
  /** It `waits` at an earlier roll while any dice are secret. */
  chain: { rolls: number; head: string; waits?: true };
}

/** How a page is to play the moments. */
export interface Presentation {
  look: Look;
  /** The address of each uploaded sound. */
  sounds: Record<string, string>;
  art: Art;
  words: OverlayWords;
}

export interface OverlayView extends StateView, Presentation {
  prefix: string;
  /** Until some source has brought a chat line, there is nobody to put a poll to. */
  hasChat: boolean;
  polls: PollView[];
}

/** For each choice, its count and what to type for it in the campaign's language. */
export type PollView = Poll & { votes: number[]; typed: string[] };

/** How often each face has come up on the dice that Peril rolled, by `d6`, `coin` and so on. */
export type Faces = Record<string, number[]>;

export interface WatchView extends StateView, Presentation {
  entries: number;
  recent: LogLine[];
  fallen: Fallen[];
  leaders: Leader[];
  faces: Faces;
}

export interface SourceHealth {
  name: string;
  /** Its name, in the campaign's language. */
  label: string;
  state: 'ok' | 'idle' | 'failed';
  detail: string;
  /** When it last brought a command. */
  heardAt: number | null;
}

export interface HeardLine extends Answer {
  at: number;
  source: string;
  name: string;
  /** Whom Peril took the speaker for. */
  role: 'gm' | 'player' | 'viewer';
  text: string;
}

export interface RewardView {
  id: string;
  title: string;
  cost: number;
  on: boolean;
}

export interface ChatView {
  sources: SourceHealth[];
  lines: HeardLine[];
  /** Null with no application to sign in to. */
  twitch: { login: string | null; signedIn: boolean; mayMark: boolean } | null;
  /** With no application of the server's own, it is by a code, to a public one. */
  signIn: { byRedirect: boolean; clientId: string; waiting: { code: string; url: string } | null };
  /** These two repeat some of `gifts`, for programs that answer channel points by the older routes. */
  rewards: RewardView[];
  redemptions: { id: string; viewer: string; label: string }[];
}

/** `revision` changes with each edit. */
export interface TableView {
  id: string;
  title: string;
  dice: string;
  revision: string;
}

export interface WebhookView {
  id: string;
  kind: 'discord' | 'json';
  /** Enough of its address to tell it by. */
  masked: string;
  health: { ok: boolean; detail: string; at: number } | null;
  waiting: number;
  /** How many messages were given up since the last test that worked. */
  lost: number;
}

export interface BackupView {
  /** This server saves one by itself when a show ends. */
  automatic: boolean;
  takenAt: number | null;
  failed: boolean;
}

export interface RuleSetView {
  id: string;
  name: string;
  blurb: string;
  /** It is data, so house rules can start from it. */
  editable: boolean;
}

/** A mark for how each character stands, by id, and one for the `scene`. A command may send any of them back. */
export type Seen = Record<string, string>;

/** A line of the log, with the dice that it threw. */
export interface Result extends LogLine {
  dice: Die[];
  /** The GM gave it, from a page. */
  own: boolean;
}

/** `command` is what its key is made with. */
export interface ReadyButton {
  command: string;
  label: string;
}

export interface GmView extends StateView {
  art: Art;
  buttons: ReadyButton[];
  /** The latest, newest first. */
  results: Result[];
  /** When the overlay will have shown all of this. */
  shownAt: number;
  seen: Seen;
  moves: LegalMoves;
  undo: { target: number; label: string } | null;
  /** How many entries the log holds. */
  entries: number;
  players: Record<CharacterId, PlayerLink>;
  options: Input[];
  /** What to ask for when a character is added. */
  newcomer: Input[];
  /** What can have a sound or a trigger. Only those `inPlay` can come up under these rules. */
  moments: { id: string; label: string; everyday: boolean; inPlay: boolean }[];
  /** The short forms that mean something under these rules. */
  shortForms: string[];
  /** What the switch for chat's advice is called, where the rules have such a choice. */
  advice: string | null;
  ruleSets: RuleSetView[];
  /** House rules have a name of their own. */
  rulesName: string;
  settings: Settings;
  keys: KeyView[];
  sounds: Presentation['sounds'];
  milestones: Milestone[];
  polls: PollView[];
  chat: ChatView;
  gifts: GiftsView;
  backup: BackupView;
  /** What the GM must know of the server itself. */
  warnings: string[];
  /** Why Peril itself has paused the clock, until it runs again. */
  pausedBecause: string | null;
  /** The last log entry of the latest show that has ended. */
  lastShow: number | null;
  /** The one that is on, or else the last. */
  episode: EpisodeView | null;
  leaders: Leader[];
  webhooks: WebhookView[];
  tables: TableView[];
  /** The title of the table that the rule set offers, if it does. */
  starterTable: string | null;
  /** On a computer that serves its local network, the address that a phone can reach. */
  lanAddress: string | null;
}

/** What a new stream has seen work at least once. */
export type Milestone = 'overlay' | 'chat' | 'test';

export interface PlayerView extends StateView, Presentation {
  character: CharacterId;
  moves: LegalMoves;
  /** Dice are still in the air, and the rest of this view is from before they were thrown. */
  rolling: boolean;
  /** The verbs that the table's options have opened to players. */
  opened: string[];
  /** What happened last. */
  latest: string;
}

export const OVERLAY_CUES = ['replay', 'demo', 'reload', 'sound', 'last-time'] as const;
export type OverlayCue = (typeof OVERLAY_CUES)[number];

export type KeyRole = 'gm' | 'overlay' | 'bot' | 'button' | 'player' | 'tool';

export interface KeyView {
  id: string;
  role: KeyRole;
  name: string;
  /** Null for a GM key, which is shown once and kept only as a hash. */
  key: string | null;
  /** How many pages hold it open now. */
  connected: number;
  /** The key that this view was built for. */
  own: boolean;
  /** Bots: the most that the bot's word is taken for. */
  rights?: 'gm' | 'player' | 'viewer';
  /** Overlays. */
  look?: Look;
  /** What came of an open overlay's latest trigger. */
  triggered?: TriggerResult | undefined;
  /** Players: whom they play. */
  character?: CharacterId;
  /** Buttons: what follows the prefix. */
  command?: string;
}

/** Something that makes a chatter a GM: their name, being a moderator, or owning the channel or the Twitch sign-in. */
export interface ChatGrant {
  kind: 'gm' | 'moderators' | 'channel' | 'twitch';
  name: string;
}

export interface LogLine extends Pick<Entry, 'n' | 'at' | 'cause'> {
  by: string;
  text: string;
  /** The text without its advice on what to type, where that differs. */
  plain?: string;
  undone: boolean;
  tableDice: boolean;
  /** Its record in the dice chain, if it threw dice. */
  roll: number | null;
  /** The overlay can play it again. */
  replayable?: true;
}

export interface LogPage {
  lines: LogLine[];
  /** Pass it as `before` for the next, older page. */
  older: number | null;
}

export interface Created {
  id: string;
  keys: { gm: string; overlay: string; bot: string };
  links: { gm: string; overlay: string; watch: string };
}

/** A moment with the seed that makes its throw the same in every copy of the overlay. */
export type Staged = Moment & { seed: number };

/** What each kind of page is shown. */
export interface Views {
  gm: GmView;
  overlay: OverlayView;
  player: PlayerView;
  watcher: WatchView;
}

export type Role = keyof Views;

/** A turn on the stage. Every overlay plays its moments one after another from `startsAt`, by the server's clock. */
export interface Turn {
  /** A turn with an id that is already waiting takes its place. */
  id: number;
  startsAt: number;
  /** 2 is twice as fast. */
  pace: number;
}

/** The whole timeline, in place of whatever an overlay had. */
export interface Stage {
  /** How things stand before its turns. */
  view: OverlayView;
  /** A turn that changes the game has the view that follows it. */
  turns: (Turn & { moments: Staged[]; view?: OverlayView })[];
}

/** What the server tells a page. `view` is the game as it now stands. A watcher's `moments` are those just released. */
export type News<View = Views[Role]> =
  | { type: 'view'; view: View; moments: Staged[]; turn?: Turn | undefined; stage?: Stage }
  /** All that is on stage or waiting, for a player's page that asked. */
  | { type: 'turns'; turns: Stage['turns'] }
  | OverlayNews;

export type OverlayNews =
  /** Plays moments that change nothing: a replay, a demonstration or a warning. */
  | { type: 'replay'; moments: Staged[]; turn: Turn }
  | { type: 'tally'; polls: PollView[] }
  | { type: 'reload' }
  | { type: 'sound' }
  /** Tries one of its triggers. */
  | { type: 'trigger'; index: number }
  /** An answer that chat could not be given. */
  | { type: 'note'; to: string; answer: Answer }
  | { type: 'fun'; roll: Throw; seed: number }
  /** Rolls for fun that came too fast to show one by one. */
  | { type: 'crowd'; count: number; commonest: Badge };

export type Message<View = Views[Role]> = { v: number; now: number } & News<View>;
