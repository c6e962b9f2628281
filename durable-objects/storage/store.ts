import type { RollRecord } from '../../src/protocol/proof.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import { copy, type UndoPoint } from '../../src/rules/core/model/game.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import { Document } from './document.ts';
import { type Documents, type LargeDocuments, SMALL } from './documents.ts';
import { FactTable } from './fact-table.ts';
import { GiftTable } from './gift-table.ts';
import type {
  Cue,
  Episode,
  Receipt,
  Snapshot,
  StoredEntry,
  StoredKey,
  StoredTally,
  StoredUndoPoint,
} from './records.ts';
import { States } from './states.ts';
import { AppendOnlyLog, KeyValueTable } from './tables.ts';
import { Transactions } from './transactions.ts';
import { laidOver, SETTINGS } from './upgrade.ts';

type Replace = (state: GameState) => GameState;

function withTable<Holder extends { table: GameState }>(holder: Holder, by: Replace): Holder {
  return { ...holder, table: by(holder.table) };
}

function withGame<Holder extends Pick<Snapshot, 'game'>>(holder: Holder, by: Replace): Holder {
  return { ...holder, game: withTable(holder.game, by) };
}

function withBefore(cue: Cue, by: Replace): Cue {
  return cue.hold ? { ...cue, hold: { ...cue.hold, before: withGame(cue.hold.before, by) } } : cue;
}

/** Everything that one stream keeps. */
export class Store extends Transactions {
  readonly log: AppendOnlyLog<StoredEntry>;
  readonly rolls: AppendOnlyLog<RollRecord>;
  /** For each entry that was undone, the entry that undid it. */
  readonly undone: KeyValueTable<number, number>;
  readonly episodes: KeyValueTable<number, Episode>;
  readonly facts: FactTable;
  readonly gifts: GiftTable;
  readonly tallies: KeyValueTable<number, StoredTally>;
  readonly undoPoints: KeyValueTable<number, StoredUndoPoint>;
  readonly timeline: KeyValueTable<number, Cue>;
  readonly answers: KeyValueTable<string, Receipt>;
  readonly keys: KeyValueTable<string, StoredKey>;
  /** Pictures as `data:` URLs. */
  readonly portraits: KeyValueTable<string, string>;
  readonly #documents: KeyValueTable<string, unknown>;
  readonly #snapshot: KeyValueTable<'snapshot', Snapshot>;
  readonly documents: { readonly [Name in keyof Documents]: Document<Documents[Name]> };
  readonly settings: Document<Settings>;

  constructor(storage: DurableObjectStorage) {
    super(storage);
    const { sql } = storage;
    const states = new States(sql, this);
    this.log = new AppendOnlyLog(sql, 'log');
    this.rolls = new AppendOnlyLog(sql, 'rolls');
    this.undone = new KeyValueTable(sql, 'undone', 'n');
    this.episodes = new KeyValueTable(sql, 'episodes', 'number');
    this.facts = new FactTable(sql);
    this.gifts = new GiftTable(sql);
    this.tallies = new KeyValueTable(sql, 'tallies', 'n');
    this.undoPoints = new KeyValueTable(sql, 'undo_points', 'n', states.codecFor(withTable<StoredUndoPoint>));
    this.timeline = new KeyValueTable(sql, 'timeline', 'id', states.codecFor(withBefore));
    this.answers = new KeyValueTable(sql, 'answers', 'id');
    this.keys = new KeyValueTable(sql, 'keys', 'id');
    this.portraits = new KeyValueTable(sql, 'portraits', 'id');
    this.#documents = new KeyValueTable(sql, 'documents', 'name');
    this.#snapshot = new KeyValueTable(sql, 'documents', 'name', states.codecFor(withGame<Snapshot>));
    const stored = this.#documents.some(Object.keys(SMALL));
    const documentOf = ([name, fresh]: [string, unknown]) => [
      name,
      new Document(stored.get(name) ?? copy(fresh), (value) => this.#documents.put(name, value), this),
    ];
    this.documents = Object.fromEntries(Object.entries(SMALL).map(documentOf));
    const { settings } = this.documents;
    this.settings = new Document(
      SETTINGS.read(settings.value),
      (value) => settings.set(laidOver(settings.value, value)),
      this,
    );
  }

  get snapshot(): Snapshot {
    const snapshot = this.#snapshot.get('snapshot');
    if (!snapshot) throw new Error('The stream has no snapshot');
    return snapshot;
  }

  set snapshot(snapshot: Snapshot) {
    this.#snapshot.put('snapshot', snapshot);
  }

  /** Oldest first. Most wakes undo nothing, so each is read only when something in it is asked for. */
  get undoStack(): UndoPoint[] {
    return this.undoPoints.keys().map((n) => {
      const point = { n } as UndoPoint;
      const read = (): UndoPoint => (point.table ? point : Object.assign(point, this.undoPoints.get(n)));
      return new Proxy(point, { get: (_, field: keyof UndoPoint) => (field === 'n' ? n : read()[field]) });
    });
  }

  read<Name extends keyof LargeDocuments>(name: Name): LargeDocuments[Name] | undefined {
    return this.#documents.get(name) as LargeDocuments[Name] | undefined;
  }

  write<Name extends keyof LargeDocuments>(name: Name, value: LargeDocuments[Name]): void {
    this.#documents.put(name, value);
  }

  erase(name: keyof LargeDocuments): void {
    this.#documents.delete(name);
  }
}
