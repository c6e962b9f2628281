import type { Pins, Rights } from '../../src/chat/roles.ts';
import type { Chain, RollRecord } from '../../src/protocol/proof.ts';
import type { Shows } from '../../src/protocol/recap.ts';
import type { Answer, Faces, KeyRole, Look, Milestone, Staged } from '../../src/protocol/wire.ts';
import type { Entry, Game, Highlight, UndoPoint } from '../../src/rules/core/game.ts';
import type { StoredHealth } from '../chat/health.ts';
import type { TwitchAccount } from '../chat/twitch/account.ts';
import type { StoredRewards } from '../chat/twitch/rewards.ts';
import type { StoredVotes } from '../chat/votes.ts';
import { AppendOnlyLog, KeyValueTable } from './tables.ts';

export const ENTRY_VERSION = 1;

export interface StoredEntry extends Entry {
  /** The version of its events. */
  v: number;
  tableDice: boolean;
  roll: number | null;
}

export interface Snapshot {
  game: Omit<Game, 'undo'>;
  chain: Chain;
  faces: Faces;
  shows: Shows;
  /** When the latest command was obeyed. */
  commandedAt: number;
  /** What was last on stage, for a replay. */
  staged?: Staged[];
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
  channel?: string;
}

/** An answer, and what to say in its place while it would spoil a roll. */
export interface Receipt {
  answer: Answer;
  teaser?: string;
}

export interface StoredHighlights {
  n: number;
  at: number;
  highlights: Highlight[];
}

export interface Documents {
  health: StoredHealth;
  votes: StoredVotes;
  trialUntil: number;
  twitch: TwitchAccount | null;
  signIn: { hash: string; origin: string; until: number } | null;
  rewards: StoredRewards;
  identity: { id: string; origin: string; createdAt: number };
  snapshot: Snapshot;
  settings: unknown;
  pins: Pins;
  milestones: Milestone[];
  /** By character. `portrait` is the id of a stored picture. */
  likenesses: Record<string, { colour?: string; portrait?: string }>;
}

/** Everything that one stream keeps. */
export class Store {
  readonly log: AppendOnlyLog<StoredEntry>;
  readonly rolls: AppendOnlyLog<RollRecord>;
  /** For each entry that was undone, the entry that undid it. */
  readonly undone: KeyValueTable<number, number>;
  readonly deaths: KeyValueTable<number, StoredHighlights>;
  readonly highlights: KeyValueTable<number, StoredHighlights>;
  readonly undoPoints: KeyValueTable<number, UndoPoint>;
  readonly answers: KeyValueTable<string, Receipt>;
  readonly keys: KeyValueTable<string, StoredKey>;
  /** Pictures as `data:` URLs. */
  readonly portraits: KeyValueTable<string, string>;
  readonly #documents: KeyValueTable<string, unknown>;

  constructor(private readonly storage: DurableObjectStorage) {
    const { sql } = storage;
    this.log = new AppendOnlyLog(sql, 'log');
    this.rolls = new AppendOnlyLog(sql, 'rolls');
    this.undone = new KeyValueTable(sql, 'undone', 'n');
    this.deaths = new KeyValueTable(sql, 'deaths', 'n');
    this.highlights = new KeyValueTable(sql, 'highlights', 'n');
    this.undoPoints = new KeyValueTable(sql, 'undo_points', 'n');
    this.answers = new KeyValueTable(sql, 'answers', 'id');
    this.keys = new KeyValueTable(sql, 'keys', 'id');
    this.portraits = new KeyValueTable(sql, 'portraits', 'id');
    this.#documents = new KeyValueTable(sql, 'documents', 'name');
  }

  read<Name extends keyof Documents>(name: Name): Documents[Name] | undefined {
    return this.#documents.get(name) as Documents[Name] | undefined;
  }

  /** For what every stream has from its creation. */
  require<Name extends keyof Documents>(name: Name): Documents[Name] {
    const document = this.read(name);
    if (document === undefined) throw new Error(`The stream has no ${name}`);
    return document;
  }

  write<Name extends keyof Documents>(name: Name, value: Documents[Name]): void {
    this.#documents.put(name, value);
  }

  transaction<T>(work: () => T): T {
    return this.storage.transactionSync(work);
  }
}
