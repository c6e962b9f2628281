import { DurableObject } from 'cloudflare:workers';
import { SetupGuesses } from './access/setup-guesses.ts';
import { counted, type DayCount, NO_COUNT } from './platform/day-count.ts';
import { KeyValueTable } from './storage/tables.ts';

/** A stream's name is kept here too, so that it can be named when its own storage cannot be read. */
export interface Listing {
  id: string;
  name: string;
  createdAt: number;
}

/** What this server's streams share, and their ids. The Worker asks here first, so that a made-up id never creates an object. */
export class DirectoryObject extends DurableObject {
  readonly #guesses: SetupGuesses = new SetupGuesses();

  async admitGuess(address: string, right: boolean, short: boolean): Promise<boolean> {
    return this.#guesses.admit(address, right, short, Date.now());
  }

  /** Adds to what the server has spent today. */
  async spend(requests: number): Promise<DayCount> {
    const count = counted(await this.today(), requests, Date.now());
    this.#counts.put('today', count);
    return count;
  }

  async today(): Promise<DayCount> {
    return counted(this.#counts.get('today') ?? NO_COUNT, 0, Date.now());
  }

  async setPaid(paid: boolean): Promise<DayCount> {
    const count = { ...(await this.today()), paid };
    this.#counts.put('today', count);
    return count;
  }

  /** A table of its own, as every key beside it is taken for a stream. */
  get #counts(): KeyValueTable<'today', DayCount> {
    const { sql } = this.ctx.storage;
    sql.exec('CREATE TABLE IF NOT EXISTS counts (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID');
    return new KeyValueTable(sql, 'counts', 'name');
  }

  /** Adds streams, or brings their names up to date. */
  async note(listings: Listing[]): Promise<void> {
    const { kv } = this.ctx.storage;
    for (const { id, name, createdAt } of listings)
      if (kv.get<Listing>(id)?.name !== name) kv.put(id, { name, createdAt });
  }

  async remove(id: string): Promise<void> {
    this.ctx.storage.kv.delete(id);
  }

  async has(id: string): Promise<boolean> {
    return this.ctx.storage.kv.get(id) !== undefined;
  }

  /** Newest first. Format 1 kept only the time. */
  async listings(): Promise<Listing[]> {
    return [...this.ctx.storage.kv.list<Omit<Listing, 'id'> | number>()]
      .map(([id, kept]) => ({ id, ...(typeof kept === 'number' ? { name: id, createdAt: kept } : kept) }))
      .sort((a, b) => b.createdAt - a.createdAt);
  }
}
