// The computer that a local Peril runs on, which has files. scripts/host.ts is the other end. Cloudflare has none.
export const MOST_BACKUPS = 10;

export interface Backup {
  stream: string;
  name: string;
  file: string;
  at: number;
}

export class Host {
  constructor(private readonly binding: { fetch(url: string, init?: RequestInit): Promise<Response> }) {}

  async backups(): Promise<Backup[]> {
    return (await (await this.#ask('/backups')).json()) as Backup[];
  }

  /** Gives whether it was saved. */
  async saveBackup(stream: string, name: string, body: ReadableStream): Promise<boolean> {
    return (await this.#ask(`/backups/${stream}?${new URLSearchParams({ name })}`, { method: 'PUT', body })).ok;
  }

  async openBackup(stream: string, file: string): Promise<ReadableStream | null> {
    const response = await this.#ask(`/backups/${encodeURIComponent(stream)}/${encodeURIComponent(file)}`);
    return response.ok ? response.body : null;
  }

  /** Removes the database of an object that holds no stream. */
  async discard(objectId: string): Promise<void> {
    await this.#ask(`/objects/${objectId}`, { method: 'DELETE' });
  }

  #ask(path: string, init?: RequestInit): Promise<Response> {
    return this.binding.fetch(`http://host${path}`, init);
  }
}
