import type { News, Staged } from '../../src/protocol/wire.ts';
import type { Keys } from '../access/keys.ts';
import type { Committed } from '../game/executor.ts';
import type { Background } from '../platform/background.ts';
import { encode, PLAYING, type Sockets } from '../platform/sockets.ts';
import type { Cue, StoredKey } from '../storage/records.ts';
import type { Progress } from '../timeline/timeline.ts';
import { type KeyedViews, turnOf } from './views.ts';
import type { Watchers } from './watchers.ts';

/** The overlay and the command's answer go first. */
const WAIT_MS = 20;
/** Quicker than any thumb, and a script's burst of changes costs the other pages only a few views. */
const GAP_MS = 150;

interface Parts {
  keys: Pick<Keys, 'all'>;
  sockets: Sockets;
  views: KeyedViews;
  watchers: Pick<Watchers, 'refresh' | 'view'>;
  background: Background;
}

/** Sends each open page its view. */
export class Broadcaster {
  readonly refreshGms: () => void;
  readonly #refreshPlayers: () => void;

  constructor(private readonly parts: Parts) {
    const refresher = (role: 'gm' | 'player'): (() => void) => {
      return parts.background.batched(WAIT_MS, () => this.#tell(role, (key) => this.greeting(key, Date.now())), GAP_MS);
    };
    this.refreshGms = refresher('gm');
    this.#refreshPlayers = refresher('player');
  }

  committed(committed: Committed, now: number): void {
    const { moments, cue, moved } = committed;
    this.#refreshOverlays(now, moments, cue, moved);
    for (const aside of committed.asides)
      for (const roll of aside.kind === 'roll' ? aside.throws : [])
        this.parts.sockets.tellOverlays({ type: 'fun', roll, seed: aside.seed });
    if (cue || moved) this.parts.sockets.tell(PLAYING, () => this.turns(now));
    this.refreshGms();
    this.progressed(committed);
  }

  progressed({ players, audience, aired }: Progress): void {
    if (players) this.#refreshPlayers();
    if (audience) this.parts.watchers.refresh(aired);
  }

  /** Only the overlay and the GM are shown a goal. */
  refreshGoals(now: number): void {
    this.#refreshOverlays(now, [], undefined, false);
    this.refreshGms();
  }

  /** Something outside the game has changed. */
  refreshAll(now: number): void {
    this.refreshGoals(now);
    this.progressed({ players: true, audience: true, aired: [] });
  }

  /** Moments that change nothing have been given their turn. */
  interjected(cue: Cue, now: number): void {
    this.parts.sockets.tellOverlays({ type: 'replay', moments: cue.moments, turn: turnOf(cue) }, cue.only);
    if (!cue.only) this.parts.sockets.tell(PLAYING, () => this.turns(now));
  }

  /** All that a page needs to start from. With no key, a watcher's. */
  greeting(key: StoredKey | undefined, now: number): string {
    const { views, watchers } = this.parts;
    const news: News = { type: 'view', view: key ? views.for(key, now) : watchers.view(now), moments: [] };
    return encode(key?.role === 'overlay' ? { ...news, stage: views.stage(key, now) } : news, now);
  }

  turns(now: number): string {
    return encode({ type: 'turns', turns: this.parts.views.turns(now) }, now);
  }

  #refreshOverlays(now: number, moments: Staged[], cue: Cue | undefined, moved: boolean): void {
    const { views } = this.parts;
    this.#tell('overlay', (key) => {
      const place = moved ? { stage: views.stage(key, now) } : { turn: cue && turnOf(cue) };
      return encode({ type: 'view', view: views.overlay(key, now), moments, ...place }, now);
    });
  }

  #tell(role: StoredKey['role'], build: (key: StoredKey) => string): void {
    for (const key of this.parts.keys.all) if (key.role === role) this.parts.sockets.tell(key.id, () => build(key));
  }
}
