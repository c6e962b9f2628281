import type { Condition } from './counters.ts';
import type { CharacterId, GameState } from './state.ts';

/** G2: the game clock read `reading` at the real time `at`, and has run since unless it is paused. */
export interface Clock {
  paused: boolean;
  reading: number;
  at: number;
}

export function readClock(clock: Clock, realNow: number): number {
  return clock.paused ? clock.reading : clock.reading + Math.max(0, realNow - clock.at);
}

export interface Due {
  who: CharacterId;
  deadline: number;
  /** With none, it is their countdown's. */
  condition: Condition | undefined;
}

/** The earliest deadline; party order settles a tie. */
export function nextDue(state: GameState): Due | undefined {
  let due: Due | undefined;
  for (const creature of [...state.party, ...state.foes]) {
    const countdown = 'countdown' in creature ? creature.countdown : null;
    for (const condition of [undefined, ...creature.conditions]) {
      const deadline = (condition ?? countdown)?.deadline ?? null;
      if (deadline !== null && deadline < (due?.deadline ?? Number.POSITIVE_INFINITY))
        due = { who: creature.id, deadline, condition };
    }
  }
  return due;
}

/** The real time at which the next deadline falls, if the clock is running towards one. */
export function nextDeadlineAt(state: GameState, clock: Clock): number | null {
  const due = nextDue(state);
  return due && !clock.paused ? clock.at + due.deadline - clock.reading : null;
}
