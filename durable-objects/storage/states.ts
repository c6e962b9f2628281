import { hashOf } from '../../src/protocol/proof.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import { type Codec, KeyValueTable } from './tables.ts';
import type { Transactions } from './transactions.ts';
import { readState } from './upgrade.ts';

/** `shared` gives, for each option that is not in `options`, the id of its value. */
type Packed = GameState & { shared?: Record<string, string> };

/** Gives a copy of a record with the state that it holds replaced. */
type Replacer<Holder> = (holder: Holder, by: (state: GameState) => GameState) => Holder;

/** Stands in a record's JSON where its state's will go. */
const SLOT = { $state: 0 };
const FORGET_UNUSED = `DELETE FROM shared WHERE NOT EXISTS (SELECT 1 FROM (
  SELECT json FROM undo_points UNION ALL SELECT json FROM timeline UNION ALL SELECT json FROM documents WHERE name = 'snapshot'
) AS holder WHERE instr(holder.json, json_quote(shared.id)))`;

/**
 * Stores the game's states. The snapshot, an undo point and a cue hold the same one, which is turned into JSON once.
 * An option as big as an injury table is stored once too, however many states hold it.
 */
export class States {
  readonly #shared: KeyValueTable<string, object>;
  readonly #values: Map<string, object> = new Map();
  /** The JSON of each state, and the id of each big option, that is known to be stored. */
  #stored: WeakMap<object, string> = new WeakMap();

  constructor(
    private readonly sql: SqlStorage,
    private readonly transactions: Pick<Transactions, 'ifRolledBack'>,
  ) {
    this.#shared = new KeyValueTable(sql, 'shared', 'id');
  }

  codecFor<Holder>(replace: Replacer<Holder>): Codec<Holder> {
    return {
      parse: (json) => replace(JSON.parse(json), (state) => this.#unpack(state)),
      stringify: (holder) => {
        let json = '';
        const emptied = replace(holder, (state) => {
          json = this.#stored.get(state) ?? JSON.stringify(this.#pack(state));
          this.#stored.set(state, json);
          return SLOT as unknown as GameState;
        });
        return JSON.stringify(emptied).replace(JSON.stringify(SLOT), () => json);
      },
    };
  }

  #pack(state: GameState): Packed {
    const options = Object.entries(state.options);
    const big = options.filter(([, value]) => typeof value === 'object' && value !== null);
    if (big.length === 0) return state;
    if (big.some(([, value]) => !this.#stored.has(value))) this.#share(big.map(([, value]) => value));
    const shared = Object.fromEntries(big.map(([name, value]) => [name, this.#stored.get(value) ?? '']));
    return { ...state, options: Object.fromEntries(options.filter((option) => !big.includes(option))), shared };
  }

  #share(values: object[]): void {
    this.sql.exec(FORGET_UNUSED);
    this.#forget();
    this.transactions.ifRolledBack(() => this.#forget());
    for (const value of values) {
      const id = hashOf(JSON.stringify(value));
      this.#shared.put(id, value);
      this.#stored.set(value, id);
    }
  }

  #forget(): void {
    this.#stored = new WeakMap();
    this.#values.clear();
  }

  #unpack({ shared = {}, ...state }: Packed): GameState {
    const big = Object.entries(shared).map(([name, id]) => {
      const value = this.#values.get(id) ?? this.#shared.get(id);
      if (!value) throw new Error(`The stream has no shared value ${id}`);
      this.#values.set(id, value);
      this.#stored.set(value, id);
      return [name, value];
    });
    return readState({ ...state, options: { ...state.options, ...Object.fromEntries(big) } });
  }
}
