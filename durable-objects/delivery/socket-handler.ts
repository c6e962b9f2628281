import { m } from '../../src/messages/text.ts';
import { TRIGGER_RESULTS } from '../../src/protocol/presentation.ts';
import { MOST_REQUEST_BYTES, Problem } from '../../src/protocol/schemas.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import { type Milestone, PING, SUBPROTOCOL } from '../../src/protocol/wire.ts';
import { addressOf } from '../access/addresses.ts';
import type { Keys } from '../access/keys.ts';
import { RateLimiter } from '../access/rate-limiter.ts';
import { reach } from '../game/milestones.ts';
import { Signal } from '../platform/signal.ts';
import { type Attachment, PLAYING, type Sockets } from '../platform/sockets.ts';
import type { Current, Document } from '../storage/document.ts';
import type { StoredKey } from '../storage/records.ts';
import type { Broadcaster } from './broadcaster.ts';

const MOST_SOCKETS_A_KEY = 20;
/** Enough for a watch party behind one router. */
const MOST_SEATS_AN_ADDRESS = 10;
const CONNECTS_A_MINUTE = 240;
const CONNECTS_A_MINUTE_AN_ADDRESS = 30;
const MESSAGES_A_MINUTE = 60;

interface Parts {
  keys: Pick<Keys, 'find'>;
  sockets: Sockets;
  broadcaster: Broadcaster;
  settings: Current<Settings>;
  milestones: Document<Milestone[]>;
}

export class SocketHandler {
  readonly gmOpened: Signal<[origin: string, now: number]> = new Signal();
  /** An overlay says that OBS has stopped streaming. */
  readonly wentOffAir: Signal<[now: number]> = new Signal();
  readonly #connects: RateLimiter = new RateLimiter();
  readonly #messages: WeakMap<WebSocket, RateLimiter> = new WeakMap();

  constructor(private readonly parts: Parts) {}

  /** With no key, a watcher. */
  connect(request: Request, key: StoredKey | undefined, now: number): Response {
    const { sockets, broadcaster, milestones } = this.parts;
    const { origin, searchParams } = new URL(request.url);
    const address = addressOf(request);
    if (key?.role === 'gm') this.gmOpened.emit(origin, now);
    else this.#admit(key, address, now);
    const attachment: Attachment = { keyId: key?.id ?? '', since: now, preview: searchParams.has('preview') };
    // A page asks for this, as it learns of a die before the die lands.
    const playing = key?.role === 'player' && searchParams.has('turns');
    const response = sockets.accept(
      key ? [key.role, key.id, ...(playing ? [PLAYING] : [])] : ['watcher', `from ${address}`],
      attachment,
      [broadcaster.greeting(key, now), ...(playing ? [broadcaster.turns(now)] : [])],
      subprotocolsOf(request)[0] === SUBPROTOCOL,
    );
    // The GM page's own preview is not OBS.
    if (key?.role === 'overlay' && !attachment.preview) reach(milestones, 'overlay');
    if (key) broadcaster.refreshGms();
    return response;
  }

  receive(socket: WebSocket, message: string | ArrayBuffer, now: number): void {
    const limiter = this.#messages.get(socket) ?? new RateLimiter();
    this.#messages.set(socket, limiter);
    const key = this.parts.keys.find((socket.deserializeAttachment() as Attachment).keyId);
    if (new Blob([message]).size > MOST_REQUEST_BYTES) socket.close(1009, 'The limit is 16 KB a message');
    else if (key?.role !== 'gm' && !limiter.take(MESSAGES_A_MINUTE, now)) socket.close(1008, 'Too many messages');
    else if (message === PING) this.parts.sockets.pong(socket, now);
    else if (key?.role === 'overlay' && message === 'off air') this.wentOffAir.emit(now);
    else if (key?.role === 'overlay') this.#noteTrigger(socket, message);
  }

  #noteTrigger(socket: WebSocket, message: string | ArrayBuffer): void {
    const triggered = TRIGGER_RESULTS.find((result) => message === `triggered ${result}`);
    if (!triggered) return;
    socket.serializeAttachment({ ...(socket.deserializeAttachment() as Attachment), triggered });
    this.parts.broadcaster.refreshGms();
  }

  left(socket: WebSocket): void {
    if ((socket.deserializeAttachment() as Attachment).keyId) this.parts.broadcaster.refreshGms();
    else this.parts.sockets.choosePonger();
  }

  /** Refuses a watcher for whom there is no room. */
  checkSeat(address: string, now: number): void {
    const { sockets, settings } = this.parts;
    const { mostWatchers } = settings.value;
    if (address && !sockets.hasRoom(`from ${address}`, MOST_SEATS_AN_ADDRESS, now))
      throw new Problem(429, 'over_limit', m('server.limitWatchPages', { most: MOST_SEATS_AN_ADDRESS }));
    if (!sockets.hasRoom('watcher', mostWatchers, now))
      throw new Problem(429, 'over_limit', m('server.watchPageFull', { mostWatchers }));
  }

  #admit(key: StoredKey | undefined, address: string, now: number): void {
    const take = (name: string, perMinute: number): void => {
      if (!this.#connects.take(perMinute, now, name))
        throw new Problem(429, 'slow_down', m('server.tooManyConnections'));
    };
    if (key) {
      take(key.id, CONNECTS_A_MINUTE);
      if (!this.parts.sockets.hasRoom(key.id, MOST_SOCKETS_A_KEY, now))
        throw new Problem(429, 'over_limit', m('server.limitPagesOne', { most: MOST_SOCKETS_A_KEY }));
    } else {
      if (address) take(`from ${address}`, CONNECTS_A_MINUTE_AN_ADDRESS);
      take('watcher', CONNECTS_A_MINUTE + 2 * this.parts.settings.value.mostWatchers);
      this.checkSeat(address, now);
    }
  }
}

/** `peril`, and then the key. */
export function subprotocolsOf(request: Request): string[] {
  return (request.headers.get('Sec-WebSocket-Protocol') ?? '').split(/\s*,\s*/);
}
