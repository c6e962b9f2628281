import { render } from '../../src/messages/render.ts';
import type { BackupFacts, Host } from '../../src/protocol/host.ts';
import { episodeName } from '../../src/protocol/recap.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { BackupView } from '../../src/protocol/wire.ts';
import { type Episodes, SHORTEST_KEPT_MS } from '../history/episodes.ts';
import type { Scheduled } from '../platform/alarm.ts';
import type { Documents } from '../storage/documents.ts';
import type { Current, Document, Store } from '../storage/store.ts';
import { exportStream } from './export.ts';

const RETRY_MS = 5 * 60_000;

interface Parts {
  store: Store;
  episodes: Pick<Episodes, 'latest'>;
  /** Only a local server has somewhere to keep them. */
  host: Host | undefined;
  streamId: string;
  settings: Current<Settings>;
  changed(): void;
}

/** Has an export saved when an episode ends, and knows when the last was taken. */
export class Backups implements Scheduled {
  readonly #state: Document<Documents['backup']>;

  constructor(private readonly parts: Parts) {
    this.#state = parts.store.document('backup', { dueAt: null, takenAt: null, failed: false });
  }

  get view(): BackupView {
    const { takenAt, failed } = this.#state.value;
    return { automatic: this.parts.host !== undefined, takenAt, failed };
  }

  get wakeAt(): number | null {
    return this.#state.value.dueAt;
  }

  /** It has ended, or has been edited since. One that is on is saved at its end. */
  episodeChanged(now: number): void {
    if (this.parts.host && this.parts.episodes.latest?.ending) this.#update({ dueAt: now });
  }

  /** With no backups of its own, the GM's export is the only kind. A local one writes nothing, as the disk may be full. */
  exported(now: number): void {
    if (!this.parts.host) this.#update({ takenAt: now });
  }

  settle(now: number): void {
    const { store, host, streamId } = this.parts;
    if ((this.wakeAt ?? Number.POSITIVE_INFINITY) > now) return;
    // Moved on first, so that one which a crash cuts short is tried again.
    const retryAt = host ? now + RETRY_MS : null;
    this.#update({ dueAt: retryAt });
    void host
      ?.saveBackup(streamId, this.#facts(now), exportStream(store, now).body)
      .catch(() => false)
      .then((saved) => {
        const dueAt = saved && this.wakeAt === retryAt ? null : this.wakeAt;
        this.#update({ dueAt, failed: !saved, ...(saved && { takenAt: now }) });
      })
      .catch((error) => console.error('A backup was not noted', error));
  }

  #facts(now: number): BackupFacts {
    const { episodes, settings, store } = this.parts;
    const episode = episodes.latest;
    const playedFrom = Math.max(episode?.startedAt ?? now, this.#state.value.takenAt ?? 0);
    return {
      name: settings.value.name,
      episode: episode ? render(episodeName(episode)) : '',
      entries: store.snapshot.game.entries,
      episodes: episode?.number ?? 0,
      brief: (episode?.ending?.endedAt ?? now) - playedFrom < SHORTEST_KEPT_MS,
    };
  }

  #update(changes: Partial<Documents['backup']>): void {
    this.#state.set({ ...this.#state.value, ...changes });
    this.parts.changed();
  }
}
