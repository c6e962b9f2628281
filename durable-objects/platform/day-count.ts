import { HOUR } from '../../src/rules/core/model/limits.ts';

export const DAY_MS = 24 * HOUR;

/** What all of a server's streams have spent on one day. Cloudflare's quota is the account's, and renews at 00:00 UTC. */
export interface DayCount {
  /** Counted from 1970. */
  day: number;
  requests: number;
  /** The owner has said that the plan is paid. */
  paid: boolean;
}

export const NO_COUNT: DayCount = { day: 0, requests: 0, paid: false };

export function counted(count: DayCount, more: number, now: number): DayCount {
  const day = Math.floor(now / DAY_MS);
  return { day, requests: (day === count.day ? count.requests : 0) + more, paid: count.paid };
}
