// Letting a page's socket in, and the little that a page may say over it.
import { MOST_REQUEST_BYTES, Problem } from '../../src/protocol/schemas.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import { SUBPROTOCOL } from '../../src/protocol/wire.ts';
import type { Keys } from '../access/keys.ts';
import { RateLimiter, RateLimiters } from '../access/rate-limiter.ts';
import type { Milestones } from '../milestones.ts';
import type { StoredKey } from '../storage/records.ts';
import type { Current } from '../storage/store.ts';
import type { Broadcaster } from './broadcaster.ts';
import type { Attachment, Sockets } from './sockets.ts';

const MOST_SOCKETS_A_KEY = 20;
const CONNECTS_A_MINUTE = 240;
const MESSAGES_A_MINUTE = 60;

interface Parts {
  keys: Pick<Keys, 'find'>;
  sockets: Sockets;
  broadcaster: Broadcaster;
  settings: Current<Settings>;
  milestones: Milestones;
  gmOpened(origin: string, now: number): void;
  wentOffAir(now: number): void;
}

export class SocketHandler {
  readonly #connects: RateLimiters = new RateLimiters();
  readonly #messages: WeakMap<WebSocket, RateLimiter> = new WeakMap();

  constructor(private readonly parts: Parts) {}

  /** With no key, a watcher. */
  connect(request: Request, key: StoredKey | undefined, now: number): Response {
    const { sockets, broadcaster, milestones } = this.parts;
    const { origin, searchParams } = new URL(request.url);
    if (key?.role === 'gm') this.parts.gmOpened(origin, now);
    else this.#checkRoom(key, now);
    const attachment: Attachment = { keyId: key?.id ?? '', since: now, preview: searchParams.has('preview') };
    const response = sockets.accept(
      key?.role ?? 'watcher',
      attachment,
      [broadcaster.greeting(key, now)],
      subprotocolsOf(request)[0] === SUBPROTOCOL,
    );
    // The GM page's own preview is not OBS.
    if (key?.role === 'overlay' && !attachment.preview) milestones.reach('overlay');
    if (key) broadcaster.refreshGms();
    return response;
  }

  receive(socket: WebSocket, message: string | ArrayBuffer, now: number): void {
    const limiter = this.#messages.get(socket) ?? new RateLimiter();
    this.#messages.set(socket, limiter);
    const key = this.parts.keys.find((socket.deserializeAttachment() as Attachment).keyId);
    if (new Blob([message]).size > MOST_REQUEST_BYTES) socket.close(1009, 'The limit is 16 KB a message');
    else if (key?.role !== 'gm' && !limiter.take(MESSAGES_A_MINUTE, now)) socket.close(1008, 'Too many messages');
    else if (key?.role === 'overlay' && message === 'off air') this.parts.wentOffAir(now);
  }

  left(socket: WebSocket): void {
    if ((socket.deserializeAttachment() as Attachment).keyId) this.parts.broadcaster.refreshGms();
  }

  #checkRoom(key: StoredKey | undefined, now: number): void {
    const { mostWatchers } = this.parts.settings.value;
    const [tag, most, rate] = key
      ? [key.id, MOST_SOCKETS_A_KEY, CONNECTS_A_MINUTE]
      : ['watcher', mostWatchers, CONNECTS_A_MINUTE + 2 * mostWatchers];
    if (!this.#connects.take(tag, rate, now))
      throw new Problem(429, 'slow_down', 'Too many connections at once. Wait a minute.');
    if (!this.parts.sockets.hasRoom(tag, most, now))
      throw new Problem(429, 'over_limit', `The limit is ${most} ${key ? 'pages on one key' : 'watchers'}.`);
  }
}

/** `peril`, and then the key. */
export function subprotocolsOf(request: Request): string[] {
  return (request.headers.get('Sec-WebSocket-Protocol') ?? '').split(/\s*,\s*/);
}
