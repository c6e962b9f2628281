// What is on stage, what the table has been shown, and what the audience has seen.

import type { Settings } from '../../src/protocol/settings.ts';
import type { Position } from '../../src/protocol/views.ts';
import type { Staged } from '../../src/protocol/wire.ts';
import { undoneBy } from '../../src/rules/core/model/game.ts';
import { SECOND } from '../../src/rules/core/model/limits.ts';
import { earliest, type Scheduled } from '../platform/alarm.ts';
import { Signal } from '../platform/signal.ts';
import type { Current } from '../storage/document.ts';
import type { Change, Cue, Hold } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import type { Pending } from './disclosure.ts';
import { isInLastMinute } from './last-minute.ts';
import {
  advanced,
  closedUp,
  cueAfter,
  endOf,
  givingWay,
  hasRoomForOrdinary,
  isCrowded,
  isHeld,
  isStaged,
  releasing,
  rewound,
  withChange,
  withoutChange,
} from './schedule.ts';

/** Who has something new to be told of. */
export interface Progress {
  players: boolean;
  audience: boolean;
  /** What the audience is newly given to play. */
  aired: Staged[];
}

/** Where a change went. */
export interface Placement extends Progress {
  /** Its turn on stage, if it has one. */
  cue: Cue | undefined;
  /** Other cues have moved, or left. */
  moved: boolean;
  /** Ordinary rolls that have no room on stage. */
  asides: Staged[];
  /** From when chat may hear of it. */
  airsAt: number;
}

interface Parts {
  store: Pick<Store, 'timeline' | 'transaction' | 'ifRolledBack'>;
  /** Gives the live game. */
  ledger: { readonly position: Position };
  settings: Current<Settings>;
  hasOverlay(): boolean;
}

/** All that reading a line, and knowing who spoke it, depend on. */
function castOf({ game: { table } }: Position): string {
  return table.ruleset + table.party.map(({ id, name, player }) => `${id} ${name} ${player?.id}`).join();
}

export class Timeline implements Scheduled {
  /** Time has shown or released a change. Emitted inside the transaction. */
  readonly progressed: Signal<[Progress]> = new Signal();
  readonly interjected: Signal<[cue: Cue, now: number]> = new Signal();
  #cues: readonly Cue[] = [];
  #holds: Hold[] = [];
  #pending: Pending = { unshown: [], unreleased: [] };

  constructor(private readonly parts: Parts) {
    this.#take(parts.store.timeline.all());
  }

  /** The game as the audience has seen it. */
  get released(): Position {
    return this.#pending.unreleased[0]?.before ?? this.parts.ledger.position;
  }

  /** The game as the overlay shows it. */
  get shown(): Position {
    return this.#pending.unshown[0]?.before ?? this.parts.ledger.position;
  }

  /** Every position that someone has yet to see. */
  get held(): Position[] {
    return this.#holds.map(({ before }) => before);
  }

  get pending(): Pending {
    return this.#pending;
  }

  /** When the overlay will have shown all that has happened. */
  get shownAt(): number {
    return this.#holds.at(-1)?.shownAt ?? 0;
  }

