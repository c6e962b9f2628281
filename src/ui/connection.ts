import ReconnectingWebSocket from 'partysocket/ws';
import { type Message, PING, PING_EVERY_MS, PONG, PROTOCOL, SUBPROTOCOL } from '../protocol/wire.ts';

const PONG_WITHIN_MS = 5000;
const RELOAD_AFTER_MS = 3000;

export type Link = { state: 'live' } | { state: 'offline' } | { state: 'refused'; reply: string; retrying: boolean };

export interface Listener<View> {
  /** `ageMs` is how much longer the message took than the quickest one so far. */
  message(message: Message<View>, ageMs: number): void;
  link(link: Link): void;
}

export interface Connection {
  send(text: string): void;
  /** Drops the socket and gets a fresh view. */
  renew(): void;
  close(): void;
}

export function streamPath(): string {
  return `/api/streams/${encodeURIComponent(new URLSearchParams(location.search).get('s')?.trim() || 'none')}`;
}

/** The key in a link's fragment, without the punctuation that a chat app or a sentence leaves after a link. */
export function keyInLink(): string {
  return /\w+/.exec(location.hash)?.[0] ?? '';
}

/** Holds a socket open for ever. With no key it is a watcher's. `turns` asks for what is on stage. */
export function connect<View>(key: string | null, listener: Listener<View>, turns: boolean = false): Connection {
  const path = streamPath();
  const query = turns ? '?turns' : window.parent === window ? '' : '?preview';
  const url = `${location.origin.replace(/^http/, 'ws')}${path}${key === null ? '/watch' : ''}/socket${query}`;
  // A crowd of watchers must not all return in the same second.
  const least = key === null ? 3000 + Math.random() * 7000 : 500;
  const socket = new ReconnectingWebSocket(url, key ? [SUBPROTOCOL, key] : [SUBPROTOCOL], {
    maxEnqueuedMessages: 0,
    minReconnectionDelay: least,
    maxReconnectionDelay: least * 8,
  });
  let lag = Number.POSITIVE_INFINITY;
  let silence: number | undefined;
  let refused = false;
  let resting: number | undefined;

  const heard = (): void => {
    clearTimeout(silence);
    silence = undefined;
  };
  // A peer that vanishes sends no close.
  const ping = (): void => {
    if (socket.readyState !== socket.OPEN) return;
    socket.send(PING);
    silence ??= window.setTimeout(() => socket.reconnect(), PONG_WITHIN_MS);
  };
  const pinging = setInterval(ping, PING_EVERY_MS[key === null ? 'watcher' : 'keyed']);

  // A browser hides why a socket was refused, so ask the same question over HTTP.
  const diagnose = async (): Promise<void> => {
    const response = await fetch(`${path}/${key === null ? 'watch/seat' : 'view'}`, {
      headers: { Authorization: `Bearer ${key}` },
    });
    const { code, reply } = await response.json();
    const full = code === 'over_limit';
    const closed = code === 'closed_today';
    if ((!full && !closed && ![401, 403, 404].includes(response.status)) || resting !== undefined) return;
    refused = true;
    listener.link({ state: 'refused', reply, retrying: full });
    // A revoked source can sit in OBS for months, and must not spend the owner's daily requests.
    socket.close();
    if (closed) return;
    resting = window.setTimeout(() => {
      resting = undefined;
      socket.reconnect();
    }, 60_000);
  };

  socket.onopen = () => {
    lag = Number.POSITIVE_INFINITY;
    refused = false;
  };
  socket.onclose = () => {
    heard();
    if (!refused) listener.link({ state: 'offline' });
    if (socket.shouldReconnect && socket.retryCount % 10 === 1) diagnose().catch(() => {});
  };
  socket.onmessage = ({ data }) => {
    heard();
    if (data === PONG) return;
    const message: Message<View> = JSON.parse(data);
    if (message.v !== PROTOCOL) {
      setTimeout(() => location.reload(), RELOAD_AFTER_MS);
      return;
    }
    // Only differences of this device's steady timer are used, never its date.
    const delay = performance.now() - message.now;
    lag = Math.min(lag + 1, delay);
    listener.link({ state: 'live' });
    listener.message(message, delay - lag);
  };
  return {
    send: (text) => socket.send(text),
    renew: () => socket.reconnect(),
    close() {
      clearInterval(pinging);
      clearTimeout(resting);
      heard();
      socket.close();
    },
  };
}
