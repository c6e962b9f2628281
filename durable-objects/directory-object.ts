import { DurableObject } from 'cloudflare:workers';
import { SetupGuesses } from './access/setup-guesses.ts';

/** A stream's name is kept here too, so that it can be named when its own storage cannot be read. */
export interface Listing {
  id: string;
  name: string;
  createdAt: number;
}

/** The ids of this server's streams. The Worker asks here first, so that a made-up id never creates an object. */
export class DirectoryObject extends DurableObject {
  readonly #guesses: SetupGuesses = new SetupGuesses();

  async admitGuess(address: string, right: boolean, short: boolean): Promise<boolean> {
    return this.#guesses.admit(address, right, short, Date.now());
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
