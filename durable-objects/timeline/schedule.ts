// Where each thing goes on the timeline. These are pure: they take the cues, and give the cues that follow.
import { landingMs, lengthMs, paceFor } from '../../src/protocol/timing.ts';
import type { Staged } from '../../src/protocol/wire.ts';
import type { Cue, Hold } from '../storage/records.ts';

/** About a minute at the fastest pace. Past it, the newest roll takes the last place, unless a big moment has it. */
const MOST_WAITING = 30;
/** Past this, changes with nothing to play are released together. */
const MOST_CUES = 60;

/** The longest that an ordinary roll may keep anything else waiting. */
const MOST_DELAY_MS = 2000;

export type Held = Cue & { hold: Hold };

export function isHeld(cue: Cue): cue is Held {
  return cue.hold !== undefined;
}

function isBig({ moments }: Cue): boolean {
  return moments.some((moment) => moment.kind === 'coin' || (moment.kind === 'banner' && !!moment.weight));
}

export function endOf({ moments, startsAt, pace }: Cue): number {
  return startsAt + lengthMs(moments) / pace;
}

/** It is on stage, or waiting for it. */
export function isStaged(cue: Cue, now: number): boolean {
  return cue.moments.length > 0 && (cue.startsAt > now || endOf(cue) > now);
}

export function isCrowded(cues: readonly Cue[], now: number): boolean {
  return cues.filter(({ moments, startsAt }) => moments.length > 0 && startsAt > now).length >= MOST_WAITING;
}

/** The next turn on stage. */
export function cueAfter(cues: readonly Cue[], id: number, moments: Staged[], now: number): Cue {
  const ahead = moments.length > 0 ? cues.filter((cue) => isStaged(cue, now)) : [];
  const waiting = ahead.reduce((count, cue) => count + cue.moments.length, 0);
  const last = ahead.at(-1);
  return { id, moments, startsAt: last ? Math.ceil(endOf(last)) : now, pace: paceFor(waiting) };
}

/** An ordinary roll waits behind one other at most, and behind nothing else. */
export function hasRoomForOrdinary(cues: readonly Cue[], now: number): boolean {
  const staged = cues.filter((cue) => isStaged(cue, now));
  return staged.length < 2 && staged.every(({ ordinary }) => ordinary);
}

/** Takes ordinary rolls off the stage, but for one that is nearly over. `cut` are their moments. */
export function givingWay(cues: readonly Cue[], now: number): { cues: Cue[]; cut: Staged[] } | undefined {
  const leaving = cues
    .filter(isHeld)
    .filter((cue) => cue.ordinary && isStaged(cue, now) && endOf(cue) > now + MOST_DELAY_MS);
  if (leaving.length === 0) return undefined;
  const off = (cue: Held): Cue => ({
    ...cue,
    moments: [],
    startsAt: now,
    hold: { ...cue.hold, landsMs: 0, unplayed: cue.moments },
  });
  return {
    cues: closedUp(
      cues.map((cue) => (isHeld(cue) && leaving.includes(cue) ? off(cue) : cue)),
      now,
    ),
    cut: leaving.flatMap(({ moments }) => moments),
  };
}

export interface Addition extends Pick<Hold, 'entry' | 'before' | 'spoiler' | 'recast'> {
  moments: Staged[];
  /** With no overlay open nothing is played, and there is no queue to wait in. */
  overlaid: boolean;
  /** A roll that changes nothing is played on `stage`, or in the side `feed`. */
  ordinary?: 'stage' | 'feed' | undefined;
  /** Null when no show is on, and the audience need not wait at all. */
  delayMs: number | null;
}

/** A change shows when its last die lands, and is released a stream delay later. Neither overtakes the change before. */
function heldAfter(cues: readonly Cue[], id: number, addition: Addition, now: number): Held {
  const { moments, overlaid, ordinary, delayMs, ...facts } = addition;
  const played = overlaid && ordinary !== 'feed';
  const cue = { ...cueAfter(cues, id, played ? moments : [], now), ordinary: ordinary && (true as const) };
  const last = cues.findLast(isHeld)?.hold;
  const landsMs = ordinary === 'feed' ? 0 : Math.ceil(landingMs(moments) / cue.pace);
  const shownAt = Math.max(cue.startsAt + landsMs, last?.shownAt ?? 0);
  const releasedAt = Math.max(delayMs === null ? now : shownAt + delayMs, last?.releasedAt ?? 0);
  const unplayed = played || moments.length === 0 ? undefined : moments;
  return { ...cue, hold: { ...facts, unplayed, landsMs, shownAt, releasedAt, shown: false, released: false } };
}

