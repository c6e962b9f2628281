import { hashOf } from '../../src/protocol/proof.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import type { KeyValueTable } from './tables.ts';
import { readState } from './upgrade.ts';

/** `shared` gives, for each option that is not in `options`, the id of its value. */
type Packed = GameState & { shared?: Record<string, string> };

/** Packs a game's states for storage. An option as big as an injury table is stored once, however many states hold it. */
export class States {
  readonly #ids: WeakMap<object, string> = new WeakMap();
  /** A wake unpacks every stored state, so this holds every value that is still needed. */
  readonly #values: Map<string, object> = new Map();

  constructor(
    private readonly table: KeyValueTable<string, object>,
    private readonly ifRolledBack: (step: () => void) => void,
  ) {}

  pack(state: GameState): Packed {
    const options = Object.entries(state.options);
    const big = options.filter(([, value]) => typeof value === 'object' && value !== null);
    if (big.length === 0) return state;
    return {
      ...state,
      options: Object.fromEntries(options.filter((option) => !big.includes(option))),
      shared: Object.fromEntries(big.map(([name, value]) => [name, this.#idOf(value)])),
    };
  }

  unpack({ shared = {}, ...state }: Packed): GameState {
    const big = Object.entries(shared).map(([name, id]) => [name, this.#valueOf(id)]);
    return readState({ ...state, options: { ...state.options, ...Object.fromEntries(big) } });
  }

  #idOf(value: object): string {
    const known = this.#ids.get(value);
    if (known) return known;
    const id = hashOf(JSON.stringify(value));
    this.table.keepOnly([...this.#values.keys()]);
    this.table.put(id, value);
    this.#remember(id, value);
    this.ifRolledBack(() => this.#ids.delete(value));
    return id;
  }

  #valueOf(id: string): object {
    const value = this.#values.get(id) ?? this.table.get(id);
    if (!value) throw new Error(`The stream has no shared value ${id}`);
    this.#remember(id, value);
    return value;
  }

  #remember(id: string, value: object): void {
    this.#ids.set(value, id);
    this.#values.set(id, value);
  }
}
