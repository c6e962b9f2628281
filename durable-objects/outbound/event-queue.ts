// The outbox for other tools. It is stored, the alarm sends it, and each destination has a queue of its own.

import { MINUTE, SECOND } from '../../src/rules/core/model/limits.ts';
import { earliest, type Scheduled } from '../platform/alarm.ts';
import type { Background } from '../platform/background.ts';
import type { Document } from '../storage/document.ts';
import type { OutboundEvent, QueuedEvent } from '../storage/documents.ts';
import { ENDED } from './events.ts';

export interface Destination {
  id: string;
  /** Of those that one change brings. */
  wanted(events: OutboundEvent[]): OutboundEvent[];
  /** Tries once, and reports its own health. Gives the least wait before another try, if one may mend it. */
  send(event: OutboundEvent): Promise<number | undefined>;
  /** So many will never be sent. */
  lost(count: number): void;
}

interface Parts {
  stored: Document<QueuedEvent[]>;
  background: Background;
  destinations(): Destination[];
  /** The last entry that the audience has seen. A crowded timeline can put a release back. */
  released(): number;
  /** The event as it is to be sent now, unless it no longer stands. */
  asItStands(queued: QueuedEvent): OutboundEvent | undefined;
}

/** Before each try after the first. Then it is given up. */
const WAITS_MS = [2 * SECOND, 10 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE];
const LONGEST_WAIT_MS = 60 * MINUTE;
/** Enough for a whole party's coins. The last places are kept for what a show would most miss. */
const MOST_WAITING = { any: 100, precious: 150 };
const PRECIOUS = ['death', 'revived', ENDED];
/** If the object dies in the middle of a try, the alarm makes the next. */
const LONGEST_TRY_MS = 20 * SECOND;

export class EventQueue implements Scheduled {
  readonly #trying: WeakSet<QueuedEvent> = new WeakSet();

  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    return earliest(this.#heads.map(({ at }) => at));
  }

  waitingFor(id: string): number {
    return this.parts.stored.value.filter(({ to }) => to === id).length;
  }

  /** A full queue takes no more: dropping an older one now would tell of dice that are still held. */
  add(events: OutboundEvent[], entry: number, at: number): void {
    const { stored, destinations } = this.parts;
    if (events.length === 0) return;
    const fresh = destinations().flatMap((destination) => {
      const wanted = destination.wanted(events);
      const waiting = this.waitingFor(destination.id);
      const taken = wanted.filter(
        ({ type }, i) => waiting + i < MOST_WAITING[PRECIOUS.includes(type) ? 'precious' : 'any'],
      );
      if (taken.length < wanted.length) destination.lost(wanted.length - taken.length);
      return taken.map((happening) => ({ to: destination.id, happening, entry, at, tries: 0 }));
    });
    if (fresh.length > 0) stored.set([...stored.value, ...fresh]);
  }

  /** It has been seen to work, so what was waiting to be tried again need not. */
  retryNow(id: string, now: number): void {
    const head = this.#heads.find(({ to, tries }) => to === id && tries > 0);
    if (head && !this.#trying.has(head)) this.#try(head, now);
  }

  settle(now: number): void {
    const due = (): QueuedEvent | undefined => this.#heads.find(({ at }) => at <= now);
    for (let next = due(); next; next = due()) this.#try(next, now);
  }

  get #heads(): QueuedEvent[] {
    const all = this.parts.stored.value;
    return all.filter(
      ({ to, entry }, i) => all.findIndex((other) => other.to === to) === i && entry <= this.parts.released(),
    );
  }

  #try(queued: QueuedEvent, now: number): void {
    const { destinations, asItStands, background } = this.parts;
    const destination = destinations().find(({ id }) => id === queued.to);
    const event = destination && queued.tries <= WAITS_MS.length && asItStands(queued);
    if (!event) {
      this.#replace(queued);
      return;
    }
    const trying = { ...queued, at: now + LONGEST_TRY_MS, tries: queued.tries + 1 };
    this.#replace(queued, trying);
    this.#trying.add(trying);
    background.after(destination.send(event), (leastMs) => {
      const waitMs = leastMs === undefined ? undefined : WAITS_MS[queued.tries];
      const at = Date.now() + Math.min(LONGEST_WAIT_MS, Math.max(waitMs ?? 0, leastMs ?? 0));
      this.#replace(trying, waitMs === undefined ? undefined : { ...trying, at });
      if (leastMs !== undefined && waitMs === undefined) destination.lost(1);
    });
  }

  #replace(old: QueuedEvent, next?: QueuedEvent): void {
    const { stored } = this.parts;
    stored.set(stored.value.flatMap((one) => (one === old ? (next ?? []) : one)));
  }
}
