// EventSub's WebSocket. It only listens: Twitch closes a socket that sends anything.

import * as z from 'zod';
import { m, type Text } from '../messages/text.ts';
import { readDelivery, type TwitchEvent } from './eventsub.ts';

export const EVENTS_URL = 'wss://eventsub.wss.twitch.tv/ws';

const WELCOME_WITHIN_MS = 8000;
const GRACE_MS = 5000;
const RETRY_MS = [500, 2000, 5000, 15_000];

const messageSchema = z.object({
  metadata: z.object({ message_id: z.string(), message_type: z.string() }),
  payload: z.looseObject({
    session: z
      .object({
        id: z.string(),
        keepalive_timeout_seconds: z.number().nullish(),
        reconnect_url: z.url({ protocol: /^wss?$/ }).nullish(),
      })
      .optional(),
  }),
});

export interface EventListener {
  /** A new session, which has no subscriptions and must be given one within 10 seconds. */
  welcomed(): void;
  heard(event: TwitchEvent): void;
  dropped(fault: Text): void;
}

export class EventSocket {
  /** Undefined until Twitch has welcomed it. */
  sessionId: string | undefined;
  /** While it moves, the old one and then the new. */
  #sockets: WebSocket[] = [];
  #quietMs: number = WELCOME_WITHIN_MS;
  #failures: number = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly listener: EventListener,
  ) {}

  /** Connects, unless it has or is about to. After the last quick retry, this is what tries again. */
  open(): void {
    if (this.#timer === undefined) this.#connect(this.url);
  }

  close(): void {
    for (const socket of this.#sockets.splice(0)) socket.close(1000);
    this.sessionId = undefined;
    this.#after();
  }

  #connect(url: string): void {
    const socket = new WebSocket(url);
    this.#sockets.push(socket);
    this.#after(WELCOME_WITHIN_MS, () => this.#fail(m('twitch.twitchDoesNotAnswer')));
    socket.addEventListener('message', ({ data }) => this.#sockets.includes(socket) && this.#read(socket, data));
    for (const ending of ['close', 'error'] as const)
      socket.addEventListener(ending, () => {
        if (socket === this.#sockets.at(-1))
          this.#fail(this.sessionId ? m('twitch.twitchDroppedConnection') : m('twitch.twitchCannotReached'));
      });
  }

  #read(socket: WebSocket, data: unknown): void {
    const { metadata, payload } = messageSchema.parse(JSON.parse(String(data)));
    const { message_type: type, message_id: id } = metadata;
    const { session } = payload;
    if (type === 'session_welcome' && session) {
      const moved = this.sessionId !== undefined;
      for (const old of this.#sockets.splice(0, this.#sockets.indexOf(socket))) old.close(1000);
      this.sessionId = session.id;
      this.#quietMs = (session.keepalive_timeout_seconds ?? 10) * 1000 + GRACE_MS;
      // Its subscriptions move with it.
      if (!moved) this.listener.welcomed();
    }
    // Only a link that has lasted counts as recovered, or one that drops at once would be retried without a pause.
    if (type === 'session_keepalive' || type === 'notification') this.#failures = 0;
    if (socket === this.#sockets.at(-1)) this.#after(this.#quietMs, () => this.#fail(m('twitch.twitchWentSilent')));
    if (type === 'session_reconnect' && session?.reconnect_url) this.#connect(session.reconnect_url);
    const event = readDelivery(payload, id);
    if (event && 'kind' in event) this.listener.heard(event);
  }

  #fail(fault: Text): void {
    this.close();
    const wait = RETRY_MS[this.#failures++];
    if (wait !== undefined) this.#after(wait, () => this.#connect(this.url));
    this.listener.dropped(fault);
  }

  /** Takes the place of whatever was to come. */
  #after(ms?: number, step?: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = step && setTimeout(step, ms);
  }
}