  get wakeAt(): number | null {
    return earliest([this.#pending.unshown[0]?.shownAt ?? null, this.#pending.unreleased[0]?.releasedAt ?? null]);
  }

  /** What is on stage or waiting for it, and for a change, how it leaves the game. */
  staged(now: number): (Cue & { after?: Position })[] {
    const staged = this.#cues.filter((cue) => isStaged(cue, now));
    return staged.map((cue, i) => {
      const next = staged.slice(i + 1).find(({ hold }) => hold)?.hold;
      return cue.hold ? { ...cue, after: next?.before ?? this.parts.ledger.position } : cue;
    });
  }

  /** Until when that many turns will be on stage or waiting for it. An alarm cannot be set for 0. */
  stageHoldsUntil(turns: number): number {
    const cue = this.#cues.filter(({ moments }) => moments.length > 0).at(-turns);
    return cue ? Math.ceil(endOf(cue)) : 1;
  }

  /** `moments` are all that the stage plays for the change. */
  add(change: Change, moments: Staged[], now: number): Placement {
    const { entry, before, after } = change;
    const due = this.#dueBy(now);
    const undone = undoneBy(entry);
    const unshown = this.#pending.unshown.find((hold) => hold.entry === undone);
    const plain = entry.events.length === 0 && moments.length > 0;
    const ordinary = plain ? (hasRoomForOrdinary(this.#cues, now) ? 'stage' : 'feed') : undefined;
    const standing = this.#clearedFor(change, now);
    const way = moments.length > 0 && !plain ? givingWay(standing ?? this.#cues, now) : undefined;
    const cleared = way?.cues ?? standing;
    const delayMs = after.game.show === 'off' ? 0 : this.parts.settings.value.streamDelaySeconds * SECOND;
    const cues = withChange(
      cleared ?? this.#cues,
      this.#nextId(now),
      {
        entry: entry.n,
        before: unshown ? rewound(before, unshown.before) : before,
        moments,
        spoiler: entry.events.length > 0 && (entry.roll !== null || change.moments.length > 0),
        recast: undone !== undefined || castOf(before) !== castOf(after),
        overlaid: this.parts.hasOverlay(),
        ordinary,
        delayMs: before.game.show === 'off' ? null : delayMs,
      },
      now,
    );
    const cue = cues.at(-1) as Cue & { hold: Hold };
    const { shownAt, releasedAt } = cue.hold;
    const wasRolling = this.#pending.unshown.length > 0;
    this.#keep(advanced(cues, now));
    return {
      cue: moments.length > 0 && cue.moments.length > 0 ? cue : undefined,
      moved: cleared !== undefined,
      asides: ordinary === 'feed' ? moments : (way?.cut ?? []),
      airsAt: Math.max(shownAt, releasedAt),
      players: due.players || !wasRolling || cleared !== undefined,
      audience: due.audience || releasedAt <= now,
      aired: releasing(cues, now),
    };
  }

  /** Gives moments that change nothing their turn on stage, unless the queue is full. */
  interject(moments: Staged[], about: Pick<Cue, 'only' | 'warns' | 'replay'>, now: number): boolean {
    if (isCrowded(this.#cues, now)) return false;
    const cue = { ...cueAfter(this.#cues, this.#nextId(now), moments, now), ...about };
    if (this.parts.hasOverlay()) this.#keep([...this.#cues, cue]);
    this.interjected.emit(cue, now);
    return true;
  }

  settle(now: number): void {
    const progress = this.#dueBy(now);
    if (!progress.players && !progress.audience) return;
    const aired = releasing(this.#cues, now);
    this.parts.store.transaction(() => {
      this.#keep(advanced(this.#cues, now));
      this.progressed.emit({ ...progress, aired });
    });
  }

  #dueBy(now: number): Omit<Progress, 'aired'> {
    const isDue = (at: number | undefined): boolean => at !== undefined && at <= now;
    return {
      players: isDue(this.#pending.unshown[0]?.shownAt),
      audience: isDue(this.#pending.unreleased[0]?.releasedAt),
    };
  }

  /** An overlay knows a cue by its id, so one is never used twice, even after the timeline has emptied. */
  #nextId(now: number): number {
    return Math.max(now, (this.#cues.at(-1)?.id ?? 0) + 1);
  }

  /** The cues without those that the change has made untrue, if there are any. */
  #clearedFor({ entry, after }: Change, now: number): Cue[] | undefined {
    const undone = undoneBy(entry);
    const stands = ({ warns, replay }: Cue): boolean =>
      warns ? isInLastMinute(after.game, warns, now) : !replay || undone === undefined;
    if (this.#cues.every((cue) => stands(cue) && (undone === undefined || cue.hold?.entry !== undone)))
      return undefined;
    return closedUp(withoutChange(this.#cues.filter(stands), undone ?? 0, now), now);
  }

  #keep(cues: readonly Cue[]): void {
    const { store } = this.parts;
    const was = this.#cues;
    const ids = new Set(cues.map(({ id }) => id));
    store.transaction(() => {
      for (const { id } of was) if (!ids.has(id)) store.timeline.delete(id);
      for (const cue of cues) if (!was.includes(cue)) store.timeline.put(cue.id, cue);
    });
    store.ifRolledBack(() => this.#take(was));
    this.#take(cues);
  }

  #take(cues: readonly Cue[]): void {
    this.#cues = cues;
    this.#holds = cues.filter(isHeld).map(({ hold }) => hold);
    const unshown = this.#holds.filter(({ shown }) => !shown);
    this.#pending = { unshown, unreleased: this.#holds.filter(({ released }) => !released) };
  }
}
