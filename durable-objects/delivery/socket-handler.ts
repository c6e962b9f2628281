// Letting a page's socket in, and the little that a page may say over it.
import { MOST_REQUEST_BYTES, Problem } from '../../src/protocol/schemas.ts';
import { SUBPROTOCOL } from '../../src/protocol/wire.ts';
import { RateLimiter } from '../access/rate-limiter.ts';
import { checkWatchPage } from '../api/index.ts';
import type { Stream } from '../stream.ts';
import type { Seat } from './sockets.ts';

const MOST_SOCKETS_A_KEY = 20;
const CONNECTS_A_MINUTE = 240;
/** The GM opening their page is the moment to find out that Twitch has stopped. */
const RECHECK_TWITCH_MS = 10 * 60_000;
const MESSAGES_A_MINUTE = 60;

export class SocketHandler {
  readonly #connects: Map<string, RateLimiter> = new Map();
  readonly #messages: WeakMap<WebSocket, RateLimiter> = new WeakMap();

  constructor(private readonly stream: Stream) {}

  connect(request: Request, now: number): Response {
    const { keys, sockets, audience, settings } = this.stream;
    const [offered, secret] = (request.headers.get('Sec-WebSocket-Protocol') ?? '').split(/\s*,\s*/);
    const { pathname, origin, searchParams } = new URL(request.url);
    const watching = pathname.endsWith('/watch/socket');
    if (watching) checkWatchPage(this.stream);
    const key = watching ? undefined : keys.admit(secret ?? bearerOf(request), ['gm', 'overlay', 'player'], now);
    if (key?.role !== 'gm') {
      const [tag, most, rate] = key
        ? [key.id, MOST_SOCKETS_A_KEY, CONNECTS_A_MINUTE]
        : ['watcher', settings.mostWatchers, CONNECTS_A_MINUTE + 2 * settings.mostWatchers];
      const allowance = this.#connects.get(tag) ?? new RateLimiter();
      this.#connects.set(tag, allowance);
      if (!allowance.take(rate, now))
        throw new Problem(429, 'slow_down', 'Too many connections at once. Wait a minute.');
      if (!sockets.hasRoom(tag, most, now))
        throw new Problem(429, 'over_limit', `The limit is ${most} ${key ? 'pages on one key' : 'watchers'}.`);
    } else {
      const { twitch } = this.stream;
      this.stream.reachedAt(origin);
      if (now - (twitch.account?.checkedAt ?? now) > RECHECK_TWITCH_MS) void twitch.check();
    }
    this.stream.settle(now);
    const seat: Seat = { keyId: key?.id ?? '', since: now, preview: searchParams.has('preview') };
    const response = sockets.accept(
      key?.role ?? 'watcher',
      seat,
      [audience.viewMessage(key, now)],
      offered === SUBPROTOCOL,
    );
    // The GM page's own preview is not OBS.
    if (key?.role === 'overlay' && !seat.preview) this.stream.reach('overlay', now);
    if (key) audience.refreshGms(now);
    return response;
  }

  receive(socket: WebSocket, message: string | ArrayBuffer, now: number): void {
    const allowance = this.#messages.get(socket) ?? new RateLimiter();
    this.#messages.set(socket, allowance);
    const key = this.stream.keys.find((socket.deserializeAttachment() as Seat).keyId);
    if (new Blob([message]).size > MOST_REQUEST_BYTES) {
      socket.close(1009, 'The limit is 16 KB a message');
    } else if (key?.role !== 'gm' && !allowance.take(MESSAGES_A_MINUTE, now)) {
      socket.close(1008, 'Too many messages');
    } else if (key?.role === 'overlay' && message === 'off air') {
      this.stream.settle(now);
      this.stream.wentOffAir(undefined, now);
    }
  }

  left(socket: WebSocket, now: number): void {
    if ((socket.deserializeAttachment() as Seat).keyId) this.stream.audience.refreshGms(now);
  }
}

export function bearerOf(request: Request): string {
  return /^Bearer +(.+)$/i.exec(request.headers.get('Authorization') ?? '')?.[1] ?? '';
}
