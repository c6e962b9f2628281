import { type News, PING, PONG, PROTOCOL, SUBPROTOCOL } from '../../src/protocol/wire.ts';

/** The close code that tells a page that its key is gone. */
const REVOKED = 4401;
/** A watcher pings once a minute, and a hidden tab's timers can run a minute late. */
const SILENT_MS = 150_000;

/** What a socket remembers through hibernation. */
export interface Attachment {
  /** `''` for a watcher. */
  keyId: string;
  since: number;
  preview: boolean;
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
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  accept(role: string, attachment: Attachment, greeting: string[], subprotocol: boolean): Response {
    const { 0: client, 1: server } = new WebSocketPair();
    this.state.acceptWebSocket(server, attachment.keyId ? [role, attachment.keyId] : [role]);
    server.serializeAttachment(attachment);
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

  /** With no tag, everyone. */
  dismiss(tag?: string): void {
    for (const socket of this.tagged(tag)) socket.close(REVOKED, 'No longer allowed');
  }

  #isSilent(socket: WebSocket, now: number): boolean {
    const heard =
      this.state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ??
      (socket.deserializeAttachment() as Attachment).since;
    return now - heard > SILENT_MS;
  }
}
