import { DurableObject } from 'cloudflare:workers';

/** The ids of this server's streams. The Worker asks here first, so that a made-up id never creates an object. */
export class DirectoryObject extends DurableObject {
  async add(id: string): Promise<void> {
    this.ctx.storage.kv.put(id, Date.now());
  }

  async remove(id: string): Promise<void> {
    this.ctx.storage.kv.delete(id);
  }

  async has(id: string): Promise<boolean> {
    return this.ctx.storage.kv.get(id) !== undefined;
  }

  /** Newest first. */
  async list(): Promise<string[]> {
    return [...this.ctx.storage.kv.list<number>()].sort((a, b) => b[1] - a[1]).map(([id]) => id);
  }
}
