import type { RollRecord } from '../../src/protocol/proof.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import { copy } from '../../src/rules/core/model/game.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import { Document } from './document.ts';
import { type Documents, type LargeDocuments, SMALL } from './documents.ts';
import { FactTable } from './fact-table.ts';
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
import { AppendOnlyLog, type Codec, KeyValueTable } from './tables.ts';
import { Transactions } from './transactions.ts';
import { laidOver, SETTINGS } from './upgrade.ts';

function withState<Holder extends Pick<Snapshot, 'game'>>(holder: Holder, by: (table: GameState) => GameState): Holder {
  return { ...holder, game: { ...holder.game, table: by(holder.game.table) } };
}

/** Everything that one stream keeps. */
export class Store extends Transactions {
  readonly log: AppendOnlyLog<StoredEntry>;
  readonly rolls: AppendOnlyLog<RollRecord>;
  /** For each entry that was undone, the entry that undid it. */
  readonly undone: KeyValueTable<number, number>;
  readonly episodes: KeyValueTable<number, Episode>;
  readonly facts: FactTable;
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
    const states = new States(new KeyValueTable(sql, 'shared', 'id'), (step) => this.ifRolledBack(step));
    /** For a record that holds a state of the game. */
    const holding = <Value>(replace: (value: Value, by: (table: GameState) => GameState) => Value): Codec<Value> => ({
      pack: (value) => replace(value, (table) => states.pack(table)),
      unpack: (value) => replace(value, (table) => states.unpack(table)),
    });
    this.log = new AppendOnlyLog(sql, 'log');
    this.rolls = new AppendOnlyLog(sql, 'rolls');
    this.undone = new KeyValueTable(sql, 'undone', 'n');
    this.episodes = new KeyValueTable(sql, 'episodes', 'number');
    this.facts = new FactTable(sql);
    this.tallies = new KeyValueTable(sql, 'tallies', 'n');
    this.undoPoints = new KeyValueTable(
      sql,
      'undo_points',
      'n',
      holding<StoredUndoPoint>((point, by) => ({ ...point, table: by(point.table) })),
    );
    this.timeline = new KeyValueTable(
      sql,
      'timeline',
      'id',
      holding((cue, by) =>
        cue.hold ? { ...cue, hold: { ...cue.hold, before: withState(cue.hold.before, by) } } : cue,
      ),
    );
    this.answers = new KeyValueTable(sql, 'answers', 'id');
    this.keys = new KeyValueTable(sql, 'keys', 'id');
    this.portraits = new KeyValueTable(sql, 'portraits', 'id');
    this.#documents = new KeyValueTable(sql, 'documents', 'name');
    this.#snapshot = new KeyValueTable(sql, 'documents', 'name', holding(withState));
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
