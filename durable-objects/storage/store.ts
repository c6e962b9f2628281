import type { RollRecord } from '../../src/protocol/proof.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import type { Documents } from './documents.ts';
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

/** A value that others may read, and that is always the latest. */
export interface Current<Value> {
  readonly value: Value;
}

/** A stored value that is also kept in memory. */
export interface Document<Value> extends Current<Value> {
  set(value: Value): void;
}

function withState<Holder extends Pick<Snapshot, 'game'>>(holder: Holder, by: (table: GameState) => GameState): Holder {
  return { ...holder, game: { ...holder.game, table: by(holder.game.table) } };
}

/** Everything that one stream keeps. */
export class Store {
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
  #rollBack: (() => void)[] | undefined;

  constructor(private readonly storage: DurableObjectStorage) {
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
  }

  get snapshot(): Snapshot {
    const snapshot = this.#snapshot.get('snapshot');
    if (!snapshot) throw new Error('The stream has no snapshot');
    return snapshot;
  }

  set snapshot(snapshot: Snapshot) {
    this.#snapshot.put('snapshot', snapshot);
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

  erase(name: keyof Documents): void {
    this.#documents.delete(name);
  }

  document<Name extends keyof Documents>(name: Name, initial?: Documents[Name]): Document<Documents[Name]> {
    const document = {
      value: initial === undefined ? this.require(name) : (this.read(name) ?? initial),
      set: (value: Documents[Name]): void => {
        const was = document.value;
        this.write(name, value);
        document.value = value;
        this.ifRolledBack(() => {
          document.value = was;
        });
      },
    };
    return document;
  }

  /** All of `work` is stored, or none of it. */
  transaction<T>(work: () => T): T {
    if (this.#rollBack) return work();
    const steps: (() => void)[] = [];
    this.#rollBack = steps;
    try {
      return this.storage.transactionSync(work);
    } catch (error) {
      for (const step of steps.reverse()) step();
      throw error;
    } finally {
      this.#rollBack = undefined;
    }
  }

  /** Puts memory back if the open transaction fails. */
  ifRolledBack(step: () => void): void {
    this.#rollBack?.push(step);
  }
}
