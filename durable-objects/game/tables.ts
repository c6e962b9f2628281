// C5: the campaign's library of tables. A command reads only their titles, and the one that it rolls on.

import { type Locale, render } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import { hashOf } from '../../src/protocol/proof.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import type { TableView } from '../../src/protocol/wire.ts';
import { LIMITS } from '../../src/rules/core/model/limits.ts';
import { optionOf, ownOptionOf } from '../../src/rules/core/model/options.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import { type InjuryTable, type Library, OWN_TABLE, type Row } from '../../src/rules/core/model/table.ts';
import { nameKey } from '../../src/rules/core/model/text.ts';
import { titled } from '../../src/rules/core/verbs/table-rolls.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import { randomHex } from '../platform/random.ts';
import type { Document } from '../storage/document.ts';
import type { Store } from '../storage/store.ts';

const views = new WeakMap<InjuryTable, TableView>();

function viewOf(id: string, table: InjuryTable, locale: Locale): TableView {
  const { title, dice } = table;
  const view = views.get(table) ?? {
    id,
    title,
    dice,
    revision: hashOf(JSON.stringify(table)).slice(0, 12),
  };
  views.set(table, view);
  return { ...view, id, title: title || render(m('server.injuries'), locale) };
}

export function ownTableOf(state: GameState): InjuryTable | undefined {
  return optionOf(state, ownOptionOf(rulesOf(state)) ?? '') as InjuryTable | undefined;
}

/** While the rules hold their own table it is read from the game, and it is the library's first. */
export class Tables implements Library {
  readonly #stored: Document<TableView[]>;

  constructor(
    private readonly store: Pick<Store, 'documents' | 'read' | 'write' | 'erase' | 'transaction' | 'settings'>,
    private readonly state: () => GameState,
  ) {
    this.#stored = store.documents.tables;
  }

  get titles(): TableView[] {
    const own = ownTableOf(this.state());
    const stored = this.#stored.value;
    return own
      ? [viewOf(OWN_TABLE, own, this.store.settings.value), ...stored.filter(({ id }) => id !== OWN_TABLE)]
      : stored;
  }

  get all(): (InjuryTable & { id: string })[] {
    return this.titles.map(({ id }) => ({ id, ...this.require(id) }));
  }

  table(id: string): InjuryTable | undefined {
    return (id === OWN_TABLE && ownTableOf(this.state())) || this.store.read(`table ${id}`);
  }

  require(id: string): InjuryTable {
    const table = this.table(id);
    if (!table) throw new Problem(404, 'not_found', m('server.noSuchTable'));
    return table;
  }

  add(table: InjuryTable): string {
    if (this.titles.length >= LIMITS.tables)
      throw new Problem(400, 'over_limit', m('server.limitTablesCampaign', { most: LIMITS.tables }));
    const id = randomHex(6);
    this.checkTitle(id, table);
    this.put(id, table);
    return id;
  }

  /** Chat names a table by its title. */
  checkTitle(id: string, table: InjuryTable): void {
    const { title } = viewOf(id, table, this.store.settings.value);
    if (this.titles.some((other) => other.id !== id && nameKey(other.title) === nameKey(title)))
      throw new Problem(400, 'bad_request', m('server.alreadyTableCalled', { title }));
  }

  /** C7: the other tables whose rows lead to this one. */
  leadingTo(id: string): (InjuryTable & { id: string })[] {
    return this.all.filter((other) => other.id !== id && other.rows.some((row) => this.#leads(row, id)));
  }

  /** The table with its rows that lead to `id` naming it by its new `title`. */
  relinked(table: InjuryTable, id: string, title: string): InjuryTable {
    return { ...table, rows: table.rows.map((row) => (this.#leads(row, id) ? { ...row, next: title } : row)) };
  }

  put(id: string, table: InjuryTable): void {
    const all = this.#stored.value;
    const view = viewOf(id, table, this.store.settings.value);
    const added = id === OWN_TABLE ? [view, ...all] : [...all, view];
    this.store.transaction(() => {
      this.store.write(`table ${id}`, table);
      this.#stored.set(all.some((one) => one.id === id) ? all.map((one) => (one.id === id ? view : one)) : added);
    });
  }

  remove(id: string): void {
    this.store.transaction(() => {
      this.store.erase(`table ${id}`);
      this.#stored.set(this.#stored.value.filter((one) => one.id !== id));
    });
  }

  #leads({ next }: Row, id: string): boolean {
    const [found, another] = next ? titled(this, next) : [];
    return found?.id === id && !another;
  }

  /** A change of rule set, or the undoing of one, must not lose the table that the rules held. */
  keepOwn(before: GameState, after: GameState): void {
    const own = before.ruleset === after.ruleset ? undefined : ownTableOf(before);
    if (own) this.put(OWN_TABLE, own);
  }
}
