// The computer that a local Peril runs on, which has files. scripts/host.ts is the other end. Cloudflare has none.
export const MOST_BACKUPS = 10;

export interface BackupFacts {
  /** The campaign's. */
  name: string;
  /** The latest, with its number and title. Empty where an earlier release did not note it. */
  episode: string;
  /** How long the log was. */
  entries: number;
  episodes: number;
  /** It adds only a few minutes of play to the one before. */
  brief: boolean;
}

export interface Backup extends Pick<BackupFacts, 'name' | 'episode'> {
  stream: string;
  file: string;
  at: number;
}

export interface Computer {
  version: string;
  /** The data folder. */
  data: string;
  /** Whether the local network is let in, and this computer's addresses on it, the likeliest first. */
  lan: boolean;
  addresses: string[];
}

/** What came of bringing campaigns over from another data folder. `port` is that one's, if it is not ours. */
export type Adoption =
  | { fault: 'no_campaigns' | 'running' | 'same_folder' | 'not_copied' }
  | { fresh: string[]; known: string[]; port: number | undefined };

export class Host {
  constructor(
    private readonly binding: { fetch(url: string, init?: RequestInit): Promise<Response> },
    private readonly key: string,
  ) {}

  async backups(): Promise<Backup[]> {
    return (await (await this.#ask('/backups')).json()) as Backup[];
  }

  /** Gives whether it was saved. */
  async saveBackup(stream: string, facts: BackupFacts, body: ReadableStream): Promise<boolean> {
    const query = new URLSearchParams({ facts: JSON.stringify(facts) });
    return (await this.#ask(`/backups/${stream}?${query}`, { method: 'PUT', body })).ok;
  }

  async openBackup(stream: string, file: string): Promise<ReadableStream | null> {
    const response = await this.#ask(`/backups/${encodeURIComponent(stream)}/${encodeURIComponent(file)}`);
    return response.ok ? response.body : null;
  }

  async computer(): Promise<Computer> {
    return (await (await this.#ask('/computer')).json()) as Computer;
  }

  /** This and `stop` take effect a moment after they answer. */
  async letNetworkIn(lan: boolean): Promise<void> {
    await this.#ask('/lan', { method: lan ? 'PUT' : 'DELETE' });
  }

  async stop(): Promise<void> {
    await this.#ask('/stop', { method: 'POST' });
  }

  async adopt(folder: string): Promise<Adoption> {
    const response = await this.#ask('/adoptions', { method: 'POST', body: folder });
    return response.ok ? ((await response.json()) as Adoption) : { fault: 'not_copied' };
  }

  /** Removes the database of an object that holds no stream. */
  async discard(objectId: string): Promise<void> {
    await this.#ask(`/objects/${objectId}`, { method: 'DELETE' });
  }

  #ask(path: string, init?: RequestInit): Promise<Response> {
    return this.binding.fetch(`http://host${path}`, { ...init, headers: { Authorization: `Bearer ${this.key}` } });
  }
}
