// Cloudflare's free plan stops everything at 100,000 requests in a day, so the audience is let go before the table is.

import { m, type Text } from '../../src/messages/text.ts';
import type { Scheduled } from '../platform/alarm.ts';
import type { Background } from '../platform/background.ts';
import { counted, DAY_MS, type DayCount } from '../platform/day-count.ts';
import { Signal } from '../platform/signal.ts';
import type { Document } from '../storage/document.ts';
import type { Documents } from '../storage/documents.ts';

const UPGRADE = m('server.ifCloudflarePlan');
/** The last is short of four fifths, as other streams report late and Twitch takes a moment to stop. */
const STAGES = [
  { from: 50_000, warning: m('server.halfTodayFree', { upgrade: UPGRADE }) },
  { from: 65_000, warning: m('server.todayFreeCloudflare', { upgrade: UPGRADE }) },
  { from: 75_000, warning: m('server.perilStoppedReading', { upgrade: UPGRADE }) },
];

const REPORT_FROM = 250;
/** A lone request is saved at once, so that the object can sleep. A run of them is saved before it could. */
const SAVE_AFTER_MS = 100;
const SAVE_GAP_MS = 8000;

interface Parts {
  stored: Document<Documents['freeDay']>;
  background: Background;
  /** Adds to the server's count. A local server has no quota, and is given none. */
  report: ((requests: number) => Promise<DayCount>) | undefined;
}

export class FreeDay implements Scheduled {
  /** It has moved to another stage. */
  readonly changed: Signal<[now: number]> = new Signal();
  /** The server's count when it last answered, and what this stream has spent since. */
  #count: DayCount;
  #unreported: number;
  readonly #save: () => void;

  constructor(private readonly parts: Parts) {
    ({ count: this.#count, unreported: this.#unreported } = parts.stored.value);
    this.#save = parts.background.batched(SAVE_AFTER_MS, () => this.#store(), SAVE_GAP_MS);
  }

  get warnings(): Text[] {
    return STAGES.slice(0, this.#stage)
      .slice(-1)
      .map(({ warning }) => warning);
  }

  get allowsWatchers(): boolean {
    return this.#stage < 2;
  }

  get allowsChat(): boolean {
    return this.#stage < 3;
  }

  get wakeAt(): number | null {
    return this.#stage > 0 ? (this.#count.day + 1) * DAY_MS : null;
  }

  settle(now: number): void {
    if (now >= (this.wakeAt ?? Number.POSITIVE_INFINITY)) this.spend(0, now);
  }

  /** At the worst reading, a message on a socket is a request too. */
  spend(requests: number, now: number): void {
    if (!this.parts.report) return;
    const count = counted(this.#count, requests, now);
    this.#unreported = (count.day === this.#count.day ? this.#unreported : 0) + requests;
    this.#become(count, now);
    this.#save();
  }

  /** The server's count, as it answers a report or when the owner changes the plan. */
  learn(count: DayCount, now: number): void {
    this.#become(counted(count, this.#unreported, now), now);
  }

  get #stage(): number {
    const { paid, requests } = this.#count;
    return paid ? 0 : STAGES.filter(({ from }) => requests >= from).length;
  }

  #become(count: DayCount, now: number): void {
    const was = this.#stage;
    this.#count = count;
    if (this.#stage !== was) this.changed.emit(now);
  }

  #store(): void {
    const { report, stored, background } = this.parts;
    const sent = this.#unreported;
    // If a report fails, this stream's own count holds until the next.
    const reported = sent >= REPORT_FROM && report?.(sent + 1).catch(() => undefined);
    background.after(Promise.resolve(reported), (count) => {
      if (count) {
        this.#unreported = Math.max(0, this.#unreported - sent);
        this.learn(count, Date.now());
      }
      stored.set({ count: this.#count, unreported: this.#unreported });
    });
  }
}
