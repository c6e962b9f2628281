// Twitch does not repeat a cheer or a subscription, so the GM is told when Peril was not there to hear one.

import type { Gap } from '../../src/protocol/gifts.ts';
import { SECOND } from '../../src/rules/core/model/limits.ts';
import type { Scheduled } from '../platform/alarm.ts';
import type { Document } from '../storage/document.ts';
import type { Documents } from '../storage/documents.ts';

const BEAT_MS = 30 * SECOND;
/** Time enough to join a chat. */
const SHORTEST_GAP_MS = 5 * SECOND;
const MOST_GAPS = 5;

interface Parts {
  stored: Document<Documents['hearing']>;
  /** An episode is on, with boons that Twitch's gifts can buy. */
  isWanted(): boolean;
  isHearing(): boolean;
}

export class Hearing implements Scheduled {
  #wasHearing: boolean = false;

  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    const { at, gaps } = this.parts.stored.value;
    if (at === null || gaps.at(-1)?.to === null) return null;
    return at + (this.parts.isHearing() ? BEAT_MS : SHORTEST_GAP_MS);
  }

  settle(now: number): void {
    const { stored, isWanted, isHearing } = this.parts;
    const { at, gaps } = stored.value;
    if (at === null && !isWanted()) return;
    const [hearing, wasHearing] = [isHearing(), this.#wasHearing];
    this.#wasHearing = hearing;
    const open = gaps.at(-1)?.to === null;
    const late = at !== null && now - at > 2 * BEAT_MS;
    if (at === null) stored.set({ at: now, gaps: [] });
    else if (hearing || !isWanted()) {
      const closed = open ? gaps.map((gap) => ({ ...gap, to: gap.to ?? now })) : late ? withGap(gaps, at, now) : gaps;
      if (open || now - at >= BEAT_MS || !isWanted()) stored.set({ at: isWanted() ? now : null, gaps: closed });
    } else if (wasHearing && !late) stored.update({ at: now });
    else if (!open && now - at >= SHORTEST_GAP_MS) stored.update({ gaps: withGap(gaps, at, null) });
  }
}

/** Past the most, the two oldest become one. */
function withGap(gaps: Gap[], from: number, to: number | null): Gap[] {
  const [first, second, ...rest] = gaps;
  const kept = first && second && gaps.length >= MOST_GAPS ? [{ ...second, from: first.from }, ...rest] : gaps;
  return [...kept, { from, to }];
}
