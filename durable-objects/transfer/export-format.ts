// The export file. docs/storage.md describes it, and every later Peril must open this version.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import stringify from 'safe-stable-stringify';
import { hashOf } from '../../src/protocol/proof.ts';
import type { InjuryTable, Milestone, Presentation } from '../../src/protocol/wire.ts';
import type { Documents, LargeDocuments, Scores, StoredVotes } from '../storage/documents.ts';
import type { Gift } from '../storage/gift-table.ts';
import type { Episode, KeyDetails, Shows, Snapshot, StoredTally } from '../storage/records.ts';

export const FORMAT = 'peril-stream';
export const VERSION = 1;

export const LISTS = ['undo', 'portraits', 'log', 'rolls'] as const;
export type Part = 'stream' | (typeof LISTS)[number];

/** The file's `stream`: everything that is not a list. */
export interface Summary
  extends Pick<Snapshot, 'game' | 'faces' | 'polls' | 'beforeSecrets'>,
    Pick<Documents, 'settings' | 'pins' | 'likenesses'> {
  exportedAt: number;
  chain: { length: number; head: string };
  milestones: Milestone[];
  shows: Shows;
  /** The library, without a table that the game holds. */
  tables?: { id: string; table: InjuryTable }[];
  episodes?: Episode[];
  boons?: Documents['boons'];
  art?: Documents['art'];
  /** Oldest first. */
  gifts?: Gift[];
  /** Chat's part: its open votes, how it has voted, and its leaderboard. */
  chat?: {
    votes: StoredVotes;
    callers: Documents['callers'];
    tallies: StoredTally[];
    scores: Scores;
    closed?: Documents['closedPolls'];
    called?: LargeDocuments[`called ${string}`][];
  };
  /** As `data:` URLs. */
  sounds?: Presentation['sounds'];
  /** Overlays, bots, buttons and players' pages, to be given new keys. */
  pages: KeyDetails[];
}

/** Notices damage. It does not depend on spacing or on the order of keys, so a file that a tool has rewritten still passes. */
export class Checksum {
  readonly #parts = new Map((['stream', ...LISTS] as Part[]).map((part) => [part, sha256.create()]));

  /** Gives the value as JSON. */
  add(part: Part, value: unknown): string {
    const json = stringify(value) ?? '';
    this.#parts.get(part)?.update(utf8ToBytes(`${json}\n`));
    return json;
  }

  finish(): string {
    return hashOf([...this.#parts.values()].map((hash) => bytesToHex(hash.digest())).join('\n'));
  }
}