/** The change is the last of the cues. So that no flood can make the timeline long, it may share that place. */
export function withChange(cues: readonly Cue[], id: number, addition: Addition, now: number): [...Cue[], Held] {
  const next = heldAfter(cues, id, addition, now);
  const last = cues.at(-1);
  if (!last || !isHeld(last)) return [...cues, next];
  const crowded = isCrowded(cues, now);
  const idle = cues.length >= MOST_CUES && !isStaged(last, now) && next.moments.length === 0;
  // What has been shown, or released, must not be taken back by a change that has not.
  const { shown, released } = last.hold;
  const fits = (!shown || next.hold.shownAt <= now) && (!released || next.hold.releasedAt <= now);
  if (!fits || !(crowded || idle)) return [...cues, next];
  const earlier = cues.slice(0, -1);
  const upstages = next.moments.length > 0 && (isBig(next) || !isBig(last));
  const played = upstages ? heldAfter(earlier, last.id, addition, now) : crowded ? last : next;
  const hold: Hold = {
    ...played.hold,
    before: last.hold.before,
    releasedAt: Math.max(last.hold.releasedAt, (played === last ? next : played).hold.releasedAt),
    spoiler: last.hold.spoiler || addition.spoiler,
    recast: last.hold.recast || addition.recast,
  };
  return [...earlier, { ...played, id: last.id, hold }];
}

/** G6: an undone change leaves the stage. If it had not shown, nobody is shown the party as it left it. */
export function withoutChange(cues: readonly Cue[], entry: number, now: number): Cue[] {
  const undone = cues.filter(isHeld).find(({ hold }) => hold.entry === entry);
  if (!undone) return [...cues];
  const { shown, before } = undone.hold;
  return cues.map((cue) => {
    if (cue === undone)
      return { ...cue, moments: [], startsAt: now, hold: { ...undone.hold, landsMs: 0, unplayed: undefined } };
    if (shown || cue.id < undone.id || !cue.hold) return cue;
    return { ...cue, hold: { ...cue.hold, before: rewound(cue.hold.before, before) } };
  });
}

export function rewound(position: Hold['before'], { game: { table }, polls }: Hold['before']): Hold['before'] {
  return { ...position, polls, game: { ...position.game, table } };
}

/** Moves up whatever waits behind a gap. A release is never brought forward, as its time must say nothing of the dice. */
export function closedUp(cues: readonly Cue[], now: number): Cue[] {
  const closed: Cue[] = [];
  let shownAt = now;
  for (const cue of cues) {
    const waits = cue.moments.length > 0 && cue.startsAt > now;
    const moved = waits ? { ...cue, startsAt: cueAfter(closed, cue.id, cue.moments, now).startsAt } : cue;
    if (moved.hold && !moved.hold.shown) {
      shownAt = Math.max(shownAt, moved.startsAt + moved.hold.landsMs);
      closed.push({ ...moved, hold: { ...moved.hold, shownAt } });
    } else {
      closed.push(moved);
    }
  }
  return closed;
}

/** The moments that the audience is about to be given. */
export function releasing(cues: readonly Cue[], now: number): Staged[] {
  return cues
    .filter(isHeld)
    .flatMap(({ hold, moments }) => (!hold.released && hold.releasedAt <= now ? (hold.unplayed ?? moments) : []));
}

/** Marks what has shown and what is released by now, and lets go of whatever is wholly past. */
export function advanced(cues: readonly Cue[], now: number): Cue[] {
  return cues
    .map((cue) => {
      const { hold } = cue;
      if (!hold) return cue;
      const [shown, released] = [hold.shown || hold.shownAt <= now, hold.released || hold.releasedAt <= now];
      return shown === hold.shown && released === hold.released ? cue : { ...cue, hold: { ...hold, shown, released } };
    })
    .filter((cue) => isStaged(cue, now) || (cue.hold && !(cue.hold.shown && cue.hold.released)));
}
