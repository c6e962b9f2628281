import { m, type Text } from '../../../src/messages/text.ts';
import { HOUR } from '../../../src/rules/core/model/limits.ts';
import { EVENTS_URL, EventSocket } from '../../../src/twitch/event-socket.ts';
import type { TwitchEvent } from '../../../src/twitch/eventsub.ts';
import type { Session } from '../../../src/twitch/session.ts';
import { subscribe } from '../../../src/twitch/subscriptions.ts';
import type { Scheduled } from '../../platform/alarm.ts';
import { Signal } from '../../platform/signal.ts';
import { type ChatListener, LOOK_IN_EVERY_MS, NO_ALLOWANCE } from '../source.ts';
import { EVENTS } from './account.ts';
import type { Reach, Transport } from './transport.ts';

interface Parts {
  url: string | undefined;
  listener: Pick<ChatListener, 'health' | 'allowance' | 'background'>;
  isWanted(): boolean;
}

/** Peril calls Twitch, so it needs no address of its own. */
export class SocketTransport implements Transport, Scheduled {
  /** It has a new session, with no subscriptions. */
  readonly welcomed: Signal = new Signal();
  readonly heard: Signal<[event: TwitchEvent]> = new Signal();
  #socket: EventSocket | undefined;
  #subscribed: Set<string> = new Set();
  #lookAt: number = 0;

  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    return this.#socket ? this.#lookAt : null;
  }

  carries(type: string): boolean {
    return this.#socket?.sessionId !== undefined && this.#subscribed.has(type);
  }

  settle(now: number): void {
    if (!this.parts.isWanted()) {
      if (this.#socket && !this.parts.listener.health.hasFailed(EVENTS))
        this.parts.listener.health.set(EVENTS, 'idle', this.#whyShut);
      void this.close();
    } else if (!this.#socket || now >= this.#lookAt) {
      this.#socket ??= this.#make();
      this.#socket.open();
      this.#lookAt = now + LOOK_IN_EVERY_MS;
    }
  }

  async subscribe(session: Session, types: string[]): Promise<Reach> {
    this.settle(Date.now());
    const [session_id, subscribed] = [this.#socket?.sessionId, this.#subscribed];
    if (!session_id) {
      const detail = this.#socket ? m('twitch.waitingTwitchConfirm') : this.#whyShut;
      return { state: 'idle', detail, recheckMs: HOUR };
    }
    for (const type of types.filter((type) => !subscribed.has(type))) {
      await subscribe(session, type, { method: 'websocket', session_id });
      subscribed.add(type);
    }
    return { state: 'ok', recheckMs: HOUR };
  }

  async close(): Promise<void> {
    this.#socket?.close();
    this.#socket = undefined;
  }

  get #whyShut(): Text {
    return this.parts.listener.allowance.allowsChat ? m('twitch.listensWhileEpisode') : NO_ALLOWANCE;
  }

  #make(): EventSocket {
    const { url, listener } = this.parts;
    return new EventSocket(url || EVENTS_URL, {
      welcomed: () => {
        this.#subscribed = new Set();
        listener.background.run(() => this.welcomed.emit());
      },
      heard: (event) => {
        if (event.kind === 'revocation') this.#subscribed.delete(event.type);
        listener.allowance.spend(1, Date.now());
        // An exception would close the socket, and lose the events after this one.
        listener.background.run(() => this.heard.emit(event));
      },
      dropped: (fault) => listener.health.set(EVENTS, 'failed', fault),
    });
  }
}
