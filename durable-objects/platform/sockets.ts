import type { TriggerResult } from '../../src/protocol/presentation.ts';
import {
  type News,
  type OverlayNews,
  PING,
  PING_EVERY_MS,
  PONG,
  PROTOCOL,
  SUBPROTOCOL,
} from '../../src/protocol/wire.ts';

/** The close code that tells a page that its key is gone. */
const REVOKED = 4401;
/** A hidden tab's timers can run a minute late. */
const LATEST_PING_MS = 135_000;

/** The tag of a player's page that plays the moments. */
export const PLAYING = 'playing';

/** What a socket remembers through hibernation. */
export interface Attachment {
  /** `''` for a watcher. */
  keyId: string;
  /** When it connected, or last pinged with the object awake. */
  since: number;
  preview: boolean;
  triggered?: TriggerResult;
}

export function encode(message: News, now: number): string {
  return JSON.stringify({ v: PROTOCOL, now, ...message });
}

export function send(socket: WebSocket, text: string): void {
  try {
    socket.send(text);
  } catch {
    // A socket that is closing throws. Its page gets a full view when it returns.
  }
}

/** Hibernating sockets, tagged by role and by key. */
export class Sockets {
  constructor(private readonly state: DurableObjectState) {
    this.choosePonger();
  }

  /** The platform answers pings with the object asleep, but without limit. So while a stranger is in, the object does. */
  choosePonger(): void {
    const watched = this.tagged('watcher').length > 0;
    this.state.setWebSocketAutoResponse(watched ? undefined : new WebSocketRequestResponsePair(PING, PONG));
  }

  pong(socket: WebSocket, now: number): void {
    socket.serializeAttachment({ ...(socket.deserializeAttachment() as Attachment), since: now });
    send(socket, PONG);
  }

  accept(tags: string[], attachment: Attachment, greeting: string[], subprotocol: boolean): Response {
    const { 0: client, 1: server } = new WebSocketPair();
    this.state.acceptWebSocket(server, tags);
    server.serializeAttachment(attachment);
    if (tags.includes('watcher')) this.state.setWebSocketAutoResponse();
    for (const text of greeting) server.send(text);
    return new Response(null, {
      status: 101,
      webSocket: client,
      headers: subprotocol ? { 'Sec-WebSocket-Protocol': SUBPROTOCOL } : {},
    });
  }

  tagged(tag?: string): WebSocket[] {
    return this.state.getWebSockets(tag).filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  /** Builds the message only if somebody is there to get it. */
  tell(tag: string, build: () => string): void {
    const sockets = this.tagged(tag);
    const text = sockets.length > 0 ? build() : '';
    for (const socket of sockets) send(socket, text);
  }

  /** `only` is one overlay's key. */
  tellOverlays(news: OverlayNews, only: string = 'overlay'): void {
    this.tell(only, () => encode(news, Date.now()));
  }

  /** Whether there is room for one more, once the pages that vanished without a word are let go. */
  hasRoom(tag: string, most: number, now: number): boolean {
    const sockets = this.tagged(tag);
    if (sockets.length < most) return true;
    for (const socket of sockets) if (this.#isSilent(socket, now)) socket.close(1001, 'Silent for too long');
    return this.tagged(tag).length < most;
  }

  count(tag: string, now: number): number {
    return this.tagged(tag).filter(
      (socket) => !this.#isSilent(socket, now) && !(socket.deserializeAttachment() as Attachment).preview,
    ).length;
  }

  /** What came of the latest trigger of an overlay with that key. */
  triggered(key: string): TriggerResult | undefined {
    return this.tagged(key).flatMap((socket) => (socket.deserializeAttachment() as Attachment).triggered ?? [])[0];
  }

  /** With no tag, everyone. */
  dismiss(tag?: string): void {
    for (const socket of this.tagged(tag)) socket.close(REVOKED, 'No longer allowed');
  }

  #isSilent(socket: WebSocket, now: number): boolean {
    const { since, keyId } = socket.deserializeAttachment() as Attachment;
    const heard = Math.max(since, this.state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0);
    return now - heard > (keyId ? PING_EVERY_MS.keyed : PING_EVERY_MS.watcher) + LATEST_PING_MS;
  }
}
