import { render } from '../../src/messages/render.ts';
import type { BackupFacts, Host } from '../../src/protocol/host.ts';
import { episodeName } from '../../src/protocol/recap.ts';
import type { BackupView } from '../../src/protocol/wire.ts';
import { type Episodes, SHORTEST_KEPT_MS } from '../history/episodes.ts';
import type { Scheduled } from '../platform/alarm.ts';
import type { Background } from '../platform/background.ts';
import type { Document } from '../storage/document.ts';
import type { Documents } from '../storage/documents.ts';
import type { Store } from '../storage/store.ts';
import { exportStream } from './export.ts';

const RETRY_MS = 5 * 60_000;

interface Parts {
  store: Store;
  episodes: Pick<Episodes, 'latest'>;
  /** Only a local server has somewhere to keep them. */
  host: Host | undefined;
  background: Background;
}

/** Has an export saved when an episode ends, and knows when the last was taken. */
export class Backups implements Scheduled {
  readonly #state: Document<Documents['backup']>;

  constructor(private readonly parts: Parts) {
    this.#state = parts.store.documents.backup;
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
    if (this.parts.host && this.parts.episodes.latest?.ending) this.#state.update({ dueAt: now });
  }

  /** With no backups of its own, the GM's export is the only kind. A local one writes nothing, as the disk may be full. */
  exported(now: number): void {
    if (!this.parts.host) this.#state.update({ takenAt: now });
  }

  settle(now: number): void {
    const { store, host, background } = this.parts;
    if ((this.wakeAt ?? Number.POSITIVE_INFINITY) > now) return;
    // Moved on first, so that one which a crash cuts short is tried again.
    const retryAt = host ? now + RETRY_MS : null;
    this.#state.update({ dueAt: retryAt });
    const saving = host?.saveBackup(store.documents.identity.value.id, this.#facts(now), exportStream(store, now).body);
    if (saving)
      background.after(
        saving.catch(() => false),
        (saved) => {
          const dueAt = saved && this.wakeAt === retryAt ? null : this.wakeAt;
          this.#state.update({ dueAt, failed: !saved, ...(saved && { takenAt: now }) });
        },
      );
  }

  #facts(now: number): BackupFacts {
    const { episodes, store } = this.parts;
    const episode = episodes.latest;
    const playedFrom = Math.max(episode?.startedAt ?? now, this.#state.value.takenAt ?? 0);
    return {
      name: store.settings.value.name,
      episode: episode ? render(episodeName(episode), this.parts.store.settings.value) : '',
      entries: store.snapshot.game.entries,
      episodes: episode?.number ?? 0,
      brief: (episode?.ending?.endedAt ?? now) - playedFrom < SHORTEST_KEPT_MS,
    };
  }
}
