import { THE_GM } from '../src/chat/roles.ts';
import { lookSchema } from '../src/protocol/settings.ts';
import { gmView, type Scene, stateView } from '../src/protocol/views.ts';
import type { GmView, KeyView, OverlayView, PlayerView, Staged, StateView } from '../src/protocol/wire.ts';
import { legalMoves } from '../src/rules/core/legal-moves.ts';
import { SECOND } from '../src/rules/core/limits.ts';
import { rulebook } from '../src/rules/registry.ts';
import { Holdback, StageClock } from './airing.ts';
import { playerOf } from './keyring.ts';
import type { Change } from './ledger.ts';
import { encode, send } from './sockets.ts';
import type { StoredKey } from './store/store.ts';
import type { Stream } from './stream.ts';

/** Watchers are told after the overlay, a batch at a time, so that a crowd never holds up the table. */
const WATCHERS_WAIT_MS = 100;
const WATCHERS_A_BATCH = 50;

/** Who sees what, and when. */
export class Audience {
  readonly #stage: StageClock = new StageClock();
  readonly #public: Holdback = new Holdback(() => this.refreshWatchers());
  readonly #players: Holdback = new Holdback(({ entry }) => this.#landed(entry.text));
  #latest: string = '';
  #watchersDue: boolean = false;

  constructor(private readonly stream: Stream) {}

  /** The stream as the audience has seen it so far. */
  get publicScene(): Scene {
    return this.#public.scene ?? this.stream.ledger.scene;
  }

  get delayMs(): number {
    return this.stream.ledger.game.show === 'on' ? this.stream.settings.streamDelaySeconds * SECOND : 0;
  }

  /** Tells everyone of a stored change, and gives the time from which chat may hear of it. */
  publish(change: Change, now: number): number {
    this.#refresh('overlay', now, change.moments);
    this.#refresh('gm', now);
    const lands = this.#stage.landing(change, now);
    this.#players.add(change, lands, now);
    if (this.#players.scene) this.#refresh('player', now);
    const airs = change.before.game.show === 'on' ? lands + this.delayMs : now;
    this.#public.add(change, airs, now);
    return airs;
  }

  refreshGms(now: number): void {
    this.#refresh('gm', now);
  }

  refreshAll(now: number): void {
    this.#refresh('overlay', now);
    this.#refresh('gm', now);
    this.#refresh('player', now);
    this.refreshWatchers();
  }

  tellOverlays(message: object, now: number): void {
    this.stream.sockets.tell('overlay', () => encode(message, now));
  }

  /** With no key, what a watcher sees. */
  viewFor(key: StoredKey | undefined, now: number): StateView | OverlayView | GmView | PlayerView {
    const { stream } = this;
    const { ledger } = stream;
    if (!key) return stateView(this.publicScene, stream, now - this.delayMs);
    if (key.role === 'player') return this.#playerView(key, now);
    if (key.role === 'gm') {
      const { milestones, env } = stream;
      return {
        ...gmView(ledger.scene, stream, THE_GM, now),
        keys: this.keyViews(key, now),
        milestones,
        lanAddress: env.LAN_ADDRESS ?? null,
      };
    }
    return { ...stateView(ledger.scene, stream, now), look: lookSchema.parse(key.look ?? {}) };
  }

  keyViews(own: StoredKey, now: number): KeyView[] {
    return this.stream.keys.all.map(({ id, role, name, secret, rights, look, character }) => ({
      id,
      role,
      name,
      key: secret,
      connected: this.stream.sockets.count(id, now),
      ...(id === own.id && { own: true }),
      ...(role === 'player' && { character }),
      ...(role === 'bot' && { rights }),
      ...(role === 'overlay' && { look: lookSchema.parse(look ?? {}) }),
    }));
  }

  viewMessage(key: StoredKey | undefined, now: number, moments: Staged[] = []): string {
    return encode({ type: 'view', view: this.viewFor(key, now), moments }, now);
  }

  refreshWatchers(): void {
    if (this.#watchersDue || this.stream.sockets.tagged('watcher').length === 0) return;
    this.#watchersDue = true;
    void this.#tellWatchers();
  }

  #playerView(key: StoredKey, now: number): PlayerView {
    const held = this.#players.scene;
    const scene = held ?? this.stream.ledger.scene;
    const moves = legalMoves(rulebook, scene.game, playerOf(key, scene.game.table), now);
    return {
      ...stateView(scene, this.stream, now),
      character: key.character ?? '',
      moves,
      rolling: !!held,
      latest: this.#latest,
    };
  }

  #landed(text: string): void {
    this.#latest = text;
    this.#refresh('player', Date.now());
  }

  async #tellWatchers(): Promise<void> {
    await scheduler.wait(WATCHERS_WAIT_MS);
    const { publicScene, stream } = this;
    const { settings } = stream;
    const text = this.viewMessage(undefined, Date.now());
    const watchers = stream.sockets.tagged('watcher');
    for (let i = 0; i < watchers.length; i += WATCHERS_A_BATCH) {
      for (const socket of watchers.slice(i, i + WATCHERS_A_BATCH)) send(socket, text);
      await scheduler.wait(1);
    }
    this.#watchersDue = false;
    if (this.publicScene.game !== publicScene.game || stream.settings !== settings) this.refreshWatchers();
  }

  #refresh(role: StoredKey['role'], now: number, moments?: Staged[]): void {
    for (const key of this.stream.keys.all) {
      if (key.role === role) this.stream.sockets.tell(key.id, () => this.viewMessage(key, now, moments));
    }
  }
}
