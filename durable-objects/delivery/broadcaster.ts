import type { News, Staged } from '../../src/protocol/wire.ts';
import type { Keys } from '../access/keys.ts';
import type { Committed } from '../game/executor.ts';
import type { StoredKey } from '../storage/records.ts';
import type { Timeline } from '../timeline/spoiler-delay.ts';
import { encode, type Sockets } from './sockets.ts';
import type { KeyedViews } from './views.ts';
import type { Watchers } from './watchers.ts';

interface Parts {
  keys: Pick<Keys, 'all'>;
  sockets: Sockets;
  views: KeyedViews;
  watchers: Watchers;
  timeline: Pick<Timeline, 'rolling'>;
}

/** Sends each open page its view. */
export class Broadcaster {
  constructor(private readonly parts: Parts) {}

  committed({ moments }: Committed, now: number): void {
    this.refresh('overlay', now, moments);
    this.refresh('gm', now);
    if (this.parts.timeline.rolling) this.refresh('player', now);
  }

  refreshAll(now: number): void {
    for (const role of ['overlay', 'gm', 'player'] as const) this.refresh(role, now);
    this.parts.watchers.refresh();
  }

  refresh(role: StoredKey['role'], now: number, moments?: Staged[]): void {
    const { keys, sockets } = this.parts;
    for (const key of keys.all) if (key.role === role) sockets.tell(key.id, () => this.viewMessage(key, now, moments));
  }

  /** `only` is one overlay's key. */
  tellOverlays(news: News, now: number, only?: string): void {
    this.parts.sockets.tell(only ?? 'overlay', () => encode(news, now));
  }

  /** With no key, a watcher's. */
  viewMessage(key: StoredKey | undefined, now: number, moments: Staged[] = []): string {
    const { views, watchers } = this.parts;
    return encode({ type: 'view', view: key ? views.for(key, now) : watchers.view(now), moments }, now);
  }
}
