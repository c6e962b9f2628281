import { THE_GM } from '../../src/chat/roles.ts';
import { lookSchema } from '../../src/protocol/settings.ts';
import { gmView, type Position, stateView } from '../../src/protocol/views.ts';
import type { GmView, KeyView, OverlayView, PlayerView, Staged, WatchView } from '../../src/protocol/wire.ts';
import { legalMoves } from '../../src/rules/core/legal-moves.ts';
import { SECOND } from '../../src/rules/core/limits.ts';
import { rulebook } from '../../src/rules/registry.ts';
import { playerOf } from '../access/keys.ts';
import type { Change } from '../game/ledger.ts';
import type { StoredKey } from '../storage/store.ts';
import type { Stream } from '../stream.ts';
import { Holdback, StageClock } from '../timeline/spoiler-delay.ts';
import { encode } from './sockets.ts';
import { Watchers } from './watchers.ts';

const FIRST_LOOK = lookSchema.parse({});

/** Who sees what, and when. */
export class Broadcaster {
  /** When the audience will have seen every die so far land. */
  diceAiredAt: number = 0;
  #airedAt: number = 0;
  readonly #stage: StageClock = new StageClock();
  readonly #watchers: Watchers;
  readonly #public: Holdback = new Holdback(() => this.#watchers.refresh());
  readonly #players: Holdback = new Holdback(({ entry }) => this.#landed(entry.text));
  #latest: string = '';

  constructor(private readonly stream: Stream) {
    this.#watchers = new Watchers(stream);
  }

  /** The stream as the audience has seen it so far. */
  get publicPosition(): Position {
    return this.#public.position ?? this.stream.ledger.position;
  }

  get delayMs(): number {
    return this.stream.ledger.game.show === 'on' ? this.stream.settings.streamDelaySeconds * SECOND : 0;
  }

  /** Tells everyone of a stored change, and gives the time from which chat may hear of it. */
  publish(change: Change, now: number): number {
    this.#refresh('overlay', now, change.moments);
    this.#refresh('gm', now);
    const lands = this.#stage.landing(change, now, this.stream.sockets.tagged('overlay').length > 0);
    this.#players.add(change, lands, now);
    if (this.#players.position) this.#refresh('player', now);
    const onAir = change.before.game.show === 'on';
    this.#airedAt = Math.max(this.#airedAt, lands + (onAir ? this.delayMs : 0));
    if (change.entry.roll !== null) this.diceAiredAt = this.#airedAt;
    this.#public.add(change, onAir ? this.#airedAt : now, now);
    return this.#airedAt;
  }

  refreshGms(now: number): void {
    this.#refresh('gm', now);
  }

  refreshAll(now: number): void {
    for (const role of ['overlay', 'gm', 'player'] as const) this.#refresh(role, now);
    this.#watchers.refresh();
  }

  tellOverlays(message: object, now: number): void {
    this.stream.sockets.tell('overlay', () => encode(message, now));
  }

  /** With no key, what a watcher sees. */
  viewFor(key: StoredKey | undefined, now: number): WatchView | OverlayView | GmView | PlayerView {
    if (!key) return this.#watchers.view(now);
    if (key.role === 'player') return this.#playerView(key, now);
    if (key.role === 'gm') return this.#gmView(key, now);
    const { stream } = this;
    const { position, game } = stream.ledger;
    return {
      ...stateView(position, stream, now),
      look: key.look ?? FIRST_LOOK,
      prefix: stream.settings.prefix,
      hasChat: stream.milestones.includes('chat'),
      polls: stream.votes.viewsOf(game),
    };
  }

  viewMessage(key: StoredKey | undefined, now: number, moments: Staged[] = []): string {
    return encode({ type: 'view', view: this.viewFor(key, now), moments }, now);
  }

  #gmView(own: StoredKey, now: number): GmView {
    const { stream } = this;
    const { ledger, health, twitch, rewards } = stream;
    return {
      ...gmView(ledger.position, stream, THE_GM, now),
      keys: stream.keys.all.map((key) => this.#keyView(key, own, now)),
      milestones: stream.milestones,
      lanAddress: stream.env.LAN_ADDRESS ?? null,
      polls: stream.votes.viewsOf(ledger.game),
      lastShow: ledger.shows.last?.final ?? null,
      chat: {
        sources: health.sources,
        lines: health.lines,
        twitch: twitch.app ? { login: twitch.account?.login ?? null, signedIn: twitch.canSpeak } : null,
        rewards: rewards.offers,
        redemptions: rewards.waiting,
      },
    };
  }

  #keyView(key: StoredKey, own: StoredKey, now: number): KeyView {
    const { id, role, name, secret, rights, character, command } = key;
    const connected = this.stream.sockets.count(id, now);
    return {
      id,
      role,
      name,
      key: secret,
      connected,
      own: id === own.id,
      rights,
      character,
      command,
      look: role === 'overlay' ? (key.look ?? FIRST_LOOK) : undefined,
    };
  }

  #playerView(key: StoredKey, now: number): PlayerView {
    const held = this.#players.position;
    const position = held ?? this.stream.ledger.position;
    const moves = legalMoves(rulebook, position.game, playerOf(key, position.game.table), now);
    return {
      ...stateView(position, this.stream, now),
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

  #refresh(role: StoredKey['role'], now: number, moments?: Staged[]): void {
    for (const key of this.stream.keys.all) {
      if (key.role === role) this.stream.sockets.tell(key.id, () => this.viewMessage(key, now, moments));
    }
  }
}
